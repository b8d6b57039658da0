import { isolate } from './isolate.ts';

const inUse = new Map<string, object>();
const translated: Record<string, object> = {};

function isolated(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(isolated);
  return typeof value === 'string' ? isolate(value) : value;
}

/** Makes each sentence isolate the text that it is given, so that no translation can forget to. */
function isolating<Text extends object>(text: Text): Text {
  for (const [key, value] of Object.entries(text)) {
    if (typeof value === 'function') {
      Object.assign(text, { [key]: (...parts: unknown[]) => value(...parts.map(isolated)) });
    } else if (value && typeof value === 'object') isolating(value);
  }
  return text;
}

/**
 * Declares some English text, which a translation of the same name then overwrites. So a screen
 * imports its text like any other module, and loads no other screen's.
 */
export function dictionary<Text extends object>(name: string, english: Text): Text {
  inUse.set(name, english);
  return Object.assign(isolating(english), translated[name]);
}

export function translate(dictionaries: object): void {
  for (const [name, text] of Object.entries(dictionaries)) translated[name] = isolating(text);
  for (const [name, text] of inUse) Object.assign(text, translated[name]);
}
