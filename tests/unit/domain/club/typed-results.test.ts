import { expect, test } from 'vitest';
import { checkDraft, draftOf, resized } from '../../../../src/domain/club/result-draft.ts';
import { editsFor } from '../../../../src/domain/club/result-edit.ts';
import { CORRECTION_WINDOW, isLateEdit, isTypedIn } from '../../../../src/domain/club/revisions.ts';
import { summarise } from '../../../../src/domain/club/summary.ts';
import { PAIRS, SINGLES } from '../../support/club.ts';
import { A_WINS, logged, newGame, play, playOn } from '../../support/molkky.ts';

/** Such as "Aino:50,40 Ben+Cai:30,50". */
function draft(line, places = null) {
  const sides = line.split(' ').map((word) => {
    const [names, scores] = word.split(':');
    return { seats: names.split('+').map((name) => ({ name })), scores: scores.split(',') };
  });
  return { sides, places };
}

test.each([
  ['A:50 B:31', null, { places: [1, 2], scores: [50, 31] }],
  ['A:20 B:50 C:20', null, { places: [2, 1, 2], scores: [20, 50, 20] }],
  ['A:５０ B:0', null, { places: [1, 2], scores: [50, 0] }],
  ['A:40 B:12', [2, 1], { places: [2, 1], scores: [40, 12] }],
  ['A:50 B:1 C:1', [1, 3, 3], { places: [1, 2, 2] }],
  ['A:50,0,50 B:49,50,49', null, { places: [1, 2], scores: [100, 148] }],
  ['A:50,20 B:30,50', null, { places: [2, 1], scores: [70, 80] }],
])('%s with places %j', (line, places, outcome) => {
  const { value } = checkDraft(draft(line, places), SINGLES);
  expect(value.outcome).toMatchObject(outcome);
  expect(checkDraft(draftOf(value.sides, value.outcome), SINGLES).value).toEqual(value);
});

test.each([
  ['A:50 :31', { code: 'empty', side: 1, seat: 0 }],
  ['A+B:50 C+a:31', { code: 'duplicate', side: 1, seat: 1 }],
  [`${'x'.repeat(41)}:50 B:31`, { code: 'tooLong', side: 0 }],
  ['A:50 B:', { code: 'badScore', side: 1, set: 0 }],
  ['A:50,-1 B:1,50', { code: 'badScore', side: 0, set: 1 }],
  ['A:4.5 B:1', { code: 'badScore' }],
  ['A:1e2 B:1', { code: 'badScore' }],
  ['A:201 B:1', { code: 'badScore' }],
  ['A:50 B:50', { code: 'tie' }],
])('%s is refused', (line, problem) => {
  expect(checkDraft(draft(line), SINGLES)).toMatchObject({ ok: false, ...problem });
});

test('a game that has ties takes one', () => {
  expect(checkDraft(draft('A+B:7 C+D:7'), PAIRS).value.outcome.places).toEqual([1, 1]);
});

test('a side may leave a seat empty, unless its game needs them all', () => {
  const uneven = draft('A+B:10 +C:7');
  expect(checkDraft(uneven, SINGLES).value.sides[1]).toEqual([{ name: 'C' }]);
  expect(checkDraft(uneven, PAIRS)).toMatchObject({ code: 'empty', side: 1, seat: 0 });
});

test.each([
  ['A:50 B:3', null, { sides: 3 }, 'A:50 B:3 :', null],
  ['A:50 B:3', null, { players: 2, sets: 2 }, 'A+:50, B+:3,', null],
  ['A:50 B:3 C:9', [1, 3, 2], { sides: 2 }, 'A:50 B:3', [1, 2]],
])('%s with places %j, resized to %j', (line, places, counts, after, placesAfter) => {
  expect(resized(draft(line, places), counts)).toEqual(draft(after, placesAfter));
});

const outcome = { places: [1, 2], scores: [50, 31] };
const typedIn = logged(newGame(), [{ type: 'recorded', outcome }]);
const asEntered = ({ setup, outcome, rated }) => ({ ...setup, outcome, rated });
const edit = (view, changes) => logged(view, editsFor(view, { ...asEntered(view), ...changes }));

test('a form that is saved as it was opened logs nothing', () => {
  for (const view of [typedIn, play(A_WINS)]) expect(editsFor(view, asEntered(view))).toEqual([]);
});

test('an edit is one revision, which says what changed', () => {
  const turned = { places: [2, 1], scores: [31, 50] };
  const { revisions, places } = summarise(edit(typedIn, { outcome: turned, playedAt: 5 }));
  expect(places).toEqual([2, 1]);
  expect(revisions).toMatchObject([
    { type: 'edited', aspects: ['scores', 'places', 'date'], scoresBefore: [50, 31] },
  ]);
});

test('only what is done after the end is a revision', () => {
  const ended = play(`5 U ${A_WINS}`);
  const types = (view) => summarise(view).revisions.map(({ type }) => type);
  expect(types(ended)).toEqual([]);
  expect(types(playOn(ended, '#2=3 U U'))).toEqual(['edited', 'edited', 'reopened']);
  expect(types(logged(ended, [{ type: 'deleted' }, { type: 'restored' }]))).toEqual([
    'deleted',
    'restored',
  ]);
});

test('an edit is late after five minutes, and editing does not renew them', () => {
  const { at } = typedIn.match.events.at(-1);
  const edited = edit(typedIn, { outcome: { ...outcome, scores: [50, 32] } });
  expect(isLateEdit(typedIn, at + CORRECTION_WINDOW - 10)).toBe(false);
  expect(isLateEdit(edited, at + CORRECTION_WINDOW + 1)).toBe(true);
  expect(isLateEdit(play('5'), at + 10 * CORRECTION_WINDOW)).toBe(false);
});

test.each([
  ['rated', typedIn],
  ['unrated', edit(typedIn, { rated: false })],
  ['playing', play('5')],
  ['abandoned', play('5 quit')],
  ['forfeited', logged(play('5'), [{ type: 'forfeited', sides: [0] }])],
  ['deleted', logged(typedIn, [{ type: 'deleted' }])],
])('a match stands as %s', (standing, view) => {
  expect(summarise(view).standing).toBe(standing);
});

test('a played game whose result was edited still has its throws', () => {
  expect(isTypedIn(typedIn)).toBe(true);
  expect(isTypedIn(edit(play(A_WINS), { outcome }))).toBe(false);
});
