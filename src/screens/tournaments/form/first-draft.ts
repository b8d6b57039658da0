import * as v from 'valibot';
import type { Club } from '../../../domain/club/club.ts';
import { SEEDINGS, type Seeding } from '../../../domain/club/tournament-defaults.ts';
import { checkName } from '../../../domain/core/names.ts';
import { settingsSchema } from '../../../domain/records/schemas/tournament.ts';
import {
  type EntrantDraft,
  NO_ENTRANTS,
  withPicked,
} from '../../../domain/tournaments/entrant-draft.ts';
import { defaultSettings, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { tournamentFormText as t } from '../../../i18n/tournaments.ts';
import { today } from '../../../platform/calendar.ts';
import { rulesFor } from '../../../store/rules.ts';
import { savedForm, saveForm } from '../../../store/tournaments/drafts.ts';
import { deskDefaults } from './DeskFields.tsx';
import { defaultsOf } from './defaults.ts';

/** The form for a new tournament. */
export interface TournamentDraft {
  game: string;
  settings: TournamentSettings;
  entrants: EntrantDraft;
  seeding: Seeding;
  status: 'running' | 'planned';
}

const keyFor = (model: TournamentView | undefined): string => `new ${model?.id ?? ''}`;

function freshDraft(club: Club, model: TournamentView | undefined): TournamentDraft {
  const date = today();
  if (model) {
    const copy = t.copyOf(model.settings.name);
    const name = checkName(copy, []).ok ? copy : model.settings.name;
    const entrants = withPicked(NO_ENTRANTS, club, model.entrants);
    const settings = { ...deskDefaults(), ...model.settings, name, date };
    return { game: model.game, settings, entrants, seeding: model.seeding, status: 'running' };
  }
  const { game, seeding, criteria, ...chosen } = defaultsOf(club.settings);
  const options = rulesFor(game)?.defaultOptions;
  const settings = defaultSettings({
    name: '',
    date,
    options,
    ...deskDefaults(),
    byesByRecord: true,
    ...chosen,
    // A night's players have played unequal numbers of games, which the club's order ignores.
    ...(criteria && chosen.format !== 'clubNight' && { criteria }),
  });
  return { game, settings, entrants: NO_ENTRANTS, seeding, status: 'running' };
}

const fieldsSchema = v.object({
  game: v.string(),
  settings: v.looseObject({ name: v.string(), date: v.string() }),
  seeding: v.picklist(SEEDINGS),
  status: v.picklist(['running', 'planned']),
  keptOn: v.string(),
});

/** The form as it was left, or else a fresh one. `model` is the tournament to clone. */
export function firstDraft(club: Club, model: TournamentView | undefined): TournamentDraft {
  const fresh = freshDraft(club, model);
  const kept = savedForm(keyFor(model));
  if (!kept) return fresh;
  const { entrants } = kept;
  const fields = v.safeParse(fieldsSchema, kept.fields);
  const rules = fields.success ? rulesFor(fields.output.game) : undefined;
  if (!fields.success || !rules) return { ...fresh, entrants };
  const { keptOn, settings: typed, ...chosen } = fields.output;
  // A date that was left at that day's is today's now.
  const date = typed.date === keptOn ? today() : typed.date;
  const texts = { name: typed.name, date };
  const settings = v.safeParse(settingsSchema(rules), { ...typed, name: '?', date: today() });
  return settings.success
    ? { ...chosen, entrants, settings: { ...deskDefaults(), ...settings.output, ...texts } }
    : { ...fresh, entrants, settings: { ...fresh.settings, ...texts } };
}

/** Null forgets it, and so does a form with nothing typed in it. */
export function keepDraft(model: TournamentView | undefined, draft: TournamentDraft | null): void {
  if (!draft || !(draft.entrants.text.trim() || draft.settings.name.trim())) {
    saveForm(keyFor(model), null);
    return;
  }
  const { entrants, ...fields } = draft;
  saveForm(keyFor(model), { entrants, fields: { ...fields, keptOn: today() } });
}
