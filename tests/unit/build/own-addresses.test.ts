import { expect, test } from 'vitest';
import { ownAddresses } from '../../../src/build/own-addresses.ts';
import { ROUTES } from '../../../src/platform/routes.ts';

test.each([
  ['/', '/', true],
  ['/', '/?game=euchre', true],
  ['/', '/index.html', true],
  ['/', '/history/', true],
  ['/', '/history/past/k3x9', true],
  ['/', '/game/100%', true],
  ['/', '/club', true],
  ['/', '/club/players/k3x9?game=a/b', true],
  ['/', '/blog/', false],
  ['/', '/blog/?from=/history', false],
  ['/', '/blog/history', false],
  ['/', '/clubhouse', false],
  ['/', '/history/1996', false],
  ['/', '/game/', false],
  ['/', '/index-html', false],
  ['/a.b/', '/a.b/', true],
  ['/a.b/', '/a.b/settings', true],
  ['/a.b/', '/a-b/settings', false],
  ['/a.b/', '/a.b/minutes.pdf', false],
])('under %s, whether %s is an address of Fifty’s: %s', (base, address, own) => {
  expect(ownAddresses(base, ROUTES).test(address)).toBe(own);
});
