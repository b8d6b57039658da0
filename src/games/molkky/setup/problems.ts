import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import { type MolkkyOptions, RANGES } from '../rules/options.ts';

const NUMBER_OPTIONS = [
  'target',
  'fallback',
  'missLimit',
  'roundLimit',
  'minuteLimit',
  'throwClock',
] as const;

export type NumberOption = (typeof NUMBER_OPTIONS)[number];

export interface OptionProblem {
  option: NumberOption | 'handicaps';
  message: string;
}

export function isHandicap(points: number, { target }: MolkkyOptions): boolean {
  return points >= 0 && points < target && Number.isInteger(points);
}

export function problemWith(options: MolkkyOptions): OptionProblem | null {
  for (const option of NUMBER_OPTIONS) {
    const [least, most] = RANGES[option];
    const value = options[option] ?? least;
    if (option === 'fallback' && value >= options.target) {
      return { option, message: t.fallbackTooHigh(options.target) };
    }
    if (!(value >= least && value <= most)) {
      return { option, message: t.outOfRange(t.numbers[option], least, most) };
    }
  }
  return (options.handicaps ?? []).every((points) => isHandicap(points, options))
    ? null
    : { option: 'handicaps', message: t.outOfRange(t.handicap, 0, options.target - 1) };
}
