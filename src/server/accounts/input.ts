import type { Context } from 'hono';
import * as v from 'valibot';
import { API_PROBLEMS, type ApiProblem } from '../../domain/core/api.ts';
import { checkName, cleanName } from '../../domain/core/names.ts';
import { brokenRules, PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { firstKnown, type Language } from '../../i18n/language.ts';
import { Problem } from '../problem.ts';

// Each message is the code of the refusal.

export const name = v.pipe(
  v.string(),
  v.check((typed) => checkName(typed, []).ok, 'INVALID_NAME'),
  v.transform(cleanName),
);

export const email = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.maxLength(254, 'INVALID_EMAIL'),
  v.rfcEmail('INVALID_EMAIL'),
  // A comma or a slash is legal in an address, but not to every program that it passes through.
  // better-auth's login also refuses an apostrophe just before the @.
  v.regex(/^[\w'+-]+(\.[\w'+-]+)*(?<!')@.+\.[a-z]{2,}$/, 'INVALID_EMAIL'),
);

export const password = v.pipe(v.string(), v.maxLength(PASSWORD_LENGTH.max, 'PASSWORD_TOO_LONG'));

export const newPassword = v.pipe(
  password,
  v.check((typed) => brokenRules(typed).length === 0, 'WEAK_PASSWORD'),
);

export const token = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/, 'INVALID_TOKEN'));

/** The request's JSON, with these fields and no others. */
export async function bodyOf<Entries extends v.ObjectEntries>(
  { req }: Context,
  entries: Entries,
): Promise<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const sent: unknown = await req.json().catch(() => undefined);
  const parsed = v.safeParse(v.object(entries), sent, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [{ message }] = parsed.issues;
  throw new Problem(message in API_PROBLEMS ? (message as ApiProblem) : 'BAD_REQUEST');
}

/** The app sends the language that it shows. */
export function languageOf({ req }: Context): Language {
  const ranges = (req.header('Accept-Language') ?? '').split(',');
  return firstKnown(ranges.map((range) => range.replace(/;.*/, '').trim().toLowerCase()));
}
