import type { Member } from '../../../domain/club/club.ts';
import { labelOf } from '../../../domain/core/names.ts';
import type { GameSetup, SetupQuestion } from '../../../games/game-setup.ts';
import { clubText } from '../../../i18n/club.ts';
import { setupText } from '../../../i18n/play.ts';
import {
  DEFAULT_DRAFT,
  type LobbyDraft,
  withPlaceholdersReplaced,
} from '../../../storage/device/draft.ts';
import type { MatchPlan } from '../../../store/play/play.ts';
import { gameOf } from '../../lobby/setup/load.ts';

export interface NightGame {
  match: MatchPlan;
  /** Its rules in a few words. */
  summary: string;
  question: SetupQuestion | null;
}

/** A drawn game is played by the rules that the lobby has, where they are that game's and suit it. */
export function planFor(
  game: string,
  setup: GameSetup,
  lobby: LobbyDraft,
  lineups: Member[][],
): NightGame {
  const sides = lineups.map((members) => ({
    name: clubText.side(members.map(labelOf)),
    players: members.map(({ id }) => id),
  }));
  const draft =
    gameOf(lobby) === game ? withPlaceholdersReplaced(lobby, lineups.flat()) : DEFAULT_DRAFT;
  const remembered = setup.read(draft.choices);
  const question = setup.question?.(remembered, sides) ?? null;
  const choices = !question && setup.problem(remembered, sides) ? setup.read(null) : remembered;
  const rated = draft.rated ?? setup.isRatedByDefault(choices, sides);
  return {
    match: { game, sides: lineups, options: setup.options(choices, sides), rated },
    summary: [setup.summary(choices, sides), ...(rated ? [] : [setupText.unrated])].join(' · '),
    question,
  };
}
