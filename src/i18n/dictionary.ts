const inUse = new Map<string, object>();
const translated: Record<string, object> = {};

/**
 * Declares some English text, which a translation of the same name then overwrites. So a screen
 * imports its text like any other module, and loads no other screen's.
 */
export function dictionary<Text extends object>(name: string, english: Text): Text {
  inUse.set(name, english);
  return Object.assign(english, translated[name]);
}

export function translate(dictionaries: object): void {
  Object.assign(translated, dictionaries);
  for (const [name, text] of inUse) Object.assign(text, translated[name]);
}
