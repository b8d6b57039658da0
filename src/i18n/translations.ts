import { isolate } from './isolate.ts';

const translations = new Map<string, object>();
const listeners = new Map<string, (translated: object) => void>();

function isolated(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(isolated);
  return typeof value === 'string' ? isolate(value) : value;
}

/** A copy in which each sentence isolates the text that it is given, so that none can forget to. */
function isolating<Text>(text: Text): Text {
  if (typeof text === 'function')
    return ((...parts: unknown[]) => text(...parts.map(isolated))) as Text;
  if (Array.isArray(text)) return text.map(isolating) as Text;
  if (!text || typeof text !== 'object') return text;
  const entries = Object.entries(text).map(([key, value]) => [key, isolating(value)]);
  return Object.fromEntries(entries);
}

/** An area's text as things stand. `onTranslated` gets its translation, if that arrives later. */
export function textOf<Text extends object>(
  area: string,
  english: Text,
  onTranslated: (translated: Text) => void,
): Text {
  listeners.set(area, onTranslated as (translated: object) => void);
  return (translations.get(area) as Text | undefined) ?? isolating(english);
}

export function setTranslation(area: string, text: object): void {
  const translated = isolating(text);
  translations.set(area, translated);
  listeners.get(area)?.(translated);
}
