import type { Worksheet } from '../formats/sheets/workbook.ts';

/** Null for a file that is no sound .xlsx. In a worker, since the library reads without a pause. */
export function readWorkbook(bytes: Uint8Array, signal: AbortSignal): Promise<Worksheet[] | null> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url));
  return new Promise<Worksheet[] | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Worksheet[] | null>) => resolve(data);
    worker.onerror = reject;
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage(bytes.buffer);
  }).finally(() => worker.terminate());
}
