import { dequal } from 'dequal';
import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import type { MolkkyOptions } from '../rules/options.ts';
import { PRESETS, type PresetName } from '../rules/presets.ts';
import { formatName } from '../ui/format-name.ts';
import type { SavedRules } from './saved-rules.ts';

export interface NamedRules extends SavedRules {
  detail: string;
  saved: boolean;
}

export function describeOptions(options: MolkkyOptions): string {
  const { target, fallback, missLimit, roundLimit, minuteLimit, throwClock } = options;
  const parts = [
    formatName(options),
    options.match?.type !== 'molkkout' && t.scoring(target, fallback, missLimit),
    options.competition && t.competitionShort,
    options.playOn && t.playOnShort,
    roundLimit && t.rounds(roundLimit),
    minuteLimit && t.minutes(minuteLimit),
    throwClock && t.secondsAThrow(throwClock),
    options.tieBreak && t.tieBreakShort,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The presets, then the user's own. */
export function allNamedRules(saved: readonly SavedRules[]): NamedRules[] {
  const presets = (Object.keys(PRESETS) as PresetName[]).map((preset) => ({
    ...t.presets[preset],
    options: PRESETS[preset],
    saved: false,
  }));
  const own = saved.map((rules) => ({
    ...rules,
    detail: describeOptions(rules.options),
    saved: true,
  }));
  return [...presets, ...own];
}

export function findNamed(
  saved: readonly SavedRules[],
  options: MolkkyOptions,
): NamedRules | undefined {
  return allNamedRules(saved).find((rules) => dequal(rules.options, options));
}
