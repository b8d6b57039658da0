// A knockout as it is drawn: its brackets, their columns, and the pieces that fit a page.
import { chunk, groupBy } from 'es-toolkit';
import {
  type Bracket,
  type BracketStage,
  type Fixture,
  isInBracket,
} from '../../../domain/tournaments/fixture.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import { bracketText } from '../../../i18n/brackets.ts';
import { heatText } from '../../../i18n/heats.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { joined, placesName } from '../words.ts';

export type BracketFixture = Fixture & { stage: BracketStage };

/** The rounds of a bracket, from left to right. */
export type Columns = readonly BracketFixture[][];

export interface BracketPart {
  title: string;
  columns: Columns;
}

const isDrawnMatch = ({ lateOrder }: Fixture): boolean => lateOrder < Infinity;

/** Without the first rounds, if those are all byes. Matches for places form no tree to fill out. */
function columnsOf(fixtures: readonly BracketFixture[]): Columns {
  const shown = fixtures.filter((one) => one.stage.kind !== 'places' || isDrawnMatch(one));
  const all = Object.values(groupBy(shown, ({ stage }) => `${stage.kind} ${stage.level}`));
  const first = all.findIndex((column) => column.some(isDrawnMatch));
  return first < 0 ? [] : all.slice(first);
}

/** Those who went out of the main bracket in one round stay together, whatever they play for. */
function placeParts(fixtures: readonly BracketFixture[]): BracketPart[] {
  return Object.values(groupBy(fixtures, ({ stage }) => stage.levels)).map((together) => ({
    title: placesName(together[0]?.stage.places ?? [0, 0]),
    columns: columnsOf(together.toSorted((a, b) => a.stage.level - b.stage.level)),
  }));
}

/** Each part of a tournament's knockout, with its heading. */
export function bracketsOf({ knockout, settings }: ShownTournament): BracketPart[] {
  const all = (knockout?.fixtures ?? []).filter((fixture): fixture is BracketFixture =>
    isInBracket(fixture.stage),
  );
  if (settings.format === 'heats' && all[0]?.stage.kind === 'final')
    return [{ title: heatText.finalHeat, columns: [all] }];
  const only = settings.format === 'doubleElimination' ? t.brackets.winners : t.brackets.single;
  return Object.values(groupBy(all, ({ stage }) => stage.tier ?? 'only'))
    .flatMap((fixtures): BracketPart[] => {
      const tier = fixtures[0]?.stage.tier;
      const tierName = tier && bracketText.tiers[tier];
      const ofKind = (...kinds: Bracket[]): BracketFixture[] =>
        fixtures.filter(({ stage }) => kinds.includes(stage.kind));
      return [
        { title: tournamentText.stages.playIn, columns: columnsOf(ofKind('playIn')) },
        { title: tierName ?? only, columns: columnsOf(ofKind('winners', 'final', 'reset')) },
        { title: t.brackets.losers, columns: columnsOf(ofKind('losers')) },
        { title: tournamentText.stages.third, columns: columnsOf(ofKind('third')) },
        ...placeParts(ofKind('places')),
        {
          title: joined(tierName, bracketText.consolation),
          columns: columnsOf(ofKind('consolation')),
        },
      ];
    })
    .filter(({ columns }) => columns.length > 0);
}

/** The first round that has a match left, but so that the last two rounds are in view. */
export function currentColumn(columns: Columns): number {
  const open = columns.findIndex((column) => column.some(({ result }) => !result));
  return Math.max(0, Math.min(open < 0 ? Infinity : open, columns.length - 2));
}

export interface Room {
  columns: number;
  /** Matches, one above the other. */
  rows: number;
}

/** The first rounds in slices, each of a few matches and those that they lead to. */
export function slicesOf(columns: Columns, room: Room): Columns[] {
  const near = columns.slice(0, room.columns);
  const count = Math.ceil(Math.max(0, ...near.map(({ length }) => length)) / room.rows);
  const isTree = near[0]?.[0]?.stage.kind !== 'places';
  const sliced = isTree
    ? near
        .filter(({ length }) => length >= count)
        .map((one) => chunk(one, Math.ceil(one.length / count)))
    : near.map((one) => chunk(one, room.rows));
  return Array.from({ length: count }, (_, slice) => sliced.map((parts) => parts[slice] ?? []));
}

/** The whole of a bracket, in pieces that each fit the room. */
export function piecesOf(columns: Columns, room: Room): Columns[] {
  const slices = slicesOf(columns, room);
  const done = slices[0]?.length;
  return done ? [...slices, ...piecesOf(columns.slice(done), room)] : [];
}
