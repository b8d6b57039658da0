import { newRecord } from '../../../src/domain/core/record.ts';
import { decidePractice, foldAttempt } from '../../../src/games/molkky/rules/practice/run.ts';

/** 13 June 2026, at noon in UTC. */
export const NOON = 1_781_352_000;

export const FIFTY = { type: 'fifty' };

/** Throws a line such as "12 0 undo 5". */
export function throwOn(attempt, line, at = NOON) {
  return (line.match(/\S+/g) ?? []).reduce((before, word) => {
    const command = word === 'undo' ? { type: 'undo' } : { type: 'throw', points: Number(word) };
    const decided = decidePractice(foldAttempt(before), command, at);
    if (!decided.ok) throw new Error(decided.code);
    return decided.value;
  }, attempt);
}

export function attempt(id, drill, line, { at = NOON, ...start } = {}) {
  const created = { type: 'created', game: 'molkky', drill, sequence: 0, ...start };
  return throwOn(newRecord(id, created, at), line, at);
}

export const run = (drill, line) => foldAttempt(attempt('p', drill, line));
