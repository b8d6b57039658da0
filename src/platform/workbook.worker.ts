import readWorkbook from 'read-excel-file/universal';
import { LIMITS } from '../domain/core/limits.ts';
import { ok, refuse } from '../domain/core/result.ts';
import { worksheetsOf } from '../domain/formats/sheets/workbook.ts';
import { cellsSpanned, mendXml } from '../domain/formats/sheets/workbook-xml.ts';

let cells = 0;

// The library has no option or hook for any of this. The one place to step in is where it decodes
// the XML, and nothing else in this worker decodes text.
const { decode } = TextDecoder.prototype;
TextDecoder.prototype.decode = function (...input): string {
  const xml = decode.apply(this, input);
  cells += cellsSpanned(xml);
  if (cells > LIMITS.workbookCells) throw new RangeError('The workbook spans too many cells');
  return mendXml(xml);
};

self.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
  cells = 0;
  return readWorkbook(data)
    .then(worksheetsOf)
    .then(
      (sheets) => postMessage(ok(sheets)),
      () => postMessage(refuse(cells > LIMITS.workbookCells ? 'tooManyCells' : 'badWorkbook')),
    );
};
