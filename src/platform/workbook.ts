import { type Result, refuse } from '../domain/core/result.ts';
import type { Worksheet } from '../domain/formats/sheets/workbook.ts';
import type { ContentProblem } from './workbook-reader.ts';

/** `readerMissing`: the worker's script is gone after an update, or was never downloaded. */
export type WorkbookProblem = ContentProblem | 'readerMissing';

type WorkbookResult = Result<Worksheet[], WorkbookProblem>;

/** In a worker, since a large workbook would stall the page. */
export function readWorkbook(bytes: Uint8Array, signal: AbortSignal): Promise<WorkbookResult> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url));
  return new Promise<WorkbookResult>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WorkbookResult>) => resolve(data);
    // The worker reports whatever is wrong with a file, so an error means that it never ran.
    worker.onerror = () => resolve(refuse('readerMissing'));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage(bytes.buffer);
  }).finally(() => worker.terminate());
}
