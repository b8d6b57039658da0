import { expect, test } from 'vitest';
import { lines, outcomes, questionsOf, TestClub } from '../../../support/sheets.ts';

/** Each match from first place to last, such as "Ann&Bo 50 > Cy 31". */
function read(file, options) {
  const club = new TestClub();
  const { counts } = club.import(file, options);
  expect(counts.failed).toBe(0);
  const { matches, memberOf } = club.club;
  return matches.map(({ sides, scores, places }) => {
    const order = [...sides.keys()].sort((a, b) => places[a] - places[b]);
    const parts = order.map((side, at) => {
      const names = sides[side].map((id) => memberOf.get(id).name).join('&');
      const mark = at === 0 ? '' : places[side] === places[order[at - 1]] ? '= ' : '> ';
      return `${mark}${names} ${scores[side] ?? ''}`.trim();
    });
    return parts.join(' ');
  });
}

const file = (text) => lines(...text.split(' // '));

test.each([
  ['Winner,Loser // Ann,Bo // Cy,Ann', 'Ann > Bo', 'Cy > Ann'],
  ['Loser,Winner // Ann,Bo', 'Bo > Ann'],
  ['Voittaja;Häviäjä;Tulos // Ann;Bo;50-12', 'Ann 50 > Bo 12'],
  ['Gagnant,Perdant,Score // Ann,Bo,12-50', 'Ann 50 > Bo 12'],
  ['Verlierer,Punkte,Sieger,Punkte // Ann,12,Bo,50', 'Bo 50 > Ann 12'],
  ['勝者,敗者 // 花子,太郎', '花子 > 太郎'],
  [
    'winner,loser,w_score,l_score // Ann,Bo,50,9 // Bo,Cy,, // Cy,Ann,,4',
    'Ann 50 > Bo 9',
    'Bo > Cy',
    'Cy 50 > Ann 4',
  ],
  ['Winner,Loser,Winning score // Ann,Bo,50', 'Ann > Bo'],
  ['Winner,Winner,Loser,Loser // Ann,Bo,Cy,Di // Ann,-,Cy,', 'Ann&Bo > Cy&Di', 'Ann > Cy'],
  ['Winner,Loser 1,Loser 2 // Ann,Bo,Cy', 'Ann > Bo = Cy'],
  ['Winner,Loser,Draw // Ann,Bo,TRUE // Ann,Bo,no', 'Ann = Bo', 'Ann > Bo'],
  ['WO,WD,LO,LD // Ann,Bo,Cy,Di', 'Ann&Bo > Cy&Di'],
  ['1st,2nd,3rd // Ann,Bo,Cy // Bo,Ann,', 'Ann > Bo > Cy', 'Bo > Ann'],
  [
    'Player 1,Player 2,Winner // Ann,Bo,bo // Ann,Bo,1 // Ann,Bo,Draw',
    'Bo > Ann',
    'Ann > Bo',
    'Ann = Bo',
  ],
  ['Home,Away,Winner // Ann,Bo,Away // Ann,Bo,H', 'Bo > Ann', 'Ann > Bo'],
])('a winner and a loser: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

test.each([
  ['50-37', 'Ann 50 > Bo 37'],
  ['37 – 50', 'Bo 50 > Ann 37'],
  ['12:50', 'Bo 50 > Ann 12'],
  ['50:37:00', 'Ann 50 > Bo 37'],
  ['50.0-3.0', 'Ann 50 > Bo 3'],
  ['50,0-3,0', 'Ann 50 > Bo 3'],
  ['５０－１', 'Ann 50 > Bo 1'],
  ["'10-6", 'Ann 10 > Bo 6'],
  ['50/8', 'Ann 50 > Bo 8'],
  ['50-9,0-50, 50-49', 'Ann 100 > Bo 108'],
  ['½-½', 'Ann = Bo'],
])('both scores in one cell: %s', (cell, expected) => {
  expect(read(lines('Player A;Player B;Score', `Ann;Bo;${cell}`))).toEqual([expected]);
});

test.each([
  ['Away,Home,Result // Ann,Bo,50-3', 'Ann 50 > Bo 3'],
  ['Away,Score,Home,Score // Ann,50,Bo,3', 'Ann 50 > Bo 3'],
  ['Player,Score,Score,Player // Ann,3,50,Bo', 'Bo 50 > Ann 3'],
  ['White,Black,Result // Ann,Bo,1/2-1/2 // Ann,Bo,Black', 'Ann = Bo', 'Bo > Ann'],
  ['P1,P2,Result // Ann,Bo,L', 'Bo > Ann'],
  ['Team 1,Team 2,Set 1,Set 2,Set 3,Result // Ann,Bo,50-1,50-2,,2-0', 'Ann 100 > Bo 3'],
  ['Game,Team A,Team B,Team A points,Team B points // 17,Ann,Bo,50,1', 'Ann 50 > Bo 1'],
  [
    'red_offense,red_defense,blue_offense,blue_defense,red_score,blue_score // Ann,Bo,Cy,Di,4,50',
    'Cy&Di 50 > Ann&Bo 4',
  ],
  ['lime_1,lime_2,pink_1,pink_2,pink_score,lime_score // Ann,Bo,Cy,Di,4,50', 'Ann&Bo 50 > Cy&Di 4'],
  ['home_id,away_id,home_goals,away_goals // 7,12,50,4', '7 50 > 12 4'],
  ['p1_id,p1,p2_id,p2,p1_score,p2_score // 7,Ann,12,Bo,50,4', 'Ann 50 > Bo 4'],
  ['t1p1,t1p2,t2p1,t2p2,t1score,t2score // Ann,Bo,Cy,Di,50,4', 'Ann&Bo 50 > Cy&Di 4'],
])('a row for each match: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

test.each([
  ['Players,Scores // Ann+Bo+Cy,31+50+44', 'Bo 50 > Cy 44 > Ann 31'],
  ['Players;Scores // Ann, Bo;50, 0 // Ann,Bo;0,50', 'Ann 50 > Bo 0', 'Bo 50 > Ann 0'],
  ['Pelaajat,Pisteet // Ann/Bo/Cy,50 2 3', 'Ann 50 > Cy 3 > Bo 2'],
  ['Match,Score // Ann & Bo vs Cy & Di,50-9', 'Ann&Bo 50 > Cy&Di 9'],
  ['Teams;Points // Ann+Bo, Cy+Di;9, 50', 'Cy&Di 50 > Ann&Bo 9'],
  [`Players;Scores // ['Ann', 'Bo'];[50, 7]`, 'Ann 50 > Bo 7'],
  ['Players,Scores // Ann+Bo+Cy+Di,50+9', 'Ann&Bo 50 > Cy&Di 9'],
  ['Players,Winner // Ann+Bo+Cy,Cy', 'Cy > Ann = Bo'],
])('lists in cells: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

const FOUR = 'Player 1,Player 2,Player 3,Player 4';

test.each([
  [
    `${FOUR},Team 1 score,Team 2 score // Ann,Bo,Cy,Di,50,9 // Ann,Bo,,,2,50`,
    'Ann&Bo 50 > Cy&Di 9',
    'Bo 50 > Ann 2',
  ],
  [`${FOUR},Score // Ann,Bo,Cy,Di,9-50`, 'Cy&Di 50 > Ann&Bo 9'],
  [`${FOUR},Winner // Ann,Bo,Cy,Di,Team 2`, 'Cy&Di > Ann&Bo'],
  [
    `${FOUR},Score 1,Score 2,Score 3,Score 4 // Ann,Bo,Cy,Di,1,2,3,50`,
    'Di 50 > Cy 3 > Bo 2 > Ann 1',
  ],
  [`${FOUR},Score // Ann,Bo,Cy,Di,1-2-3-50`, 'Di 50 > Cy 3 > Bo 2 > Ann 1'],
  [`${FOUR},Player 5,Player 6,Score 1,Score 2 // A,B,C,D,E,F,50,9`, 'A&B&C 50 > D&E&F 9'],
  ['Seat 1,Seat 2,Seat 3,Seat 4,Score 1,Score 2 // Ann,Bo,Cy,Di,50,9', 'Ann&Cy 50 > Bo&Di 9'],
])('numbered players: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

test.each([
  [
    'Winner,Loser,Winner score,Loser score // Ann,Bo,50,3 // Cy,Di,, // Ed,Fi,25,25',
    'Ann 50 > Bo 3',
    'Cy > Di',
    'Ed 25 > Fi 25',
  ],
  [
    'Gagnant,Perdant,Score du gagnant,Score du perdant // Ann,Bo,50,3 // Cy,Di,,',
    'Ann 50 > Bo 3',
    'Cy > Di',
  ],
  ['勝者,敗者,勝者の得点,敗者の得点 // Ann,Bo,50,3 // Cy,Di,,', 'Ann 50 > Bo 3', 'Cy > Di'],
  ['Team 1,,Team 2,,Score // Ann,Bo,Cy,Di,50-3', 'Ann&Bo 50 > Cy&Di 3'],
  ['Winners,,Losers, // Ann,Bo,Cy,Di', 'Ann&Bo > Cy&Di'],
  ['Voittaja;Pari;Häviäjä;Pari // Ann;Bo;Cy;Di', 'Ann&Bo > Cy&Di'],
  [
    'Player,Opponent,Score,Against // A,B,50,20 // B,A,20,50 // A,C,50,1 // D,C,50,3 // B,A,50,20',
    'A 50 > B 20',
    'A 50 > C 1',
    'D 50 > C 3',
    'B 50 > A 20',
  ],
  [
    `${FOUR},Player 5,Player 6,Score 1,Score 2 // A,B,C,D,,,50,9 // A,B,,C,D,,50,8`,
    'A&B 50 > C&D 9',
    'A&B 50 > C&D 8',
  ],
  ['Game,Team,Player,Result // 1,A,Ann,W // ,,Bo, // ,B,Cy,L // ,,Di,', 'Ann&Bo > Cy&Di'],
  [
    'Round,Group,Player,Place // 1,A,Ann,1 // 1,A,Bo,2 // 1,B,Cy,2 // 1,B,Di,1',
    'Ann > Bo',
    'Di > Cy',
  ],
  [
    'Home;Away;Score // A;B;2-1 (50-30, 20-50, 50-10) // A;B;50-30 (25-20) // A;B;2:0 50:1 50:2',
    'A 120 > B 90',
    'A 50 > B 30',
    'A 100 > B 3',
  ],
  [
    'Joueur,Adversaire,Résultat // Ann,Bo,V // Ann,Cy,D // Ann,Di,N',
    'Ann > Bo',
    'Cy > Ann',
    'Ann = Di',
  ],
  ['Player,Opponent,Result // Ann,Bo,W // Ann,Cy,D', 'Ann > Bo', 'Ann = Cy'],
  ['選手,相手,勝敗 // Ann,Bo,○ // Ann,Cy,×', 'Ann > Bo', 'Cy > Ann'],
  [
    'Winner,Loser // ---,--- // Ann,Bo // winner,loser // Bo,Cy //  // Player,Wins // Ann,2',
    'Ann > Bo',
    'Bo > Cy',
  ],
  ['Week,Winner,Loser,Referee // 1,Ann,Bo,Cy // 1,Cy,Ann,Bo', 'Ann > Bo', 'Cy > Ann'],
  [
    'Players;Scores // A, B, C;50,30,20 // A, B;50,0 // A, B;30,50',
    'A 50 > B 30 > C 20',
    'A 50 > B 0',
    'B 50 > A 30',
  ],
])('a log with the habits of a real one: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

test.each([
  ['Winner,Loser,Winner score,Loser score // Ann,Bo,30,42', 'wrongPlaces'],
  ['Joueur,Adversaire,Résultat // Ann,Bo,D', 'badWinner@2'],
  ['Pelaaja,Vastustaja,Tulos // Ann,Bo,V // Ann,Cy,T', 'add', 'badWinner@2'],
  [
    'Round,Player,Place,Rata // 1,A,1,x // 1,B,2,x // 1,C,1,y // 1,D,3,y',
    'severalFirst',
    '^',
    '^',
    '^',
  ],
])('what could be read two ways is not read at all: %s', (text, ...expected) => {
  expect(outcomes(new TestClub().plan(file(text)))).toEqual(expected);
});

test('the day of the match counts, and not the moment at which a form was sent', () => {
  const text = file('Timestamp,Match date,Winner,Loser // 2026-05-03 10:00,2026-05-01,Ann,Bo');
  expect(new TestClub().plan(text).rows[0].readings[1]).toBe('2026-05-01');
});

test('the user can pair 1 with 3', () => {
  const text = file(`${FOUR},Score 1,Score 2 // Ann,Bo,Cy,Di,50,9`);
  expect(new TestClub().plan(text).assumed.has('pairing')).toBe(true);
  expect(read(text, { pairing: 'alternating' })).toEqual(['Ann&Cy 50 > Bo&Di 9']);
});

test.each([
  [
    'Game,Name,Score // 1,Ann,7 // 1,Bo,50 // 1,Cy,9 // 2,Ann,50 // 2,Cy,1',
    'Bo 50 > Cy 9 > Ann 7',
    'Ann 50 > Cy 1',
  ],
  [
    'Match,Name,Score // 1,Ann,7 // 2,Ann,50 // 1,Bo,50 // 2,Cy,1',
    'Bo 50 > Ann 7',
    'Ann 50 > Cy 1',
  ],
  ['Game,Name,Score // 1,Ann,7 // ,Bo,50 // 2,Ann,50 // ,Cy,1', 'Bo 50 > Ann 7', 'Ann 50 > Cy 1'],
  [
    'Game,Name,Score // 1,Ann,7 // 1,Bo,50 // 2,Cy,50 // 2,Bo,1 // 1,Ann,50 // 1,Cy,2',
    'Bo 50 > Ann 7',
    'Cy 50 > Bo 1',
    'Ann 50 > Cy 2',
  ],
  ['Game,Name,Score // １,Ann,7 // 1.0,Bo,50', 'Bo 50 > Ann 7'],
  ['Kierros;Pelaaja;Pisteet // 1;Ann;50 // 1;Bo;3', 'Ann 50 > Bo 3'],
  [
    'Week,Table,Player,Partner,Points // 1,1,Ann,Bo,50 // 1,1,Bo,Ann, // 1,1,Cy,Di,6 // 1,Bye,Eve,,',
    'Ann&Bo 50 > Cy&Di 6',
  ],
  [
    'Match ID,Team,Player,Score // x,red,Ann,4 // x,blue,Cy,50 // x,red,Bo,4 // x,blue,Di,50',
    'Cy&Di 50 > Ann&Bo 4',
  ],
  ['Game,Player,Score // 1,Ann,50 // 1,Bo,4 // 1,Cy,50 // 1,Di,4', 'Ann&Cy 50 > Bo&Di 4'],
  ['Game,Player,Result // 1,Ann,L // 1,Bo,W // 2,Ann,draw // 2,Bo,draw', 'Bo > Ann', 'Ann = Bo'],
  ['Game,Player,Winner // 1,Ann, // 1,Bo,x // 1,Cy,', 'Bo > Ann = Cy'],
  ['Game,Player,Place // 1,Ann,2nd // 1,Bo,3. // 1,Cy,1', 'Cy > Ann > Bo'],
  ['Game,Set,Team,Score // 1,2,Ann,50 // 1,2,Bo,3 // 1,1,Ann,50 // 1,1,Bo,4', 'Ann 100 > Bo 7'],
  [
    'Player,Opponent,Score // Ann,Bo,50 // Bo,Ann,3 // Ann,Bo,8 // Bo,Ann,50',
    'Ann 50 > Bo 3',
    'Bo 50 > Ann 8',
  ],
  ['Player,Opponent,Points for,Points against // Ann,Bo,50,3 // Bo,Ann,3,50', 'Ann 50 > Bo 3'],
  [
    'Player,Opponent,Points for,Points against // Ann,Bo,50,3 // Bo,Ann,50,8',
    'Ann 50 > Bo 3',
    'Bo 50 > Ann 8',
  ],
  [
    'Name,Partner,Opponent 1,Opponent 2,Result,Score // Ann,Bo,Cy,Di,Loss,50-3',
    'Cy&Di 50 > Ann&Bo 3',
  ],
])('a row for each player or side: %s', (text, ...expected) => {
  expect(read(file(text))).toEqual(expected);
});

test.each([
  [
    'Home,Away,Score // Ann,Bo,2026-10-06 // Ann,Bo,6-Oct // Ann,Bo,50',
    'scoreAsDate@2',
    'scoreAsDate@2',
    'badScores@2',
  ],
  [
    'Home,Away,Score // Ann,Bo,50-1-2 // Ann,Bo, // Ann,Bo,0-0',
    'listLengths@2',
    'unplayed',
    'unplayed',
  ],
  ['Home,Away,Score,Winner // Ann,Bo,50-1,Bo', 'wrongWinner@3'],
  [
    'Winner,Loser,Score // Ann,Bo,7 // Ann,Bo,31-44 // Ann,Bo,50-1',
    'badScores@2',
    'wrongPlaces',
    'add',
  ],
  [
    'Winner,Loser,Loser score // Ann,Bo,50 // Ann,, // Tie,Bo,',
    'badNumber@2',
    'missing@1',
    'noWinner@0',
  ],
  ['Players,Scores // Ann+Bo+Cy,50+1', 'listLengths@1'],
  ['Game,Name,Score // 1,Ann,50 // 1,Bo,#REF! // 1,Cy,3', 'fail', 'cellError@2', '^'],
  ['Game,Name,Score // 1,Ann,50 // 1,Bo, // 1,Cy,3', 'fail', 'missing@2', '^'],
  [
    'Game,Name,Score // 1,Ann,50 // 1,Bo,4 // 1,Ann,3',
    'fail',
    '^',
    'twiceInMatch@1 partnerDiffers@2',
  ],
  ['Game,Name,Score // 1,Ann,50 // 1,Bo,4 // 2,Cy,3', 'add', '^', 'sideCount'],
  ['Game,Name,Score // 1,Ann,50 // 1,Bo,4 // 1,Cy,50', 'severalReached', '^', '^'],
  [
    'Game,Name,Result // 1,Ann,W // 1,Bo,W // 2,Ann,L // 2,Bo,L',
    'fail',
    'twoWinners@2',
    'noWinner',
    '^',
  ],
  [
    'Table,Player,Partner,Points // 1,Ann,Bo,50 // 1,Bo,Ann,5 // 1,Cy,Di,6',
    'fail',
    'partnerDiffers@3',
    '^',
  ],
  [
    'Player,Opponent,Score,Against // A,B,50,3 // B,A,3,50 // A,C,50,1 // C,A,1,50 // B,C,50,7 // C,B,8,50',
    ...['add', '^', 'add', '^', 'opponentDiffers@3', '^'],
  ],
])('a match that cannot be read is left out whole: %s', (text, ...expected) => {
  expect(outcomes(new TestClub().plan(file(text)))).toEqual(expected);
});

test('a column for each player has the scores of those who played', () => {
  const text = file(
    'No.,Date,Ann,Bo,Cy & Di,Total // 1,2026-05-01,50,3,,53 // 2,2026-05-02,7,50,9,66',
  );
  expect(new TestClub().plan(text).layout.id).toBe('grid');
  expect(read(text, { kind: 'grid' })).toEqual(['Ann 50 > Bo 3', 'Bo 50 > Cy&Di 9 > Ann 7']);
});

test('rows that stand apart under one number are asked about', () => {
  const text = file('Game,Name,Score // 1,A,50 // 1,B,4 // 2,A,50 // 2,B,1 // 1,C,9 // 1,D,8');
  expect(questionsOf(new TestClub().plan(text))[0]).toBe('oneMatch');
  expect(read(text, { answers: new Map([['oneMatch 2', true]]) })[0]).toBe(
    'A 50 > C 9 > D 8 > B 4',
  );
});

test('the winner gets the target of the game that is chosen, or what the user says', () => {
  const text = file('Winner 1,Winner 2,Loser 1,Loser 2,Loser score // A,B,C,D,7');
  expect(new TestClub().plan(text).notes.winningScore).toBe(50);
  expect(read(text, { game: 'euchre' })).toEqual(['A&B 10 > C&D 7']);
  expect(read(text, { winningScore: 25 })).toEqual(['A&B 25 > C&D 7']);
  expect(read(file('Winner,Loser,Loser score // A,B,20'), { game: 'kocurme' })).toEqual([
    'A 28 > B 20',
  ]);
});

const SIDES = 'Side 1;Score 1;Side 2;Score 2';

test.each([
  ...['+', ' + ', '/', ' & ', '&', ' and ', ' ja ', ' et ', ' und ', ' と ', '＆', '、'].map(
    (mark) => [`Ann${mark}Bo;50;Cy;3`, 'Ann&Bo 50 > Cy 3'],
  ),
  ['佐藤と鈴木;50;さとう;3', '佐藤&鈴木 50 > さとう 3'],
  ['ジョン・スミス;50;Kim Ja Young;3', 'ジョン・スミス 50 > Kim Ja Young 3'],
  ['C++;50;Sandy Anderson;3', 'C++ 50 > Sandy Anderson 3'],
  ['Smith, Ann;50;Jones, Bo;3', 'Smith, Ann 50 > Jones, Bo 3'],
  ['Smith, Ann & Jones, Bo;50;Cy+Di;3', 'Smith, Ann&Jones, Bo 50 > Cy&Di 3'],
  ['Ann Li, Bo Yu;50;Cy, Di and Eve;3', 'Ann Li&Bo Yu 50 > Cy&Di&Eve 3'],
  ['A, B;50;C, D;3 // A, C;50;E, F;1', 'A&B 50 > C&D 3', 'A&C 50 > E&F 1'],
  ['A & B;50;C & D;3 // Smith, Ed;50;A;1', 'A&B 50 > C&D 3', 'Smith, Ed 50 > A 1'],
  ['Ann +1;50;1+2;3', 'Ann +1 50 > 1&2 3'],
  ['Ann, Bo;50;Cy+Di;3', 'Ann&Bo 50 > Cy&Di 3'],
  ['Ann, Bo;50;Cy;3 // Ann;50;Bo;1', 'Ann&Bo 50 > Cy 3', 'Ann 50 > Bo 1'],
  ['Ann, Bo;50;Cy, Di;3 // Ann, Cy;50;Bo, Di;1', 'Ann&Bo 50 > Cy&Di 3', 'Ann&Cy 50 > Bo&Di 1'],
  [
    'Smith, Ann;50;Smith, Bo;3 // Jones, Ann;50;Smith, Bo;1',
    'Smith, Ann 50 > Smith, Bo 3',
    'Jones, Ann 50 > Smith, Bo 1',
  ],
  // Mixed doubles: partners change, but each keeps to one side of the comma.
  ['Ann, Bo;50;Cy, Di;3 // Ann, Di;50;Cy, Bo;1', 'Ann&Bo 50 > Cy&Di 3', 'Ann&Di 50 > Cy&Bo 1'],
  ['Li, Ann;50;Yu, Bo;3 // Yu, Bo;50;Li, Ann;1', 'Li, Ann 50 > Yu, Bo 3', 'Yu, Bo 50 > Li, Ann 1'],
  ['Li, Ann;50;Li, Bo;3 // Yu, Ann;50;Yu, Bo;1', 'Li, Ann 50 > Li, Bo 3', 'Yu, Ann 50 > Yu, Bo 1'],
  [
    'de Wit, Mary Ann;50;Li, Bo;3 // King, Al, Jr.;50;Yu, Cy;1 // Fox, Di;50;Li, Bo;2',
    'de Wit, Mary Ann 50 > Li, Bo 3',
    'King, Al, Jr. 50 > Yu, Cy 1',
    'Fox, Di 50 > Li, Bo 2',
  ],
  [
    'Lee, Ann;50;Yu, Bo;3 // Fox, Lee;50;Li, Cy;1 // Ode, Di;50;Yu, Bo;2',
    'Lee, Ann 50 > Yu, Bo 3',
    'Fox, Lee 50 > Li, Cy 1',
    'Ode, Di 50 > Yu, Bo 2',
  ],
])('pairs: %s', (rows, ...expected) => {
  expect(read(file(`${SIDES} // ${rows}`))).toEqual(expected);
});

test('each way of writing a pair is shown, and can be changed', () => {
  const text = file(`${SIDES} // Smith, Ann;50;Bo;3 // AC/DC;50;Cy;1`);
  const { pairs } = new TestClub().plan(text);
  expect(pairs.map(({ example, isSeveral }) => [example, isSeveral])).toEqual([
    ['Smith, Ann', false],
    ['AC/DC', true],
  ]);
  const turned = new Map(pairs.map(({ key, isSeveral }) => [key, !isSeveral]));
  expect(read(text, { pairs: turned })).toEqual(['Smith&Ann 50 > Bo 3', 'AC/DC 50 > Cy 1']);
});

test.each([
  ['a member', 'Smith, Ann;50;Cy, Di;3', 'Smith, Ann'],
  ['a team’s list', 'Owls: Al, Bo;50;Cy Li, Di Yu;3', 'Al'],
])('a doubtful comma is asked about by itself, also after %s', (_, row, first) => {
  const club = new TestClub();
  club.import(lines('Name', '"Smith, Ann"'));
  const text = file(`${SIDES} // ${row}`);
  const asked = club.plan(text).pairs.filter(({ isDoubtful }) => isDoubtful);
  expect(asked.map(({ example }) => example)).toEqual([row.split(';')[2]]);
  const pairs = new Map(asked.map(({ key, isSeveral }) => [key, !isSeveral]));
  expect(club.plan(text, { pairs }).rows[0].result.names[0][0]).toBe(first);
});

test('a member’s name is one person, whatever it holds', () => {
  const club = new TestClub();
  club.import(lines('Name', 'Mum and Dad', 'A+B'));
  club.import(file(`${SIDES} // Mum and Dad;50;A+B;3`));
  expect(club.names).toEqual(['Mum and Dad', 'A+B']);
});

test.each([
  ['Kuka,Ketä,Omat,Toisen // Ann,Bo,50,3', undefined],
  ['Ann,50,Bo,3 // Bo,50,Cy,9', undefined],
  ['Date,Name,Score // 2026-05-01,Ann,50 // 2026-05-01,Bo,3', 'shape'],
  [`${FOUR},Winner // Ann,Bo,Cy,Di,Ann`, 'shape'],
  ['Winner,Loser,Ours,Theirs // Ann,Bo,50,3', 'unused'],
  ['Side 1,Side 1 partner,Side 2,Score 1,Score 2 // Ann,Bo,Cy,50,3', 'unused'],
  ['Name,Won,Lost // Ann,5,2 // Bo,3,4', 'shape'],
  ['When,Winner,Loser // 1 May,Ann,Bo', 'unused'],
  ['Sent,Held,Winner,Loser // 2026-05-03,2026-05-01,Ann,Bo', 'unused'],
  ['Winner,With,Loser // Ann,Bo,Cy // Bo,Cy,Ann', 'unused'],
  ['Winner,Loser,Score // Ann,Bo,7', 'unused'],
  ['Home,Away,Set 1,Set 2,Decider // Ann,Bo,6:1,4:6,3:10', 'unused'],
  ['Date,Ann,Bo // 2026-05-01,50,3', 'shape'],
  ['2 // Ann // Bo // 2 // Bo // Ann', undefined],
  ['Winner,Loser,Walkover // Ann,Bo,yes', 'unused'],
])('doubt holds the import up: %s', (text, code) => {
  const plan = new TestClub().plan(file(text));
  expect([plan.options?.doubt.code, plan.ready ?? false]).toEqual([code, false]);
});

test('columns that change nothing raise no question', () => {
  const text =
    'ID,Winner,Loser,Winner Elo,Served first,Notes // 1,A,B,1016,B,windy // 2,B,C,1001,B, // 3,C,A,999,A,';
  expect(read(file(text))).toEqual(['A > B', 'B > C', 'C > A']);
});

test('a shape that is picked gets the columns that plainly fit, and keeps a first row of results', () => {
  const text = file('Spring // 2026-05-01,Ann,50,Bo,3 // 2026-05-02,Bo,50,Cy,9');
  expect(read(text, { kind: 'matches' })).toEqual(['Ann 50 > Bo 3', 'Bo 50 > Cy 9']);
});

test('what was chosen is remembered for the same header, until that import is undone', () => {
  const club = new TestClub();
  const week = ['Kuka,Ketä,Toisen', '"A, B","C, D",3'];
  const columns = ['Side 2', 'Side 1', 'Score 2'];
  club.import(lines(...week), { kind: 'winners', columns, game: 'euchre' });
  const other = new TestClub();
  other.restore(club.backup());
  for (const phone of [club, other]) {
    const plan = phone.import(lines('KUKA;ketä;Toisen', 'A, B;C, D;3', 'A, C;B, D;9'));
    expect([plan.options.isRemembered, outcomes(plan)]).toEqual([true, ['known', 'add']]);
    expect(phone.rankings('euchre')[0].slice(0, 2)).toEqual([1, 'D']);
  }
  expect(club.plan(lines('Kuka,Ketä,Muu', 'A,B,3'))).toBe('unrecognised');
  club.undo();
  club.undo();
  expect(club.plan(lines(...week))).toBe('unrecognised');
});

test.each([
  ["'2026-02-10'", '2026-02-10'],
  ['“10.2.2026”', '2026-02-10'],
  ['"""2026-02-10"""', '2026-02-10'],
  ['2026-02-10_22-24-26', '2026-02-10 22:24:26'],
  ['10. Okt 2026', '2026-10-10'],
  ['1770724800', '2026-02-10 14:00:00'],
])('the date %s is %s', (cell, expected) => {
  const [row] = new TestClub().plan(lines('Date;Winner;Loser', `${cell};A;B`), {
    order: 'dmy',
  }).rows;
  expect(row.readings[0]).toBe(expected);
});

test('a date that is written once a day holds for the rows under it, unless the user says not', () => {
  const text = file('When,Winner,Loser // 2026-05-01,A,B // ,B,C // 2026-05-08,C,A // ,A,C');
  const days = (options) =>
    new TestClub().plan(text, options).rows.map(({ readings }) => readings[0]);
  expect(days()).toEqual(['2026-05-01', '2026-05-01', '2026-05-08', '2026-05-08']);
  expect(days({ fillsDates: false })).toEqual(['2026-05-01', undefined, '2026-05-08', undefined]);
});

test('MolkkyNotes: the most points win, over the sets of each file that is pasted', () => {
  const match = (date, ...sets) => [
    '"title:","Ann, Bo; Cy"',
    `"date:","${date}"`,
    '"goal:","50"',
    '"team1:","Ann","Bo"',
    '"team2:","Cy"',
    '',
    '"Team","Players","Points","Zeros","Penalties","","Hits"',
    ...sets,
  ];
  const text = lines(
    ...match(
      '2026-06-14--18-05',
      ...[
        '"team1","Ann; Bo","50","0","0","","12","12","12","12","2"',
        '"team2","Cy","48","1","0","","12"',
        '',
      ],
      ...['"team2","Cy","50","0","0","","X"', '"team1","Ann","0","3","0","","0","0","0","-2"', ''],
      ...['"team1","Ann; Bo","50","0","0","","9"', '"team2","Cy","45","0","1","","4"', ''],
    ),
    ...match(
      '2026-06-15--09-30',
      '"team2","Cy","0","3","0",""',
      '"team1","Ann; Bo","50","0","0",""',
    ),
  );
  expect(read(text)).toEqual(['Cy 143 > Ann&Bo 100', 'Ann&Bo 50 > Cy 0']);
  const club = new TestClub();
  club.import(text);
  expect(club.export().matches).toContain('2026-06-14,18:05:00');
  expect(club.plan(text).counts).toEqual({ imported: 0, skipped: 2, failed: 0 });
});

test.each([
  '1. Zoe // 2. Ilkka',
  'Zoe // Ilkka',
  '1 Zoe // Reserves: // 2 Ilkka',
  'No.\tName\tClub // 1.\tZoe\tEast // 2.\tIlkka\tEast',
  '1,Zoe,zoe@example.org // 2,Ilkka,ilkka@example.org',
  'Ilmoittautuneet // 1) Zoe // 2) Ilkka',
])('a pasted list of players has two people: %s', (text) => {
  const club = new TestClub();
  club.import(file(text));
  expect(club.names).toEqual(['Zoe', 'Ilkka']);
});
