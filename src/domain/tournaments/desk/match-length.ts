import type { MatchFormat } from '../../core/match-format.ts';
import type { Seconds } from '../../core/record.ts';
import { type DeskSettings, MINUTE } from './settings.ts';

/** For a game that gives no estimate. */
const USUAL_MINUTES = 20;

/** With the time to change over. Each side beyond two takes its own turns. */
export function usualMinutes({ minutes = USUAL_MINUTES }: MatchFormat, sides: number): number {
  return Math.round((minutes * sides) / 2);
}

/** The organiser's length is that of a match of the first stage. Others differ as their rules do. */
export function matchLength(
  { matchMinutes }: DeskSettings,
  usual: number,
  usualAtFirst: number,
): Seconds {
  return Math.max(1, Math.round((usual * (matchMinutes ?? usualAtFirst)) / usualAtFirst)) * MINUTE;
}
