import { expect, test } from 'vitest';
import { greeting } from '../../../src/cli/greeting.ts';

test.each([
  ['localhost', false],
  ['127.0.0.1', false],
  ['[::1]', false],
  ['0.0.0.0', true],
  ['clubhouse.test', true],
])('on %s, whether the command warns that offline use needs https: %s', (host, warns) => {
  expect(greeting(`http://${host}:5050/`).includes('needs https')).toBe(warns);
});
