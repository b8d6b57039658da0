import { canonicalJson } from './content.ts';
import { hashId } from './ids.ts';
import type { MatchEvent, MatchLog } from './match.ts';

/** When something was entered, and free text: a link leaves out the text that is not shown. */
const NOT_COMPARED = new Set(['at', 'taken', 'reason', 'names']);

/** Equal for what two phones entered alike. */
export function enteredContent(value: unknown): string {
  const text = JSON.stringify(value, (key, item) => (NOT_COMPARED.has(key) ? undefined : item));
  return canonicalJson(JSON.parse(text));
}

export function eventKey(event: MatchEvent): string {
  if (event.type !== 'started') return enteredContent(event);
  const { playedAt: _playedAt, sequence: _sequence, ...setup } = event.setup;
  return enteredContent({ ...event, setup });
}

/** So that a long log is not hashed again for each event that is added to it. */
const hashes = new WeakMap<MatchEvent, { before: string; after: string }>();

/** A running hash of a whole log, times and text included. That of no events is empty. */
export function logHash(events: MatchLog): string {
  let hash = '';
  for (const event of events) {
    let known = hashes.get(event);
    if (known?.before !== hash) {
      known = { before: hash, after: hashId(hash + canonicalJson(event)) };
      hashes.set(event, known);
    }
    hash = known.after;
  }
  return hash;
}
