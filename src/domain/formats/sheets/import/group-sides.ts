import { groupBy, uniqBy } from 'es-toolkit';
import { nameKey } from '../../../core/names.ts';
import { sideKey } from '../../../core/teams.ts';
import { placeField, RESULT_CELL, scoreField, sideField, wordKey } from '../fields.ts';
import { ANY_COUNT, parseCount } from '../numbers.ts';
import type { PairReader } from '../pairs.ts';
import { isPlaceholder } from '../words.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenSide } from './written-side.ts';

const [PLAYER, OPPONENT] = [sideField(1), sideField(2)];
const RESULT_FIELDS = [scoreField(1), placeField(1), RESULT_CELL];

/** Such a word in a Team column tells the sides apart, and is nobody's name. */
const LABEL =
  /^((team|side)?(\d+|[a-z])|home|away|red|blue|black|white|yellow|green|left|right|odds?|evens?|us|them|we|they|winners?|losers?)$/;

/** The players in these fields of a row. */
function sideIn(row: PlannedRow, pairs: PairReader, number: number, fields: string[]): WrittenSide {
  const filled = fields.filter((field) => !isPlaceholder(row.text(field)));
  const lineups = filled.map((field) => ({ field, ...pairs.lineup(row.text(field)) }));
  return {
    ...{ row, number, field: filled[0] ?? row.fieldAmong(...fields) ?? PLAYER },
    name: lineups[0]?.name ?? null,
    players: lineups.flatMap(({ players }) => players),
    fields: lineups.flatMap(({ field, players }) => players.map(() => field)),
  };
}

const figureOf = (row: PlannedRow, field: string): string =>
  `${parseCount(row.text(field), ANY_COUNT) ?? wordKey(row.text(field))}`;

/** The rows of one side as one. Partners have to agree, though one may leave the result to the other. */
function joined(parts: readonly WrittenSide[], name: string | null): WrittenSide[] {
  const bySet = Object.values(groupBy(parts, ({ row }) => ` ${row.text('Set')}`));
  const setRows = bySet.flatMap((set) => {
    const rows = set.map(({ row }) => row);
    const [first] = rows
      .filter((row) => RESULT_FIELDS.some((field) => row.text(field)))
      .concat(rows);
    const seen = new Set<string>();
    for (const { row, field } of set) {
      if (seen.has(nameKey(row.text(field)))) row.fail(field, 'twiceInMatch', row.text(field));
      seen.add(nameKey(row.text(field)));
      for (const id of RESULT_FIELDS.filter((one) => row.text(one) && first?.text(one))) {
        if (first && figureOf(row, id) !== figureOf(first, id)) {
          row.fail(id, 'partnerDiffers', first.source.line);
        }
      }
    }
    return first ?? [];
  });
  const setOf = (row: PlannedRow): number => Number(/\d+/.exec(row.text('Set'))?.[0] ?? 0);
  setRows.sort((a, b) => setOf(a) - setOf(b));
  const seated = uniqBy(
    parts.flatMap(({ row, players, fields }) =>
      players.map((player, seat) => ({ player, row, field: fields[seat] ?? PLAYER })),
    ),
    ({ player }) => nameKey(player),
  );
  const [[first], [row]] = [parts, setRows];
  if (!first || !row) return [];
  const players = seated.map(({ player }) => player);
  const [fields, rows] = [seated.map(({ field }) => field), seated.map((one) => one.row)];
  const side = { ...first, name: name ?? first.name, row, players, fields, rows };
  return [setRows.length > 1 ? { ...side, setRows } : side];
}

/** Four or more with no partners given, in two equal halves that each have one result. */
function asTeams(lead: PlannedRow, sides: WrittenSide[]): WrittenSide[] {
  if (sides.length < 4 || sides.some(({ players, setRows }) => players.length > 1 || setRows)) {
    return sides;
  }
  const resultOf = ({ row }: WrittenSide): string =>
    ` ${RESULT_FIELDS.map((field) => figureOf(row, field))}`;
  const halves = Object.values(groupBy(sides, resultOf));
  const areTeams = halves.length === 2 && halves[0]?.length === halves[1]?.length;
  return areTeams && lead.ask('teams', true) ? halves.flatMap((half) => joined(half, null)) : sides;
}

/** The sides of a match that has a row for each player or side. */
export function groupSides(lead: PlannedRow, pairs: PairReader): WrittenSide[] {
  const hasPlayers = lead.column(PLAYER) !== null;
  const written = [lead, ...lead.parts].map((row) =>
    sideIn(row, pairs, 1, [hasPlayers ? PLAYER : 'Team', 'Partner']),
  );
  const labelOf = ({ row }: WrittenSide): string => (hasPlayers ? row.text('Team') : '');
  const teams = groupBy(written, (side) => ` ${nameKey(labelOf(side)) || sideKey(side.players)}`);
  const sides = Object.values(teams).flatMap((parts) => {
    const label = parts[0] ? labelOf(parts[0]) : '';
    const isName = label !== '' && !LABEL.test(wordKey(label));
    // Beside one player's name it is more likely their club.
    const isTeam = parts.some(
      ({ players }) => sideKey(players) !== sideKey(parts[0]?.players ?? []),
    );
    return joined(parts, isName && (isTeam || (parts[0]?.players.length ?? 0) > 1) ? label : null);
  });
  const [first, second] = sides;
  if (!first || second || !lead.text(OPPONENT)) return asTeams(lead, sides);
  const opponents = sideIn(first.row, pairs, 2, [OPPONENT, 'Opponent 2']);
  return [first, { ...opponents, ...(first.setRows && { setRows: first.setRows }) }];
}
