import type { GameSheet } from '../../../domain/formats/sheets/game-sheet.ts';
import { type MolkkyEntry, pointsOf, takesTurn } from '../rules/entries.ts';
import type { MolkkyState } from '../rules/state.ts';

/** Null for what concerns no side, which the Set column shows well enough. */
const ENTRIES: Record<MolkkyEntry['type'], string | null> = {
  thrown: 'Throw',
  footFaulted: 'Foot fault',
  timeFaulted: 'Time fault',
  wrongMateThrew: 'Wrong team-mate',
  skipped: 'Skipped',
  threwOutOfTurn: 'Out of turn',
  wrongSideThrew: 'Wrong side',
  penalised: 'Penalty',
  reprieved: 'Reprieve',
  retired: 'Left',
  satOut: 'Sat out',
  cameBack: 'Came back',
  joined: 'Joined',
  playedOn: null,
  timeCalled: null,
  timeRanOut: null,
  timeRestored: null,
  reordered: null,
  stopped: null,
  setStarted: null,
};

export const sheet: GameSheet<MolkkyState, MolkkyEntry> = {
  moves: {
    title: 'Throws',
    columns: ['Set', 'Round', 'Side', 'Player', 'Entry', 'Points', 'Pins', 'Score'],
    row({ entry, before, after }, names) {
      if (!('side' in entry)) return null;
      const players = names[entry.side] ?? [];
      const player = 'player' in entry ? players[entry.player ?? -1] : undefined;
      return [
        entry.set + 1,
        before.round,
        entry.side + 1,
        player ?? players.join(' & '),
        ENTRIES[entry.type],
        takesTurn(entry) ? pointsOf(entry) : null,
        entry.type === 'thrown' ? (entry.pins?.join(' | ') ?? null) : null,
        after.sides[entry.side]?.score ?? null,
      ];
    },
  },
};
