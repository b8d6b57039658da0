import * as v from 'valibot';
import { canonicalJson, compareText } from '../core/content.ts';
import type { RulesLookup } from '../core/game.ts';
import { nameKey } from '../core/names.ts';
import type { Seconds } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { timeSchema } from '../core/schemas.ts';
import type { Unreadable } from '../records/version.ts';

/** A game's options under a name of the user's own. */
export interface NamedOptions {
  name: string;
  /** Checked by the game when it offers them. Null once forgotten, so that no backup revives them. */
  options: unknown;
  at: Seconds;
}

export type SavedGameRules = NamedOptions & { game: string };

/** Those that were saved before they carried a time are the oldest. */
const fields = { name: v.string(), options: v.unknown(), at: v.optional(timeSchema, 0) };
const storedSchema = v.object(fields);
const backedUpSchema = v.object({ game: v.string(), ...fields });

export function parseNamedOptions(raw: unknown): NamedOptions | null {
  const parsed = v.safeParse(storedSchema, raw);
  return parsed.success ? parsed.output : null;
}

export function parseSavedRules(
  raw: unknown,
  rulesFor: RulesLookup,
): Result<SavedGameRules, Unreadable> {
  const parsed = v.safeParse(backedUpSchema, raw);
  if (!parsed.success) return refuse('damaged');
  return rulesFor(parsed.output.game) ? ok(parsed.output) : refuse('newer');
}

function byTime(a: NamedOptions, b: NamedOptions): number {
  return a.at - b.at || compareText(canonicalJson(a), canonicalJson(b));
}

/** For each name the latest, oldest first. The order of the input does not matter. */
export function mergeNamedOptions(all: readonly NamedOptions[]): NamedOptions[] {
  const byName = new Map(all.toSorted(byTime).map((one) => [nameKey(one.name), one]));
  return [...byName.values()].sort(byTime);
}
