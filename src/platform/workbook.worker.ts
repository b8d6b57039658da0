import readWorkbook from 'read-excel-file/universal';
import { errorsAsText, worksheetsOf } from '../formats/sheets/workbook.ts';

// The library gives a failed formula as an empty cell, and has no option or hook for it. The one
// place to step in is where it decodes the XML, and nothing else in this worker decodes text.
const { decode } = TextDecoder.prototype;
TextDecoder.prototype.decode = function (...input): string {
  return errorsAsText(decode.apply(this, input));
};

self.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
  readWorkbook(data)
    .then(worksheetsOf)
    .then(
      (sheets) => postMessage(sheets),
      () => postMessage(null),
    );
