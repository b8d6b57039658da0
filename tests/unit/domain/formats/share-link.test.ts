import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldMatch } from '../../../../src/domain/core/fold.ts';
import { LIMITS } from '../../../../src/domain/core/limits.ts';
import { append } from '../../../../src/domain/core/match.ts';
import { packLogs, unpackLogs } from '../../../../src/domain/formats/packed-logs.ts';
import {
  fragmentIn,
  makeFragment,
  parseFragment,
  withChecksum,
} from '../../../../src/domain/formats/share-link.ts';
import { someRecords } from '../../../../src/domain/records/kinds.ts';
import { FORMAT_VERSION } from '../../../../src/domain/records/version.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import { deflate } from '../../../../src/platform/compression.ts';
import { fragmentOf, MIDSUMMER, randomDay } from '../../../support/days.ts';
import { withUncoercibles } from '../../support/arbitraries.ts';

const FOUR = ['Aino', 'Benjamin', 'Chloé', '大輔'];
const parse = (fragment) =>
  parseFragment(fragment, deflate, (game) => (game === 'molkky' ? rules : undefined));
const problemOf = async (fragment) => (await parse(fragment)).code;
const sealText = async (text) => withChecksum(await deflate.compress(text));
const repeating = (template, times) =>
  `{"players":0,"ids":["a"],"lengths":[${times}],"templates":[${template}],"order":"0","columns":"0"}`;

const day = randomDay({ names: FOUR, games: 2 });
const fragment = await fragmentOf(day);
const payload = (await deflate.expand(fragment.split('.')[2], LIMITS.linkBytes)).value;

