import { once } from 'es-toolkit';
import { LIMITS } from './limits.ts';
import { ok, type Result, refuse } from './result.ts';

export type NameProblem = 'empty' | 'tooLong' | 'duplicate';

/** One character can carry any number of combining marks, so the raw length is capped too. */
export const MAX_NAME_CODE_UNITS = 1_000;

const CONTROLS = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** Most names are like this, and a club has too many to give each the full Unicode treatment. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

const segmenter = once(() => new Intl.Segmenter());

/** Characters as people count them: a flag or a family emoji is one. */
export function characters(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  return Array.from(segmenter().segment(text), ({ segment }) => segment);
}

/** Chinese, Japanese and Korean signs and emoji take the room of two letters. */
const WIDE = /[\u1100-\u11ff\u2e80-\ud7af\uff00-\uff60\u{1f300}-\u{3ffff}]/gu;

export const lettersIn = (name: string): number => name.replace(WIDE, 'nn').length;

export function cleanName(typed: string): string {
  return typed.replace(/\s/g, ' ').replace(CONTROLS, '').replace(/ +/g, ' ').trim().normalize();
}

/** Equal for two spellings of one name. Case and spacing do not count; accents do. */
export function nameKey(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  // Going through upper case folds ß to ss. It would also turn ı into i, another letter.
  return cleanName(name)
    .replace(/[^ı]+/g, (run) => run.toLowerCase().toUpperCase().toLowerCase())
    .normalize();
}

export function checkName(typed: string, taken: readonly string[]): Result<string, NameProblem> {
  const name = cleanName(typed);
  if (!VISIBLE.test(name)) return refuse('empty');
  if (name.length > MAX_NAME_CODE_UNITS || characters(name).length > LIMITS.nameLength) {
    return refuse('tooLong');
  }
  const key = nameKey(name);
  return taken.some((other) => nameKey(other) === key) ? refuse('duplicate') : ok(name);
}

/** Such as "Anna (2)", for the second of two people of one name. */
export function labelOf({ name, namesake }: { name: string; namesake?: number }): string {
  return namesake ? `${name} (${namesake})` : name;
}

export function initials(name: string): string {
  const words = name.replace(CONTROLS, '').split(' ');
  const [first = '', second = ''] = characters(words[0] ?? '');
  if (words.length > 1)
    return first + (characters(words.at(-1)?.replace(/^\(/, '') ?? '')[0] ?? '');
  // Two wide characters (kanji, emoji) do not fit in an avatar.
  return /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u.test(first) ? first + second : first;
}

/** Names that begin alike for fewer characters can be told apart however they are cut. */
const ALIKE = 3;

/** A name split where it first differs from the most similar other. Null if none begins like it. */
export function splitAtDifference(name: string, all: readonly string[]): [string, string] | null {
  const own = characters(name);
  const shared = all.map((other) => {
    const theirs = characters(other);
    return other === name ? 0 : own.findIndex((letter, at) => letter !== theirs[at]);
  });
  // One that is the start of another has no difference to show, and is the shorter.
  const at = Math.max(...shared);
  return at < ALIKE ? null : [own.slice(0, at).join(''), own.slice(at).join('')];
}

/** The names in a typed list such as "Ann, Bob, Cy". None if it holds fewer than two. */
export function listedNames(typed: string): string[] {
  const names = typed
    .split(/[,;、，]/)
    .map(cleanName)
    .filter((name) => VISIBLE.test(name));
  return names.length > 1 ? names : [];
}
