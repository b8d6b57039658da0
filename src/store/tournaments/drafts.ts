import * as v from 'valibot';
import type { EntrantDraft } from '../../domain/tournaments/entrant-draft.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';

/** What was typed into a form and not yet sent. It stays on the device. */
export interface SavedForm {
  entrants: EntrantDraft;
  /** The form's other fields, which it checks itself. */
  fields?: unknown;
}

const NAME = `${SPACE}tournament-forms`;
const MOST_KEPT = 5;

const formSchema = v.object({
  entrants: v.object({
    text: v.string(),
    picked: v.array(v.object({ name: v.nullable(v.string()), players: v.array(v.string()) })),
    people: v.array(v.tuple([v.string(), v.string()])),
    guests: v.exactOptional(v.array(v.string())),
    reading: v.exactOptional(
      v.object({
        header: v.exactOptional(v.string()),
        columns: v.exactOptional(v.array(v.nullable(v.string()))),
        pairs: v.exactOptional(v.array(v.tuple([v.string(), v.boolean()]))),
      }),
    ),
  }),
  fields: v.optional(v.unknown()),
});
const formsSchema = v.fallback(v.array(v.tuple([v.string(), formSchema])), []);

function keptForms(): [string, SavedForm][] {
  return v.parse(formsSchema, readStoredPreference(NAME));
}

export function savedForm(key: string): SavedForm | undefined {
  return keptForms().find(([other]) => other === key)?.[1];
}

/** Null forgets it. */
export function saveForm(key: string, form: SavedForm | null): void {
  const others = keptForms().filter(([other]) => other !== key);
  const all = form ? [...others, [key, form]] : others;
  writePreference(NAME, JSON.stringify(all.slice(-MOST_KEPT)));
}
