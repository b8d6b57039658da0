import { expect, test } from 'vitest';
import { canonicalJson } from '../../../../src/domain/core/content.ts';
import { hashId } from '../../../../src/domain/core/ids.ts';
import { playerIdFor } from '../../../support/format-1-ids.ts';

// These values are in people's stored games. If one changes, fix the code and not the test.
test.each([
  ['', '33niihzj4ux45'],
  ['a', '2o0ongoiv4rrg'],
  ['Mölkky', '3rnvvu0my9azv'],
  ['🎯', '2oxqe10l0aqv2'],
])('%j hashes to %s', (text, id) => {
  expect(hashId(text)).toBe(id);
});

test.each([
  ['Anna', 0, '2aitfc2kihebf'],
  [' ANNA ', 0, '2aitfc2kihebf'],
  ['Anna', 1, 'odo8fdh784dy'],
  ['Chloe\u0301', 0, 'u0c9nlfcsgw6'],
  ['Strauß', 0, '1causiy3ughps'],
  ['Işık', 0, '15aqfvbk71bpd'],
])('in format 1 the player %j, at attempt %i, is %s', (name, attempt, id) => {
  expect(playerIdFor(name, attempt)).toBe(id);
});

test('the text that ids are made from sorts keys and keeps lists in order', () => {
  expect(canonicalJson({ b: [2, 1], a: { z: null, B: 'é' } })).toBe(
    '{"a":{"B":"é","z":null},"b":[2,1]}',
  );
});
