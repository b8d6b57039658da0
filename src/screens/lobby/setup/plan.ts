import { showToast } from '../../../components/Toast.tsx';
import { LIMITS } from '../../../domain/core/limits.ts';
import { labelOf } from '../../../domain/core/names.ts';
import {
  inPlayingOrder,
  readTeamNames,
  seatInTeams,
  type Team,
} from '../../../domain/core/teams.ts';
import type { GameSetup, LobbySide } from '../../../games/game-setup.ts';
import { loadGameUi } from '../../../games/registry.ts';
import { matchText, setupText as t } from '../../../i18n/play.ts';
import type { LobbyDraft } from '../../../storage/device/draft.ts';
import type { RosterSeat } from '../../../storage/device/roster.ts';
import { draftStore } from '../../../store/play/draft.ts';
import type { MatchPlan } from '../../../store/play/play.ts';
import { adoptAddress, gameOf, loadSetup } from './load.ts';

type Roster = readonly RosterSeat[];

export function idsOf(roster: Roster): string[] {
  return roster.map(({ id }) => id);
}

export function seatsOf(roster: Roster, ids: readonly string[]): RosterSeat[] {
  return ids.flatMap((id) => roster.find((seat) => seat.id === id) ?? []);
}

function teamsOf({ teams, choices }: LobbyDraft, setup: GameSetup, roster: Roster): Team[] {
  const ids = idsOf(roster);
  if (setup.seating)
    return (setup.seating.sides(ids, setup.read(choices)) ?? []).map((players) => ({
      name: '',
      players,
    }));
  if (!teams) return ids.map((id) => ({ name: '', players: [id] }));
  return inPlayingOrder(ids, seatInTeams(ids, teams));
}

export function sidesOf(draft: LobbyDraft, setup: GameSetup, roster: Roster): LobbySide[] {
  return teamsOf(draft, setup, roster).map(({ name, players }) => ({
    name:
      name.trim() || matchText.team(seatsOf(roster, players).map(labelOf)) || matchText.computer,
    players,
    names: seatsOf(roster, players).map(labelOf),
  }));
}

/** Why these sides cannot meet, in words. */
export function lineupProblem(draft: LobbyDraft, setup: GameSetup, roster: Roster): string | null {
  const teams = teamsOf(draft, setup, roster);
  if (teams.length < LIMITS.minSides) return setup.seating?.help ?? t.needTwoTeams;
  if (teams.length > LIMITS.maxSides) return t.tooManySides;
  if (teams.some(({ players }) => players.length > LIMITS.playersPerSide)) return t.teamTooLarge;
  const names = readTeamNames(teams.map(({ name }) => name));
  return names.ok ? null : matchText.teamNameProblems[names.code];
}

/** The match that Start begins; or null, after saying why there is none or calling `ask`. */
export async function planOrExplain(roster: Roster, ask: () => void): Promise<MatchPlan | null> {
  await adoptAddress();
  const draft = draftStore.getState();
  const game = gameOf(draft);
  const [setup] = await Promise.all([loadSetup(game), loadGameUi(game)]);
  const choices = setup.read(draft.choices);
  const sides = sidesOf(draft, setup, roster);
  if (setup.question?.(choices, sides)) {
    ask();
    return null;
  }
  const problem = lineupProblem(draft, setup, roster) ?? setup.problem(choices, sides);
  if (problem) {
    showToast(problem);
    return null;
  }
  const names = readTeamNames(teamsOf(draft, setup, roster).map(({ name }) => name));
  return {
    game,
    options: setup.options(choices, sides),
    sides: sides.map(({ players }) => seatsOf(roster, players)),
    ...(names.ok && { names: names.value }),
    rated: draft.rated ?? setup.isRatedByDefault(choices, sides),
  };
}
