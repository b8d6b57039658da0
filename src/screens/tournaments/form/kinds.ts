// The form's first question. A kind of event is a set of settings, and is not stored itself.
import type { TournamentDefaults } from '../../../domain/club/tournament-defaults.ts';
import { isLeague, leagueSettings } from '../../../domain/tournaments/match-days.ts';
import { isProgressive } from '../../../domain/tournaments/player-tables.ts';
import { defaultTieBreaks, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { rulesFor } from '../../../store/rules.ts';
import type { GameParts } from '../scope.ts';
import { soundNumbers } from './checks.ts';
import { criteriaFor } from './defaults.ts';
import type { TournamentDraft } from './first-draft.ts';
import { clubNightDraft, progressiveDraft } from './presets.ts';

export type EventKind = 'tournament' | 'clubNight' | 'league' | 'progressive';

export function kindOf(settings: TournamentSettings): EventKind {
  if (settings.format === 'clubNight') return 'clubNight';
  if (isLeague(settings)) return 'league';
  return isProgressive(settings) ? 'progressive' : 'tournament';
}

/** Without what its kind had set. A progressive had set the game and its rules too. */
function plainDraft(draft: TournamentDraft, usual: TournamentDefaults): TournamentDraft {
  const { matchDays: _days, placeNames: _names, progressive, ...kept } = draft.settings;
  const settings = { ...kept, ...soundNumbers(kept) };
  if (!progressive) return { ...draft, settings };
  const options = rulesFor(usual.game)?.defaultOptions;
  return { ...draft, game: usual.game, settings: { ...settings, options, rated: true } };
}

/** The name, the date and the entrants stay as they were typed. */
export function withKind(
  draft: TournamentDraft,
  kind: EventKind,
  usual: TournamentDefaults,
  games: ReadonlyMap<string, GameParts>,
): TournamentDraft {
  const plain = plainDraft(draft, usual);
  if (kind === 'clubNight') return clubNightDraft(plain);
  if (kind === 'progressive') return progressiveDraft(plain, games);
  const format = usual.format === 'clubNight' ? 'roundRobin' : usual.format;
  const chosen = kind === 'league' ? leagueSettings() : { format };
  const criteria = criteriaFor(chosen.format, {
    format: usual.format,
    criteria: usual.criteria ?? defaultTieBreaks(usual.format),
  });
  return { ...plain, settings: { ...plain.settings, ...chosen, criteria } };
}