describe('a link', () => {
  test.each([1, 2, 3, 4, 5])(
    'holds ten games of 40 throws in 2,000 characters, with a tenth to spare (day %i)',
    async (seed) => {
      const packed = await fragmentOf(randomDay({ names: FOUR, games: 10, throws: 40, seed }));
      expect(
        `https://a-long-account-name.github.io/fifty/shared#${packed}`.length,
      ).toBeLessThanOrEqual(1800);
    },
  );

  test('keeps a result that has places and no scores', async () => {
    const outcome = { places: [2, 1, 3, 3], scores: [] };
    const [{ id, events }] = day.matches;
    const match = append(
      { id, events: events.slice(0, 1) },
      [{ type: 'recorded', outcome }],
      MIDSUMMER,
    );
    const { value } = await parse(await fragmentOf({ ...day, matches: [match] }));
    expect(foldMatch(rules, value.match[0]).outcome).toEqual(outcome);
  });

  test('gives back exactly what went in', async () => {
    const names = fc.uniqueArray(fc.string({ unit: 'grapheme', maxLength: 8 }), {
      minLength: 2,
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(
        names,
        fc.nat(),
        fc.nat(30),
        fc.string({ unit: 'binary' }),
        async (texts, seed, count, reason) => {
          const records = randomDay({
            names: texts.map((text, index) => `${index}${text}`),
            games: 2,
            seed,
            throws: count % 9,
          });
          const entry = { type: 'penalised', side: 1, set: 0, keepScore: false, reason };
          const [first, second] = records.matches;
          // Earlier than the event before it, as after a clock was put back.
          const events = [
            { type: 'entered', entry },
            { type: 'retracted', target: first.events.length },
            { type: 'abandoned' },
          ];
          records.matches = [append(first, events, MIDSUMMER - count), second];
          expect(await parse(await fragmentOf(records))).toEqual({
            ok: true,
            value: someRecords({ player: records.players, match: records.matches }),
          });
        },
      ),
      { numRuns: 60 },
    );
  });

  test('packs the events of any game: fractions, huge numbers, nesting and ids', () => {
    const ids = ['a', '0', '1'];
    const value = fc.oneof(
      fc.jsonValue(),
      fc.maxSafeInteger(),
      fc.integer({ min: -2, max: 2 }),
      fc.array(fc.constantFrom(...ids)),
    );
    const event = fc.record({ at: fc.nat(), value }, { noNullPrototype: true });
    const throughJson = (data) => JSON.parse(JSON.stringify(data));
    fc.assert(
      fc.property(fc.tuple(...ids.map(() => fc.array(event))), (lists) => {
        const logs = throughJson(lists.map((events, index) => ({ id: ids[index], events })));
        const { packed, size } = packLogs(logs);
        expect(unpackLogs(throughJson(packed), size)).toEqual({ ok: true, value: logs });
      }),
    );
  });

  test('is not made when the receiver would have to refuse it', async () => {
    const { players, matches } = randomDay({ names: FOUR, games: 1, throws: 30 });
    const many = Array.from({ length: 600 }, (_, index) => ({ ...matches[0], id: `m${index}` }));
    expect(await makeFragment({ player: players, match: many }, deflate)).toEqual({
      ok: false,
      code: 'tooLarge',
    });
  });
});

describe('a bad link is refused with its cause', () => {
  test('cut off at any length', async () => {
    for (let length = 0; length < fragment.length; length += 1) {
      expect([length, await problemOf(fragment.slice(0, length))]).toEqual([length, 'cutOff']);
    }
    expect(await problemOf(`${fragment.slice(0, 80)}…`)).toBe('cutOff');
    expect(await problemOf(`${fragment.slice(0, 80)}...`)).toBe('cutOff');
  });

  test('a character changed, dropped or added anywhere in the data', async () => {
    const position = fc.integer({ min: 6, max: fragment.length - 9 });
    const letter = fc.constantFrom(...'Az09-_!%+', '');
    await fc.assert(
      fc.asyncProperty(position, fc.nat(1), letter, async (at, removed, added) => {
        const changed = fragment.slice(0, at) + added + fragment.slice(at + removed);
        fc.pre(changed !== fragment);
        expect(await problemOf(changed)).toBe('altered');
      }),
    );
  });

  test.each([
    ['a later format', () => withChecksum('anything', FORMAT_VERSION + 1), 'newer'],
    ['an unknown game', () => sealText(payload.replace('"molkky"', '"boules"')), 'newer'],
    ['an unknown event', () => sealText(payload.replace('"thrown"', '"bounced"')), 'newer'],
    [
      'an unknown option',
      () => sealText(payload.replace('"target"', '"wind":true,"target"')),
      'newer',
    ],
    ['no games', () => fragmentOf({ players: day.players, matches: [] }), 'altered'],
    [
      'one game twice',
      () => fragmentOf({ players: [], matches: [day.matches[0], day.matches[0]] }),
      'altered',
    ],
    ['data that is not compressed', () => withChecksum('bm90aGluZw'), 'altered'],
    ['text that is not JSON', () => sealText('hello'), 'altered'],
    [
      'endless nesting',
      () => sealText(repeating(`{"at":0,"a":${'['.repeat(2e5)}${']'.repeat(2e5)}}`, 1)),
      'altered',
    ],
    ['some other fragment', () => 'top', 'notALink'],
    [
      'a small link that expands without end',
      () => sealText(' '.repeat(20 * LIMITS.linkBytes)),
      'tooLarge',
    ],
    [
      'one large shape used many times',
      () => sealText(repeating(`{"at":0,"type":"${'x'.repeat(5e5)}"}`, 5000)),
      'tooLarge',
    ],
    ['one small shape used without end', () => sealText(repeating('{"at":0}', 1e15)), 'tooLarge'],
  ])('%s', async (_name, make, code) => {
    expect(await problemOf(await make())).toBe(code);
  });

  test('an object that cannot be coerced, anywhere in the data', async () => {
    for (const data of withUncoercibles(JSON.parse(payload))) {
      expect(await problemOf(await sealText(JSON.stringify(data)))).toMatch(/^(altered|newer)$/);
    }
  });

  test('a forged link with a valid check is either refused or can be played', async () => {
    const tokens = payload.match(/"[a-z]\w*"|\d{1,2}|./gi);
    const junk = fc.constantFrom(
      '-1',
      '1.5',
      '13',
      '24',
      '1e99',
      'null',
      '""',
      '[]',
      '{}',
      '"__proto__"',
      'c',
      ';',
      '0',
      '1',
    );
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.nat(tokens.length - 1), junk, async (at, token) => {
        const parsed = await parse(await sealText(tokens.with(at, token).join('')));
        outcomes.add(parsed.ok);
        for (const match of parsed.value?.match ?? []) {
          expect(
            foldMatch(rules, match).outcome.scores.every((score) => score >= 0 && score <= 50),
          ).toBe(true);
        }
      }),
      { numRuns: 500 },
    );
    expect(outcomes).toEqual(new Set([true, false]));
  });
});

describe('pasted text', () => {
  const link = `https://example.org/fifty/shared#${fragment}`;
  test.each([
    ['the link alone', link],
    ['a message around it', `Game #1 to 3.5! ${link} see you at 6.`],
    ['wrapped over lines', link.replace(/.{60}/g, '$&\r\n')],
    ['in brackets', `<${link}>.`],
    ['the address of a replay', link.replace('#', '?game=abc#')],
    ['with its # escaped', link.replace('#', '%23')],
    ['the fragment alone', ` #${fragment}`],
  ])('%s', (_name, pasted) => {
    expect(fragmentIn(pasted)).toBe(fragment);
  });

  test.each(['', 'hello', 'https://example.org/history#top'])('"%s" holds no link', (pasted) => {
    expect(fragmentIn(pasted)).toBeNull();
  });
});
