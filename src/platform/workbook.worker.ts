import readWorkbook from 'read-excel-file/universal';
import { worksheetsOf } from '../formats/sheets/workbook.ts';

self.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
  readWorkbook(data)
    .then(worksheetsOf)
    .then(
      (sheets) => postMessage(sheets),
      () => postMessage(null),
    );
