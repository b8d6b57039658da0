import { afterAll, expect, test, vi } from 'vitest';
import { makeDateTime, parseDateTime } from '../../../src/screens/club/results/date-time.ts';

vi.stubEnv('TZ', 'Europe/Helsinki');
afterAll(() => vi.unstubAllEnvs());

const NOW = Date.parse('2026-06-14T12:00:30+03:00') / 1000;

test.each([
  ['2026-06-15', '09:00', 'future'],
  ['2026-06-14', '12:01', 'futureTime'],
  ['2026-03-29', '03:30', 'skippedTime'],
  ['2026-02-30', '12:00', 'badDate'],
  ['20260-01-01', '12:00', 'badDate'],
  ['2026-06-13', '', 'badDate'],
])('%s at %s is refused: %s', (date, time, code) => {
  expect(parseDateTime({ date, time }, NOW)).toEqual({ ok: false, code });
});

test.each([
  ['2026-06-14', '12:00'],
  ['2026-06-13', '23:59'],
  ['2025-10-26', '03:30'],
])('%s at %s is saved as it is shown', (date, time) => {
  expect(makeDateTime(parseDateTime({ date, time }, NOW).value)).toEqual({ date, time });
});
