import type { AvatarPerson } from '../../components/Avatar.tsx';
import { CONFETTI } from '../../components/Confetti.tsx';
import { type Card, MARGIN, paintAvatar } from './card.ts';
import type { ShareSummary } from './summary.ts';

/** The lawn and its pins look the same in every theme. */
const LAWN = { dark: '#075c3d', light: '#2f9e5f', wood: '#dcb676', top: '#fcf1d8', ink: '#22160a' };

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
