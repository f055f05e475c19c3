import { parentPort, workerData } from 'node:worker_threads';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { FoundTexts } from '../../domain/policy/workflows/anchors.ts';
import { extractText } from './extract.ts';
import { findTexts } from './find.ts';
import type { ExtractedText, TextJob } from './job.ts';

// Node 20 lacks this, and without it PDF.js quietly gives no glyph's width.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

/** It may take any time and memory, so it runs only in this thread, which `read.ts` watches. */
async function perform(task: TextJob): Promise<ExtractedText | FoundTexts> {
  // Loaded outside the `try`, so that a failure to load PDF.js is not reported as an unreadable file.
  await getResolvedPDFJS();
  try {
    const pdf = await getDocumentProxy(task.bytes, {
      cMapUrl: `${task.characterMaps}/`,
      cMapPacked: true,
      isEvalSupported: false,
      // No picture is decoded.
      maxImageSize: 0,
      verbosity: 0,
    });
    return await (task.task === 'read' ? extractText(pdf, task.maxCharacters) : findTexts(pdf, task.texts));
  } catch (error) {
    return { unreadable: (error as Error).name === 'PasswordException' ? 'password_required' : 'damaged' };
  }
}

parentPort?.postMessage(await perform(workerData));
