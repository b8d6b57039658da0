import { isolate } from '../../i18n/isolate.ts';
import { shareText as t } from '../../i18n/results.ts';
import { type Card, MARGIN, paintAvatar } from './card.ts';
import type { Font, Painter } from './painter.ts';
import type { SummaryGame, SummaryRow } from './summary.ts';

const GAP = 16;

// Each section is painted from `top` down, and gives the height that it reached.

function columnWidth({ width }: Card, columns: number): number {
  return (width - 2 * MARGIN - (columns - 1) * GAP) / columns;
}

export function paintHeading(
  { painter, colours, width }: Card,
  top: number,
  heading: string,
  aside = '',
): number {
  painter.text(heading, MARGIN, top + 56, { size: 38, weight: 800, colour: colours.ink });
  painter.text(aside, width - MARGIN - 20, top + 58, {
    size: 28,
    weight: 600,
    colour: colours.muted,
    align: 'right',
  });
  return top + 96;
}

/** Gives its whole height: `height`, and the lines of its note. */
function paintRow(
  { painter, colours }: Card,
  row: SummaryRow,
  x: number,
  y: number,
  width: number,
  height: number,
): number {
  const [middle, face, size] = [y + height / 2, height * 0.66, height * 0.42];
  const first = row.place === 1;
  const colour = first ? colours['on-key'] : colours.ink;
  const figure = { size: size * 1.05, weight: 800 };
  const faceLeft = x + height * 0.82;
  const nameLeft = faceLeft + face + height * 0.18;
  const small = { size: Math.max(24, size * 0.68), weight: 500 };
  const notes = row.note ? painter.wrap(row.note, small, x + width - 24 - nameLeft) : [];
  const lineHeight = small.size * 1.3;
  const whole = height + notes.length * lineHeight;
  painter.box(x, y, width, whole, 22, first ? colours.key : colours.surface);
  notes.forEach((line, index) => {
    painter.text(line, nameLeft, y + height * 0.88 + (index + 0.2) * lineHeight, {
      ...small,
      colour,
    });
  });
  painter.text(String(row.place), x + height * 0.42, middle, {
    size: size * 0.9,
    weight: 700,
    colour,
    align: 'center',
  });
  paintAvatar(painter, row, faceLeft + face / 2, middle, face);
  const room = x + width - 40 - painter.measure(row.figure, figure) - nameLeft;
  painter.text(row.name, nameLeft, middle, {
    size,
    weight: first ? 800 : 600,
    colour,
    width: room,
  });
  painter.text(row.figure, x + width - 24, middle, { ...figure, colour, align: 'right' });
  return whole;
}

export function paintRows(
  card: Card,
  top: number,
  rows: readonly SummaryRow[],
  columns: number,
): number {
  const height = columns === 1 ? 100 : 72;
  const width = columnWidth(card, columns);
  const perColumn = Math.ceil(rows.length / columns);
  let [y, bottom] = [top, top];
  rows.forEach((row, index) => {
    if (index % perColumn === 0) y = top;
    const x = MARGIN + Math.floor(index / perColumn) * (width + GAP);
    y += paintRow(card, row, x, y, width, height) + 10;
    bottom = Math.max(bottom, y);
  });
  return bottom;
}

/** A crowd can share one feat. The text names them all. */
const HIGHLIGHT_LINES = 4;

export function paintHighlights(card: Card, top: number, highlights: readonly string[]): number {
  const { painter, colours } = card;
  const [font, width] = [{ size: 34, weight: 600 }, columnWidth(card, 1)];
  let y = top + 22;
  for (const highlight of highlights) {
    const all = painter.wrap(highlight, font, width - 116);
    const lines = all.slice(0, HIGHLIGHT_LINES);
    if (all.length > lines.length) lines.push(painter.fit(`${lines.pop()}…`, font, width - 116));
    const height = 36 + lines.length * 44;
    painter.box(MARGIN, y, width, height, 22, colours.raised);
    painter.text('★', MARGIN + 46, y + 40, {
      size: 40,
      weight: 700,
      colour: colours.accent,
      align: 'center',
    });
    for (const [index, line] of lines.entries()) {
      painter.text(line, MARGIN + 88, y + 40 + index * 44, { ...font, colour: colours.ink });
    }
    y += height + 10;
  }
  return y;
}

