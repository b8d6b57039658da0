import { readWorksheets } from './workbook-reader.ts';

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer>): Promise<void> =>
  postMessage(await readWorksheets(new Uint8Array(data)));
