import { expect, test } from 'vitest';
import { Organiser } from '../../../support/organiser.ts';
import { outcomes, TestClub } from '../../../support/sheets.ts';
import { betterSeedWins, dueNow } from '../../../support/tournaments.ts';

const rankingIn = ({ tournament, club }) =>
  tournament.ranking.map(({ place, entrant }) => [
    place,
    club.memberOf.get(entrant.players[0]).name,
  ]);

test.each([
  ['groups', 12, { groups: 3, lower: null, byesByRecord: true, places: 256 }],
  ['singleElimination', 11, { consolation: true, thirdPlace: true }],
])('%s: the side brackets come back whole from an export', (format, field, settings) => {
  const phone = Organiser.of(format, field, settings);
  while (phone.view.status === 'running') {
    const [fixture] = dueNow(phone.view);
    phone.enter(fixture, betterSeedWins(fixture));
  }
  const [from, to] = [new TestClub(), new TestClub()];
  const { player: players, match: matches, tournament: tournaments } = phone.records;
  from.write({ players, matches, tournaments });
  const files = from.export();
  to.import(files.players);
  to.import(files.tournaments);
  expect(new Set(outcomes(to.import(files.matches)))).toEqual(new Set(['add']));
  expect([to.tournament.status, rankingIn(to)]).toEqual(['finished', rankingIn(from)]);
});
