import { expect, test } from 'vitest';
import { planMerge } from '../../../../../src/domain/club/directory.ts';
import { EUCHRE, GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

const DATED = `Date,${GENERAL}`;
const WEEK_1 = lines(DATED, '2026-05-07,Anna,50,Ben,30', '2026-05-07,Ben,50,Cai,20');
const WEEK_2 = `${WEEK_1}2026-05-14,Anna,50,Cai,41\n`;

function clubWith(...files) {
  const club = new TestClub();
  for (const file of files) club.import(file);
  return club;
}

const asked = ({ suggestions }) =>
  suggestions.map(({ name, chosen }) => `${name}: ${chosen?.member.name}`);

test('two phones give a new player different ids', () => {
  expect(clubWith(WEEK_1).member('Anna').id).not.toBe(clubWith(WEEK_1).member('Anna').id);
});

test.each(['matches players', 'players matches'])(
  'a deleted Dan and a new Dan stay two: %s',
  (order) => {
    const from = clubWith(lines(DATED, '2026-05-07,Dan,50,Ben,30'));
    from.change('Dan', { type: 'deleted' });
    from.import(lines(DATED, '2026-05-14,Dan,12,Ben,50'));
    const files = from.export();
    const to = clubWith(...order.split(' ').map((name) => files[name]));
    const dans = to.club.members.filter(({ name }) => name === 'Dan');
    expect(dans.map(({ status }) => status).sort()).toEqual(['active', 'deleted']);
    expect(to.rankings()).toEqual(from.rankings());
  },
);

test('a newer copy of an old file has a renamed player’s old name suggested as theirs', () => {
  const club = clubWith(WEEK_1);
  club.change('Anna', { type: 'renamed', name: 'Mrs Koski' });
  expect(club.plan(WEEK_2, { choices: new Map([['anna', '']]) }).newPlayers).toHaveLength(1);
  expect(asked(club.import(WEEK_2))).toEqual(['Anna: Mrs Koski']);
  expect(club.names).toEqual(['Mrs Koski', 'Ben', 'Cai']);
});

test('that holds when somebody else has the name by now', () => {
  const club = clubWith(WEEK_1);
  club.change('Anna', { type: 'renamed', name: 'Mrs Koski' });
  club.import(lines('Name', 'Anna'), { choices: new Map([['anna', '']]) });
  expect(asked(club.plan(WEEK_2))).toEqual(['Anna: Mrs Koski']);
  expect(asked(club.plan(lines(DATED, '2026-05-14,Anna,50,Cai,41')))).toEqual([]);
});

test('a name that was merged away and then renamed is still suggested', () => {
  const club = clubWith(WEEK_1, lines('Name', 'Annika'));
  const merge = planMerge(club.club, club.member('Anna'), club.member('Annika'), club.now);
  club.write({ players: merge.value });
  expect(club.plan(WEEK_2)).toMatchObject({ newPlayers: [], suggestions: [] });
  club.change('Annika', { type: 'renamed', name: 'Mrs Koski' });
  expect(asked(club.plan(lines(GENERAL, 'Annika,50,Ben,1')))).toEqual(['Annika: Mrs Koski']);
});

test('the user says which of two namesakes a file means', () => {
  const club = clubWith(WEEK_1);
  const [anna, cai] = [club.member('Anna').id, club.member('Cai').id];
  club.change('Cai', { type: 'renamed', name: 'Anna' });
  const file = lines(DATED, '2026-06-01,Anna,50,Ben,1');
  const plan = club.plan(file);
  expect([outcomes(plan), plan.suggestions[0].open]).toEqual([['namesakes@1'], true]);
  expect(plan.suggestions[0].candidates.map(({ id }) => id).sort()).toEqual([anna, cai].sort());
  club.import(file, { choices: new Map([['anna', cai]]) });
  expect(club.club.matches.at(-1).sides[0]).toEqual([cai]);
});

test('another phone’s Anna is asked about once, and can be somebody else', () => {
  const from = clubWith(WEEK_1);
  const [same, other] = [clubWith(lines('Name', 'Anna')), clubWith(lines('Name', 'Anna'))];
  const { suggestions } = same.import(from.export().matches);
  expect(asked({ suggestions })).toEqual(['Anna: Anna']);
  other.import(from.export().matches, { choices: new Map([[suggestions[0].key, '']]) });
  from.import(WEEK_2);
  for (const club of [same, other]) expect(asked(club.import(from.export().matches))).toEqual([]);
  expect([same.names.length, other.names.length]).toEqual([3, 4]);
});

test('a player who was renamed where an export comes from is not split in two', () => {
  const from = clubWith(WEEK_1);
  const to = clubWith(from.export().matches);
  from.change('Anna', { type: 'renamed', name: 'Mrs Koski' });
  for (const file of [from.export().matches, from.export().players]) {
    const plan = to.plan(file);
    expect([asked(plan), plan.counts.imported]).toEqual([['Mrs Koski: Anna'], 0]);
  }
});

test.each([
  ['Round robin', 'A; B; C', ['A,50,B,1,', 'C,50,A,2,', 'B,50,C,3,']],
  ['Single elimination', 'A; B; C; D', ['A,50,D,1,', 'B,50,C,2,', 'B,50,A,3,']],
  ['Swiss', '', ['A,50,B,1,1', 'C,50,D,2,1', 'A,50,C,3,2', 'B,50,D,4,2']],
])('files imported on two phones give one %s, and one set of games', (format, entrants, rows) => {
  const phones = [0, 86_400].map((later) => {
    const club = new TestClub();
    club.now += later;
    club.import(lines('Name,Date,Format,Entrants', `Cup,2026-05-07,${format},${entrants}`));
    club.import(lines(`${GENERAL},Round`, ...rows), { tournament: club.tournament.id });
    club.import(lines(EUCHRE, 'May,1,1,A,B,C,D,10,3,'));
    return club;
  });
  const figuresOf = (club) => ({
    rankings: [club.rankings(), club.rankings('euchre')],
    names: club.names.toSorted(),
    tournaments: [...club.club.tournaments.values()].map(({ entrants, status, voided }) => [
      entrants.length,
      status,
      voided,
    ]),
    versions: [...club.matches.values()].map(({ versions }) => versions),
  });
  const [alone, backups] = [figuresOf(phones[0]), phones.map((club) => club.backup())];
  expect(alone.tournaments[0][1]).toBe('finished');
  phones[0].restore(backups[1]);
  phones[1].restore(backups[0]);
  for (const club of phones) expect(figuresOf(club)).toEqual(alone);
  phones[0].restore(phones[1].backup());
  expect(figuresOf(phones[0])).toEqual(alone);
  phones[0].undo(1);
  expect(figuresOf(phones[0])).toEqual(alone);
});
