import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { molkkyGuideText as t } from '../../../i18n/molkky.ts';

const ROWS = range(23);
const COLUMNS = range(6);

export function BlankSheet(): JSX.Element {
  return (
    <article>
      <h2 class="font-bold text-xl">{t.blankSheet}</h2>
      <p class="mb-3 text-sm">{t.blankSheetHelp}</p>
      <table class="w-full table-fixed">
        <tbody>
          {ROWS.map((row) => (
            <tr key={row} class="h-[9.5mm] first:border-b-2">
              <th class="w-8 border font-normal text-sm">{row > 0 && row}</th>
              {COLUMNS.map((column) => (
                <td key={column} class="border" />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
