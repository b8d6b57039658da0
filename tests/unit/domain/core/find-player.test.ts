import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formerNames, playerFinder, seatPlayers } from '../../../../src/domain/core/find-player.ts';
import { playerName } from '../../../../src/domain/core/player.ts';
import { byId, player, renamed } from '../../support/players.ts';

const then = (record, change) => ({
  ...record,
  events: [...record.events, { ...change, at: 900 }],
});
const merged = (record, into) => then(record, { type: 'merged', into });
const demo = (id, name) => ({ id, events: [{ ...player(id, name).events[0], demo: true }] });

const john = player('john', 'John');
const jon = merged(player('jon', 'Jon'), 'john');
const annie = renamed(player('annie', 'Anna'), 'Annie');
const [anna1, anna2] = [player('a1', 'Anna'), player('a2', 'anna')];

describe('a typed name', () => {
  test.each([
    ['in any case and spacing', [john], ' JOHN ', ['john by name']],
    ['but accents count', [anna1], 'Ánna', []],
    ['that was merged away', [john, jon], 'Jon', ['john by merge']],
    ['that was given up', [annie], 'Anna', ['annie by rename']],
    ['now, before one who had it', [annie, anna1], 'Anna', ['a1 by name']],
    ['of two people', [anna2, anna1], 'Anna', ['a1 by name', 'a2 by name']],
    ['of two records of one person', [merged(anna1, 'a2'), anna2], 'Anna', ['a2 by name']],
    ['of somebody deleted', [then(anna1, { type: 'deleted' })], 'Anna', []],
    ['merged into somebody deleted', [then(john, { type: 'deleted' }), jon], 'Jon', []],
    ['of a demo person', [demo('d', 'Anna')], 'Anna', ['d by name']],
    ['of a demo person and a real one', [demo('a0', 'Anna'), anna1], 'Anna', ['a1 by name']],
    [
      'with the archived last',
      [then(anna1, { type: 'archived' }), anna2],
      'Anna',
      ['a2 by name', 'a1 by name'],
    ],
  ])('%s', (_, players, typed, expected) => {
    const found = playerFinder(byId(...players))(typed);
    expect(found.map(({ player, by }) => `${player.id} by ${by}`)).toEqual(expected);
  });
});

test('former names leave out other spellings of the current one', () => {
  expect(formerNames([renamed(john, 'JOHN'), jon, annie], 'JOHN')).toEqual([
    'Jon',
    'Anna',
    'Annie',
  ]);
});

describe('seating', () => {
  function seat(players, ...seats) {
    let count = 0;
    const typed = seats.map((name) => (typeof name === 'string' ? { name } : name));
    return seatPlayers(byId(...players), typed, () => `new${++count}`, 500);
  }

  test.each([
    ['strangers get the ids that are handed in', [], ['Aino', 'Ben'], ['new1', 'new2']],
    ['a merged name is its person', [john, jon], ['Jon'], ['john']],
    ['unless they sit under their own', [john, jon], ['Jon', 'John'], ['new1', 'john']],
    ['or were picked', [john, jon], ['Jon', { name: 'John', id: 'john' }], ['new1', 'john']],
    ['a name that was given up is somebody new', [annie], ['Anna'], ['new1']],
    ['the other namesake', [anna1, anna2], ['Anna', { name: 'Anna', id: 'a1' }], ['a2', 'a1']],
    ['somebody else of a known name', [anna1], [{ name: 'Anna', id: 'other' }], ['other']],
  ])('%s', (_, players, seats, ids) => {
    const { value } = seat(players, ...seats);
    expect(value.ids).toEqual(ids);
    expect(value.created.map(({ id }) => id)).toEqual(ids.filter((id) => /new|other/.test(id)));
  });

  test('a new player has the typed name', () => {
    expect(seat([], 'Aino').value.created.map(playerName)).toEqual(['Aino']);
  });

  test('namesakes are never guessed between', () => {
    expect(seat([anna1, anna2], 'Anna')).toEqual({ ok: false, code: 'namesakes' });
  });

  test('nobody gets two seats', () => {
    const players = fc.subarray([john, jon, annie, anna1, anna2]);
    const names = fc.array(fc.constantFrom('John', 'Jon', 'Anna', 'Annie'), { maxLength: 5 });
    fc.assert(
      fc.property(players, names, (known, typed) => {
        const seated = seat(known, ...typed);
        if (seated.ok) expect(new Set(seated.value.ids).size).toBe(typed.length);
      }),
    );
  });
});
