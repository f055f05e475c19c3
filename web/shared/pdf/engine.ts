import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentProxy,
  TextLayer,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import type { Size } from './geometry.ts';

GlobalWorkerOptions.workerSrc = workerUrl;

/** A phone shows a blank page for a much larger canvas. */
const mostPixels = 8_000_000;

export interface Drawing {
  canvas: HTMLCanvasElement;
  text: HTMLElement;
}

export interface OpenPdf {
  /** Of each page as it is displayed, in points. */
  sizes: Size[];
  draw(page: number, width: number, signal: AbortSignal): Promise<Drawing>;
}

/** It stays open until the signal is aborted. */
export async function openPdf(bytes: Uint8Array, signal: AbortSignal): Promise<OpenPdf> {
  signal.throwIfAborted();
  const folder = `${location.origin}/pdfjs`;
  const task = getDocument({
    // Pass a copy, because the buffer is transferred to the worker and the caller could no longer read it.
    data: bytes.slice(),
    cMapUrl: `${folder}/cmaps/`,
    iccUrl: `${folder}/iccs/`,
    standardFontDataUrl: `${folder}/standard_fonts/`,
    wasmUrl: `${folder}/wasm/`,
    isEvalSupported: false,
  });
  signal.addEventListener('abort', () => task.destroy());
  const pdf = await task.promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  return {
    sizes: pages.map((page) => page.getViewport({ scale: 1 })),
    draw: (...request) => draw(pdf, ...request),
  };
}

async function draw(pdf: PDFDocumentProxy, number: number, width: number, signal: AbortSignal) {
  const page = await pdf.getPage(number);
  signal.throwIfAborted();
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (viewport.width * viewport.height)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(viewport.width * density);
  canvas.height = Math.ceil(viewport.height * density);
  const painting = page.render({ canvas, viewport, transform: [density, 0, 0, density, 0, 0] });

  const text = document.createElement('div');
  text.style.setProperty('--total-scale-factor', String(viewport.scale * page.userUnit));
  const writing = new TextLayer({ textContentSource: page.streamTextContent(), container: text, viewport });
  signal.addEventListener('abort', () => {
    painting.cancel();
    writing.cancel();
    page.cleanup();
  });
  await Promise.all([painting.promise, writing.render()]);
  return { canvas, text };
}
