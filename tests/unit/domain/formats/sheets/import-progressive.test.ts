import { expect, test } from 'vitest';
import { enterResult } from '../../../../../src/domain/records/fixture-changes.ts';
import { amendSettings } from '../../../../../src/domain/tournaments/commands.ts';
import { PROGRESSIVE_TIE_BREAKS } from '../../../../../src/domain/tournaments/player-tables.ts';
import { withChanges } from '../../../../../src/domain/tournaments/tournament.ts';
import { accepted, making } from '../../../support/organiser.ts';
import { lines, NOW, outcomes, rulesFor, TestClub } from '../../../support/sheets.ts';

const tableOf = ({ tournament, club }) =>
  tournament.ranking.map(({ entrant, tally }) => [
    club.memberOf.get(entrant.players[0]).name,
    tally.points,
    tally.loners,
  ]);

/** One game, 9–5, in which the winners are parted by a loner. */
function progressive() {
  const club = new TestClub();
  club.import(
    lines(
      'Name,Game,Format,Rounds,Status,Entrants',
      'Cup,Euchre,Rotating partners,1,Running,A; B; C; D',
    ),
  );
  const changes = accepted(
    amendSettings(club.tournament, {
      progressive: true,
      criteria: [...PROGRESSIVE_TIE_BREAKS],
      options: { hands: 8, loners: true },
    }),
  );
  club.write({ tournaments: [withChanges(club.tournament.log, changes, NOW)] });
  const loners = [
    [0, 1],
    [1, 0],
  ];
  const ending = { type: 'recorded', outcome: { places: [1, 2], scores: [9, 5], loners } };
  const view = club.tournament;
  const made = { ...making(), now: NOW, rulesFor };
  club.commit(accepted(enterResult(view, view.fixtures[0], ending, undefined, made)));
  return club;
}

test('a progressive that loners decided has the same table after an export and an import', () => {
  const [from, to] = [progressive(), new TestClub()];
  const files = from.export();
  for (const file of [files.players, files.tournaments, files.matches]) to.import(file);
  expect(from.tournament.ranking[0].tally.decidedBy).toBe('loners');
  expect(tableOf(to)).toEqual(tableOf(from));
  expect(outcomes(to.plan(files.matches))).toEqual(['known']);
});

test('a score that is corrected in a spreadsheet keeps the game’s loners, and can be undone', () => {
  const club = progressive();
  const before = tableOf(club);
  expect(outcomes(club.import(club.export().matches.replace(',9,1,', ',10,1,')))).toEqual([
    'update',
  ]);
  expect(tableOf(club)).toEqual(
    before.map(([name, points, loners]) => [name, points === 9 ? 10 : points, loners]),
  );
  club.undo();
  expect(tableOf(club)).toEqual(before);
});
