import { Worker } from 'node:worker_threads';
import type { FoundTexts } from '../../domain/policy/workflows/anchors.ts';
import type { ExtractedText, TextJob, TextTask } from './job.ts';

export interface PdfTextReader {
  /** The bundle of worker.ts. */
  worker: URL;
  /** The folder of Adobe's character maps, which Japanese files name instead of embedding. */
  characterMaps: string;
  seconds?: number;
  megabytes?: number;
}

const WATCH_EVERY_MS = 25;

export function readPdfText(
  reader: PdfTextReader,
  bytes: Uint8Array,
  maxCharacters: number,
): Promise<ExtractedText> {
  return inThread<ExtractedText>(reader, bytes, { task: 'read', maxCharacters });
}

export function findPdfTexts(reader: PdfTextReader, bytes: Uint8Array, texts: string[]): Promise<FoundTexts> {
  return inThread<FoundTexts>(reader, bytes, { task: 'find', texts });
}

/** A small PDF can take unlimited time or memory to read, so PDF.js runs in a worker thread, which can be terminated. */
async function inThread<Result>(
  { worker, characterMaps, seconds = 10, megabytes = 700 }: PdfTextReader,
  bytes: Uint8Array,
  task: TextTask,
): Promise<Result | { unreadable: 'too_complex' }> {
  const deadline = performance.now() + seconds * 1000;
  // A thread's own limit covers its heap, and not the buffers that streams inflate into.
  const mostMemory = process.memoryUsage.rss() + megabytes * 1024 * 1024;
  const workerData: TextJob = { ...task, bytes, characterMaps };
  const thread = new Worker(worker, { workerData, env: {}, execArgv: [] });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Result | { unreadable: 'too_complex' }>((resolve, reject) => {
      const giveUp = () => resolve({ unreadable: 'too_complex' });
      thread.once('message', resolve);
      thread.on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? giveUp() : reject(error),
      );
      watch = setInterval(() => {
        if (performance.now() > deadline || process.memoryUsage.rss() > mostMemory) giveUp();
      }, WATCH_EVERY_MS);
    });
  } finally {
    clearInterval(watch);
    await thread.terminate();
  }
}
