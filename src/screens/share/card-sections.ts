import { type AvatarPerson, colourOf } from '../../components/Avatar.tsx';
import { CONFETTI } from '../../components/Confetti.tsx';
import { initials } from '../../domain/core/names.ts';
import { isolate } from '../../i18n/isolate.ts';
import { shareText as t } from '../../i18n/results.ts';
import type { Font, Painter } from './painter.ts';
import type { ShareSummary, SummaryGame, SummaryRow } from './summary.ts';

const MARGIN = 56;
const GAP = 16;

export type Palette = Record<
  'page' | 'surface' | 'raised' | 'ink' | 'muted' | 'accent' | 'on-accent' | 'key' | 'on-key',
  string
>;

export interface Card {
  painter: Painter;
  colours: Palette;
  width: number;
}

// Each section is painted from `top` down, and gives the height that it reached.

function columnWidth({ width }: Card, columns: number): number {
  return (width - 2 * MARGIN - (columns - 1) * GAP) / columns;
}

/** The lawn and its pins look the same in every theme. */
const LAWN = { dark: '#075c3d', light: '#2f9e5f', wood: '#dcb676', top: '#fcf1d8', ink: '#22160a' };

/** Never the photo, which is not for sharing. */
function paintAvatar(
  painter: Painter,
  person: AvatarPerson,
  x: number,
  y: number,
  size: number,
): void {
  const { name, emoji, pair } = person;
  if (pair) {
    for (const [seat, one] of pair.entries())
      paintAvatar(painter, one, x + (seat - 0.5) * size * 0.56, y, size * 0.72);
    return;
  }
  painter.box(x - size / 2, y - size / 2, size, size, size / 2, colourOf(person));
  painter.text(emoji ?? initials(name), x, y, {
    size: size * (emoji ? 0.55 : 0.4),
    weight: 700,
    colour: '#000',
    align: 'center',
  });
}

/** Two pins that spell 50, standing on the band's lower edge. */
function paintPins({ painter, width }: Card, ground: number): void {
  const rise = `M0 ${ground}V${ground - 24}Q${width / 2} ${ground - 30} ${width} ${ground - 96}V${ground}z`;
  painter.shape(new Path2D(rise), LAWN.light);
  for (const [digit, left, height] of [
    ['5', width - MARGIN - 208, 170],
    ['0', width - MARGIN - 100, 210],
  ] as const) {
    const top = ground - 20 - height;
    painter.shape(
      new Path2D(`M${left} ${top + 50}v${height - 66}a50 16 0 0 0 100 0V${top + 50}z`),
      LAWN.wood,
    );
    painter.box(left, top, 100, 100, 50, LAWN.top);
    painter.text(digit, left + 50, top + 50, {
      size: 68,
      weight: 800,
      colour: LAWN.ink,
      align: 'center',
    });
  }
}

function paintWinners(card: Card, winners: readonly AvatarPerson[]): void {
  for (const { x, y, colour } of CONFETTI)
    card.painter.box((x / 368) * card.width, 16 + y * 1.4, 22, 12, 4, colour);
  for (const [place, winner] of winners.entries())
    paintAvatar(card.painter, winner, MARGIN + 86 + place * 170, 124, 150);
}

export function paintHeader(card: Card, { headline, subtitle, winners }: ShareSummary): number {
  const { painter, width } = card;
  const above = winners.length > 0 ? 170 : 0;
  const room = width - 2 * MARGIN - 230;
  const large = { size: 84, weight: 800 };
  const font = painter.wrap(headline, large, room).length > 2 ? { ...large, size: 54 } : large;
  const lines = painter.wrap(headline, font, room);
  const height = above + Math.max(300, 176 + lines.length * font.size * 1.12);

  painter.box(0, 0, width, height, 0, LAWN.dark);
  if (above > 0) paintWinners(card, winners);
  paintPins(card, height);
  const colour = '#fff';
  const top = (above + height - 80 - lines.length * font.size * 1.12) / 2;
  const usual = { size: 34, weight: 600 };
  const size = Math.max(
    22,
    Math.min(usual.size, Math.floor((usual.size * room) / painter.measure(subtitle, usual))),
  );
  painter.text(subtitle, MARGIN, top + 16, { ...usual, size, colour, width: room });
  lines.forEach((line, index) => {
    painter.text(line, MARGIN, top + 64 + (index + 0.5) * font.size * 1.12, { ...font, colour });
  });
  return height;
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
  const items = scores.map(
    ({ name, score }) =>
      `${isolate(painter.fit(name, SCORE_FONT, Math.min(300, width / 2 - 60)))} ${score}`,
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
