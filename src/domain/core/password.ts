export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const RULES = {
  length: (password: string): boolean => [...password].length >= PASSWORD_LENGTH.min,
  upper: (password: string): boolean => /\p{Lu}/u.test(password),
  lower: (password: string): boolean => /\p{Ll}/u.test(password),
  digit: (password: string): boolean => /\p{Nd}/u.test(password),
  sign: (password: string): boolean => /[^\p{Lu}\p{Ll}\p{Nd}\p{M}]/u.test(password),
};

export type PasswordRule = keyof typeof RULES;

export const PASSWORD_RULES = Object.keys(RULES) as PasswordRule[];

export function brokenRules(password: string): PasswordRule[] {
  return PASSWORD_RULES.filter((rule) => !RULES[rule](password));
}
