import type { GameSetup } from '../../../games/game-setup.ts';
import { DEFAULT_GAME, GAMES } from '../../../games/registry.ts';
import { clubText } from '../../../i18n/club.ts';
import { draftStore } from '../../../store/draft.ts';
import type { MatchPlan } from '../../../store/play.ts';

/** A drawn game is played by the rules that the lobby has, where they are that game's and suit it. */
export async function planFor(game: string, lineups: string[][]): Promise<MatchPlan> {
  const usual = { game, sides: lineups };
  const draft = draftStore.getState();
  if (draft.choices === null || (draft.game ?? DEFAULT_GAME) !== game) return usual;
  const setup = (await GAMES[game]?.setup())?.setup as GameSetup;
  const choices = setup.read(draft.choices);
  const sides = lineups.map((players) => ({ name: clubText.side(players), players }));
  if (setup.problem(choices, sides)) return usual;
  const rated = draft.rated ?? setup.isRatedByDefault(choices, sides);
  return { ...usual, options: setup.options(choices, sides), rated };
}
