// Kinds of event, each as a change to the form for a new tournament.
import { PROGRESSIVE_TIE_BREAKS } from '../../../domain/tournaments/player-tables.ts';
import { defaultTieBreaks, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import type { GameParts } from '../scope.ts';
import { soundNumbers } from './checks.ts';
import type { TournamentDraft } from './first-draft.ts';

/** The name under which a game's setup has the rules of its progressive events. */
const PRESET = 'progressive';

/** What makes rotating partners a progressive, with the game's own rules and table names if it has any. */
export function progressiveSettings({ setup, results }: GameParts): Partial<TournamentSettings> {
  const choices = setup.preset(PRESET);
  return {
    format: 'rotating',
    progressive: true,
    criteria: PROGRESSIVE_TIE_BREAKS.filter((one) => one !== 'loners' || choices !== null),
    placeNames: [...(results?.tableNames ?? [])],
    ...(choices !== null && { options: setup.options(choices, []) }),
  };
}

/** The game that has rules for a progressive. */
export function progressiveGame(games: ReadonlyMap<string, GameParts>): string | undefined {
  return [...games].find(([, { setup }]) => setup.preset(PRESET) !== null)?.[0];
}

export const NOT_PROGRESSIVE = {
  progressive: false,
  placeNames: [],
} satisfies Partial<TournamentSettings>;

export function clubNightDraft(draft: TournamentDraft): TournamentDraft {
  const { settings } = draft;
  return {
    ...draft,
    settings: {
      ...settings,
      ...soundNumbers(settings),
      ...(settings.progressive && NOT_PROGRESSIVE),
      format: 'clubNight',
      criteria: defaultTieBreaks('clubNight'),
      rounds: null,
      balanced: settings.balanced ?? true,
    },
  };
}

/** Changes the game too, to the one that has rules for a progressive. */
export function progressiveDraft(
  draft: TournamentDraft,
  games: ReadonlyMap<string, GameParts>,
): TournamentDraft {
  const game = progressiveGame(games);
  const parts = games.get(game ?? '');
  if (!game || !parts) return draft;
  const settings = {
    ...draft.settings,
    ...soundNumbers(draft.settings),
    knockoutOptions: null,
    ...(game !== draft.game && { rated: true }),
    ...progressiveSettings(parts),
  };
  return { ...draft, game, settings };
}
