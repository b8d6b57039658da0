import { shareText as t } from '../../i18n/results.ts';
import { datedFileName } from '../../platform/download.ts';
import type { Card, Palette } from './card.ts';
import { paintHeader } from './card-header.ts';
import { paintGames, paintHeading, paintHighlights, paintRows } from './card-sections.ts';
import { FAMILY, Painter } from './painter.ts';
import { plainText, type ShareSummary } from './summary.ts';

const COLUMN = 540;
/** Past these, the picture would outgrow what a phone can paint. The text has everything. */
const MOST = { games: 60, rows: 48 };

function themePalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const tokens = [
    'page',
    'surface',
    'raised',
    'ink',
    'muted',
    'accent',
    'on-accent',
    'key',
    'on-key',
  ];
  return Object.fromEntries(
    tokens.map((token) => [token, style.getPropertyValue(`--${token}`)]),
  ) as Palette;
}

/** A long day grows sideways too, since chat apps scale a picture by its longer side. */
function columnsFor(count: number, inOne: number, wide: boolean): number {
  if (count <= inOne && !wide) return 1;
  return wide ? 3 : 2;
}

export async function drawResultCard(summary: ShareSummary): Promise<File> {
  // A canvas does not wait for fonts. If this one cannot be had, the system's will do.
  await document.fonts.load(`700 32px ${FAMILY}`, plainText(summary)).catch(() => undefined);
  const games = summary.games.slice(0, MOST.games);
  const rows = summary.rows.slice(0, MOST.rows);
  const wide = games.length > 14 || (games.length > 6 && rows.length > 12);
  const card: Card = {
    painter: new Painter(),
    colours: themePalette(),
    width: COLUMN * (wide ? 3 : 2),
  };
  const leftOut = (count: number): string => (count > 0 ? t.more(count) : '');

  let y = paintHeader(card, summary);
  y =
    games.length > 0
      ? paintHeading(
          card,
          y,
          t.standings,
          leftOut(summary.rows.length - rows.length) || t.winsCaption,
        )
      : y + 44;
  y = paintRows(card, y, rows, columnsFor(rows.length, 6, wide));
  if (summary.highlights.length > 0) y = paintHighlights(card, y, summary.highlights);
  if (games.length > 0) {
    y = paintHeading(card, y - 10, t.games, leftOut(summary.games.length - games.length));
    y = paintGames(card, y, games, columnsFor(games.length, 3, wide));
  }
  card.painter.text(t.footer, card.width / 2, y + 44, {
    size: 28,
    weight: 600,
    colour: card.colours.muted,
    align: 'center',
  });

  const png = await card.painter.toPng(card.width, y + 100, card.colours.page);
  return new File([png], datedFileName('results', 'png', new Date(summary.playedAt * 1000)), {
    type: 'image/png',
  });
}
