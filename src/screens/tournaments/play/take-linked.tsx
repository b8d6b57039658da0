import { showToast } from '../../../components/Toast.tsx';
import { foldWith, type MatchView } from '../../../domain/core/fold.ts';
import { namesInMatch } from '../../../domain/core/identity.ts';
import { mergeMatch } from '../../../domain/core/merge.ts';
import { nameKey } from '../../../domain/core/names.ts';
import { personOf } from '../../../domain/core/player.ts';
import { afterChanges } from '../../../domain/records/changes.ts';
import { byId } from '../../../domain/records/kinds.ts';
import {
  hasOtherRules,
  type LinkedResult,
  linkedProblem,
  takeGame,
  takeReseated,
} from '../../../domain/records/linked-result.ts';
import { planIncoming } from '../../../domain/records/receive/plan.ts';
import { orientation } from '../../../domain/tournaments/results.ts';
import { optionsFor } from '../../../domain/tournaments/view.ts';
import { matchText } from '../../../i18n/play.ts';
import { receiveText } from '../../../i18n/results.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import type { Change } from '../../../storage/device/changes.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { rulesFor } from '../../../store/rules.ts';
import { openMatches } from '../../../store/saving/reading.ts';
import { readIncoming } from '../../../store/sharing/receiving.ts';
import { type Received, saveLink } from '../../../store/sharing/sharing.ts';
import { appStore } from '../../../store/state.ts';
import { newMatchInputs, stillAsShown } from '../../../store/tournaments/fixtures.ts';
import { currentTournament } from '../../../store/tournaments/tournaments.ts';
import { askWhoIsWho } from '../../receive/ask-who-is-who.tsx';
import { ask } from '../ask.tsx';
import { confirmedMarks } from '../ask-voids.tsx';
import { undoStore } from '../confirm.ts';
import { loadGames } from '../scope.ts';

/** Whether the game is between the fixture's sides, or between people with their names. */
export function mayBeGameFor(
  { club, view, fixture, game: { setup } }: LinkedResult,
  { players }: Received,
): boolean {
  if (setup.game !== view.game) return false;
  const names = namesInMatch(players, setup.sides).flat();
  const sent = new Map(setup.sides.flat().map((id, seat) => [id, names[seat]]));
  const nameOf = (id: string): string => nameKey(club.memberOf.get(id)?.name ?? sent.get(id) ?? id);
  return [view.context.personOf, nameOf].some((same) => orientation(setup, fixture, same));
}

/** The names of a game's sides, as its link has them. */
export function sideNamesIn({ players }: Received, { setup }: MatchView): string[] {
  return namesInMatch(players, setup.sides).map((names, side) => {
    const known = names.map((name) => name ?? matchText.unknownPlayer(side));
    return setup.names?.[side] ?? matchText.team(known);
  });
}

/** The game as it stands once merged with this device's copy. */
export async function asMerged({ id, match }: MatchView): Promise<MatchView> {
  await openMatches([id]);
  return foldWith(
    rulesFor,
    mergeMatch(appStore.getState().matches.get(id)?.match, match, rulesFor),
  );
}

async function agreesToRules(linked: LinkedResult, names: readonly string[]): Promise<boolean> {
  const { view, fixture, game } = linked;
  const setup = hasOtherRules(linked) ? (await loadGames()).get(view.game)?.setup : undefined;
  if (!setup) return true;
  const sides = game.setup.sides.map((players, side) => ({ name: names[side] ?? '', players }));
  const named = (options: unknown): string => setup.summary(setup.choicesFor(options), sides);
  const body = (
    <dl class="grid gap-1 rounded-2xl bg-surface p-3 [&>dd]:font-semibold [&>dt]:text-muted [&>dt]:text-sm">
      <dt>{t.otherRules.game}</dt>
      <dd>{named(game.setup.options)}</dd>
      <dt>{t.otherRules.tournament}</dt>
      <dd>{named(optionsFor(view.settings, fixture))}</dd>
    </dl>
  );
  return ask({ title: t.otherRules.title, action: t.otherRules.confirm, body });
}

async function confirmAndSave(
  linked: LinkedResult,
  names: readonly string[],
  changes: Change[],
  onDone: () => void,
): Promise<null> {
  const { view, fixture, game } = linked;
  const marks = (await agreesToRules(linked, names)) && (await confirmedMarks(changes));
  if (!marks) return null;
  const isCurrent = (): boolean => {
    const current = currentTournament(view.id);
    return current !== undefined && stillAsShown(current, fixture) !== null;
  };
  const saved = await saveLink([...changes, ...marks], true, isCurrent);
  if (saved.ok) {
    if (appStore.getState().index.contested.includes(game.id)) showToast(t.diverged);
    undoStore.setState(null, true);
    onDone();
  } else if (saved.code === 'changed') showToast(tournamentText.problems.gone);
  else if (saved.code !== 'cancelled') showToast(receiveText.problems[saved.code]);
  return null;
}

/** Stands for a refusal: the game's players are not the fixture's. */
export const UNKNOWN_PLAYERS = Symbol();

/** Makes a game from a link the result of a fixture. Gives why not, or null. */
export async function takeLinked(
  linked: LinkedResult,
  received: Received,
  onDone: () => void,
): Promise<string | typeof UNKNOWN_PLAYERS | null> {
  const { game, fixture } = linked;
  const problem = linkedProblem({ ...linked, game: await asMerged(game) });
  if (problem) return t.linkProblems[problem];
  const lateOrder = await readIncoming('link', { ...received.records, match: [game.match] });
  if (!lateOrder.ok) return receiveText.problems[lateOrder.code];
  const answers = await askWhoIsWho(lateOrder.value);
  if (!answers) return null;

  const { own } = lateOrder.value;
  const { changes } = planIncoming(lateOrder.value, answers, now());
  const after = afterChanges(own, changes, rulesFor);
  if (!after.ok) return tournamentText.problems.gone;
  const players = byId([...own.player, ...after.value.player]);
  const stored = foldWith(rulesFor, after.value.match[0] ?? own.match[0] ?? game.match);
  if (!orientation(stored.setup, fixture, (id) => personOf(players, id)?.id ?? id))
    return UNKNOWN_PLAYERS;
  const taken = { ...linked, game: stored };
  return confirmAndSave(
    taken,
    sideNamesIn(received, game),
    [...changes, ...takeGame(taken, newMatchInputs())],
    onDone,
  );
}

/** The same for a game that was played under other names. `order` gives its side for each of the fixture's. */
export async function takeAsSides(
  linked: LinkedResult,
  names: readonly string[],
  order: readonly number[],
  onDone: () => void,
): Promise<string | null> {
  const isStored = appStore.getState().matches.has(linked.game.id);
  const planned = takeReseated(linked, order, isStored, newMatchInputs());
  return planned.ok
    ? confirmAndSave(linked, names, planned.value, onDone)
    : t.linkProblems[planned.code];
}