const SCORE_FONT: Font = { size: 28, weight: 500 };
const SEPARATOR = '  ·  ';

/** Names and scores in lines. The last places give way to "+3 more" when lines run out. */
function scoreLines(
  painter: Painter,
  { scores }: SummaryGame,
  width: number,
  maxLines: number,
): string[] {
  const items = scores.map(({ name, score }) =>
    `${isolate(painter.fit(name, SCORE_FONT, Math.min(300, width / 2 - 60)))} ${score}`.trimEnd(),
  );
  for (let shown = items.length; ; shown -= 1) {
    const lines: string[] = [];
    const rest = shown < items.length ? [t.more(items.length - shown)] : [];
    for (const item of [...items.slice(0, shown), ...rest]) {
      const longer = `${lines.at(-1)}${SEPARATOR}${item}`;
      if (lines.length > 0 && painter.measure(longer, SCORE_FONT) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(item);
    }
    if (lines.length <= maxLines || shown === 1) return lines;
  }
}

const NOTE_FONT: Font = { size: 24, weight: 500 };

/** The last notes give way to "+3 more" when lines run out. */
function noteLines(
  painter: Painter,
  { notes }: SummaryGame,
  width: number,
  maxLines: number,
): string[] {
  const wrapped = notes.map((note) => painter.wrap(note, NOTE_FONT, width));
  let shown = notes.length;
  while (shown > 1 && wrapped.slice(0, shown).flat().length > maxLines) shown -= 1;
  return [
    ...wrapped.slice(0, shown).flat(),
    ...(shown < notes.length ? [t.more(notes.length - shown)] : []),
  ];
}

/** Shortens the name in a headline, and not the words that say what happened. */
function fitHeadline(painter: Painter, game: SummaryGame, font: Font, width: number): string {
  const { headline, scores } = game;
  const names = scores.map(({ name }) => name).filter((name) => headline.includes(name));
  const [name = headline] = names.sort((a, b) => b.length - a.length);
  const room = width - painter.measure(headline.replace(name, ''), font);
  return headline.replace(name, () => painter.fit(name, font, room));
}

/** All the games' score lines together. More would make a picture that chat apps shrink to a blur. */
const LINE_BUDGET = 130;

export function paintGames(
  card: Card,
  top: number,
  games: readonly SummaryGame[],
  columns: number,
): number {
  const { painter, colours } = card;
  const width = columnWidth(card, columns);
  const maxLines = Math.max(2, Math.floor(LINE_BUDGET / games.length));
  const blocks = games.map((game) => ({
    game,
    lines: scoreLines(painter, game, width - 48, maxLines),
    notes: noteLines(painter, game, width - 48, maxLines),
  }));

  let y = top;
  for (let first = 0; first < blocks.length; first += columns) {
    const row = blocks.slice(first, first + columns);
    const height =
      86 + Math.max(...row.map(({ lines, notes }) => 38 * lines.length + 32 * notes.length));
    for (const [column, { game, lines, notes }] of row.entries()) {
      const x = MARGIN + column * (width + GAP);
      const title = { size: 32, weight: 800, colour: colours.ink };
      painter.box(x, y, width, height, 22, colours.surface);
      painter.text(String(first + column + 1), x + width - 24, y + 40, {
        ...SCORE_FONT,
        colour: colours.muted,
        align: 'right',
      });
      painter.text(fitHeadline(painter, game, title, width - 100), x + 24, y + 40, title);
      for (const [index, line] of lines.entries()) {
        painter.text(line, x + 24, y + 86 + index * 38, { ...SCORE_FONT, colour: colours.muted });
      }
      const notesTop = y + 86 + lines.length * 38;
      for (const [index, line] of notes.entries()) {
        painter.text(line, x + 24, notesTop + index * 32, { ...NOTE_FONT, colour: colours.muted });
      }
    }
    y += height + GAP;
  }
  return y;
}
