import { expect, test } from 'vitest';
import { Organiser } from '../../../support/organiser.ts';
import { lines, outcomes, TestClub } from '../../../support/sheets.ts';
import { betterSeedWins, dueNow } from '../../../support/tournaments.ts';

const rankingIn = ({ tournament, club }) =>
  tournament.ranking.map(({ place, entrant, tally }) => [
    place,
    club.memberOf.get(entrant.players[0]).name,
    tally.points,
  ]);

test('heats and their final come back whole from an export', () => {
  const phone = Organiser.of('heats', 'a b c d e f g', { rounds: 2 });
  while (phone.view.status === 'running') {
    const [heat] = dueNow(phone.view);
    phone.enter(heat, betterSeedWins(heat));
  }
  const [from, to] = [new TestClub(), new TestClub()];
  const { player: players, match: matches, tournament: tournaments } = phone.records;
  from.write({ players, matches, tournaments });
  const files = from.export();
  to.import(files.players);
  to.import(files.tournaments);
  expect(outcomes(to.import(files.matches))).toEqual(Array(5).fill('add'));
  expect([to.tournament.status, rankingIn(to)]).toEqual(['finished', rankingIn(from)]);
});

test('a file’s heat counts only if the draw has it', () => {
  const club = new TestClub();
  club.import(lines('Name,Format,Rounds,Status,Entrants', 'Cup,Heats,1,Running,A; B; C; D; E; F'));
  const file = lines(
    'Side 1,Score 1,Side 2,Score 2,Side 3,Score 3',
    'E,50,A,20,D,7',
    'A,50,B,20,E,7',
  );
  const into = { tournament: club.tournament.id };
  expect(outcomes(club.import(file, into))).toEqual(['add', 'noFixture']);
  expect(
    rankingIn(club)
      .slice(0, 3)
      .map(([, name]) => name),
  ).toEqual(['E', 'A', 'D']);
});

test('a game of two sides gets no heats from a file', () => {
  const file = lines('Name,Game,Format', 'Cup,Köçürme,Heats', 'Open,Mölkky,Heats');
  expect(outcomes(new TestClub().plan(file))).toEqual(['badWord@2', 'add']);
});
