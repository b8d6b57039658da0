import { scoreField, seatField } from '../../../domain/formats/sheets/fields.ts';
import type { GameSheet } from '../../../domain/formats/sheets/game-sheet.ts';
import { type EuchreEntry, type HandResult, POINTS, scorerOf } from '../rules/entries.ts';
import { pairAt, partnerAt, SEATS } from '../rules/seats.ts';
import type { EuchreState } from '../rules/state.ts';

const PAIRS = ['Odds', 'Evens'];
const SEAT_HEADERS = SEATS.map((seat) => `Seat ${seat + 1}`);
const POINT_HEADERS = PAIRS.map((pair) => `${pair} Points`);

const RESULTS: Record<HandResult, string> = {
  made: 'Made',
  march: 'March',
  alone: 'March alone',
  euchred: 'Euchred',
};

export const sheet: GameSheet<EuchreState, EuchreEntry> = {
  results: {
    fields: [
      ...SEATS.map((seat) => ({
        id: seatField(pairAt(seat) + 1, partnerAt(seat) + 1),
        header: SEAT_HEADERS[seat],
      })),
      ...PAIRS.map((pair, side) => ({
        id: scoreField(side + 1),
        header: POINT_HEADERS[side],
        aliases: `${pair}|${pair} score|${pair} pts|${pair.slice(0, -1)} points`,
      })),
    ],
    sideNames: PAIRS,
    tableNames: ['Clubs', 'Hearts', 'Diamonds', 'Spades', 'Stars'],
    template: [
      ['Event', 'Round', 'Table', ...SEAT_HEADERS, ...POINT_HEADERS, 'Winner', 'Date'],
      ['Club night', 1, 'Clubs', 'Aino', 'Ben', 'Chloé', 'Dai', 10, 7, 'Odds', '2026-05-09'],
      ['Club night', 2, 1, 'Aino', 'Chloé', 'Ben', 'Dai', 8, 8, 'Tie', '2026-05-09'],
    ],
  },
  moves: {
    title: 'Hands',
    columns: ['Dealer', 'Makers', 'Result', 'Scored by', 'Points', ...PAIRS, ...POINT_HEADERS],
    row({ entry, before: { dealer }, after }, names) {
      if (entry.type !== 'played') return null;
      return [
        names[pairAt(dealer)]?.[partnerAt(dealer)] ?? null,
        PAIRS[entry.makers] ?? null,
        RESULTS[entry.result],
        PAIRS[scorerOf(entry)] ?? null,
        POINTS[entry.result],
        ...names.map((players) => players.join(' & ')),
        ...after.scores,
      ];
    },
  },
};
