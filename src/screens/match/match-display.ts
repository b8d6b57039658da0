import { useMemo } from 'preact/hooks';
import { avatarFor } from '../../components/Avatar.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { withScore } from '../../components/with-score.ts';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { isComputer } from '../../domain/core/computer.ts';
import { durationOf, type MatchView } from '../../domain/core/fold.ts';
import { namesInMatch } from '../../domain/core/identity.ts';
import type { Setup } from '../../domain/core/match.ts';
import { splitAtDifference } from '../../domain/core/names.ts';
import { byPlace, soleWinner } from '../../domain/core/places.ts';
import { type Player, personOf } from '../../domain/core/player.ts';
import type { Exclusion } from '../../domain/tournaments/exclusions.ts';
import { winsText } from '../../games/common/wins-text.ts';
import type { GameUi, Side } from '../../games/game-ui.ts';
import { gameUi, loadGameUi } from '../../games/registry.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isolate } from '../../i18n/isolate.ts';
import { matchText as t } from '../../i18n/play.ts';
import { useMatches } from '../../store/play/use-matches.ts';
import { readAllPlayers } from '../../store/saving/reading.ts';
import type { Absence } from '../../store/state.ts';
import { useApp } from '../../store/use-store.ts';
import { namesakeLabels, namesakesIn } from './namesakes.ts';
import { uiForTypedResult } from './typed-result-ui.ts';

/** A match with all that it takes to put it on screen. */
export interface MatchDisplay {
  view: MatchView;
  ui: GameUi;
  sides: Side[];
  /** Why its tournament does not count it. `useExclusions` adds what its own log does not say. */
  exclusion?: Exclusion;
}

function sidesOf(
  setup: Setup,
  players: ReadonlyMap<string, Player>,
  labels: ReadonlyMap<string, string>,
): Side[] {
  const labelAt = (side: number, seat: number): string | undefined =>
    labels.get(personOf(players, setup.sides[side]?.[seat] ?? '')?.id ?? '');
  const names = namesInMatch(players, setup.sides).map((lineup, side) =>
    isComputer(setup, side)
      ? [t.computer]
      : lineup.map((name, seat) => labelAt(side, seat) ?? name ?? t.unknownPlayer(side)),
  );
  const titles = names.map((lineup, side) => setup.names?.[side] ?? t.team(lineup));
  return titles.map((name, side) => {
    const lineup = names[side] ?? [];
    const avatars = lineup.map((own, seat) =>
      avatarFor(own, personOf(players, setup.sides[side]?.[seat] ?? '')),
    );
    const [first = { name, hue: 0 }] = avatars;
    // A larger team has its own initials, in its first player's colour.
    const look = avatars.length === 1 ? first : { hue: first.hue };
    const split = splitAtDifference(name, titles);
    return {
      ...look,
      name,
      ...(avatars.length === 2 && { pair: avatars }),
      players: lineup,
      avatars,
      split,
    };
  });
}

/** Null until the UI of every game among them has loaded. */
export function useShown(
  views: readonly MatchView[],
  players: ReadonlyMap<string, Player>,
): MatchDisplay[] | null {
  const missing = [...new Set(views.map(({ setup }) => setup.game))].filter(
    (game) => !gameUi(game),
  );
  useLoaded(
    () => (missing.length > 0 ? Promise.all(missing.map(loadGameUi)) : undefined),
    [missing.join()],
  );
  const lineups = views.map(({ setup }) => [setup.sides, setup.names]);
  const sides = useMemo(() => {
    const setups = views.map(({ setup }) => setup);
    const labels = namesakeLabels(setups, players);
    return setups.map((setup) => sidesOf(setup, players, labels));
  }, [JSON.stringify(lineups), players]);

  if (missing.length > 0) return null;
  return views.flatMap((view, index) => {
    const ui = gameUi(view.setup.game);
    if (!ui) return [];
    const recorded = view.forcedEnd?.type === 'recorded';
    const exclusion = view.isVoid ? 'void' : undefined;
    return { view, ui: recorded ? uiForTypedResult(ui) : ui, sides: sides[index] ?? [], exclusion };
  });
}

/** Opens stored matches by id. `shown` is null while they load. */
export function useStored(ids: readonly string[]): {
  shown: MatchDisplay[] | null;
  absences: Absence[];
} {
  const { views, absences, loading } = useMatches(ids);
  const players = useApp((state) => state.players);
  const shown = useShown(views, players);
  // Their numbers run over the whole club, of which only these games' players may have been read.
  const setups = views.map(({ setup }) => setup);
  const hasNamesakes = useMemo(
    () => namesakesIn(setups, players).length > 0,
    [players, JSON.stringify(setups.map(({ sides }) => sides))],
  );
  useLoaded(() => (hasNamesakes ? readAllPlayers().catch(() => 0) : undefined), [hasNamesakes]);
  return { shown: loading && views.length === 0 ? null : shown, absences };
}

export function winnerOf({ view, sides, exclusion }: MatchDisplay): Side | undefined {
  const isDecided = view.status === 'finished' && exclusion !== 'void';
  const winner = isDecided ? soleWinner(view.outcome.places) : null;
  return winner === null ? undefined : sides[winner];
}

/** "Aino wins", or whose turn it is. */
export function headlineOf(shown: MatchDisplay): string {
  const { view, ui, sides } = shown;
  if (view.status === 'playing') {
    const notes = [view.isVoid && t.voidMatch, view.clock.paused && t.paused];
    return [...notes, ui.prompt(view.state, sides)].filter(Boolean).join(' · ');
  }
  if (view.status === 'abandoned') return t.abandoned;
  if (shown.exclusion === 'void') return t.voidMatch;
  return winsText(winnerOf(shown));
}

/** Such as "Game to 25 · 11 min · 15 throws". A result that was typed in took no time. */
export function lengthOf(shown: MatchDisplay): string {
  const { view, ui } = shown;
  const duration = isTypedIn(view) ? [] : [formatDuration(durationOf(view))];
  return [...targetOf(shown), ...duration, ui.length(view)].join(' · ');
}

/** A word beside a side's final place, such as "Out". */
export function standingOf({ view, ui }: MatchDisplay, side: number): string | null {
  const forfeited = view.forcedEnd?.type === 'forfeited' && view.forcedEnd.sides.includes(side);
  return forfeited ? t.forfeited : ui.standing(view.state, side);
}

/** Such as "50", or "2 (50, 45, 50 = 145)". */
export function scoreTextOf({ view, ui }: MatchDisplay, side: number): string {
  const { main, detail } = ui.finalScore(view, side);
  if (main === undefined) return '';
  return detail ? t.scoreWithDetail(main, detail) : String(main);
}

/** Such as "Aino 50 · Ben 37", best first. */
export function scoreLineOf(shown: MatchDisplay): string {
  return byPlace(shown.view.outcome.places)
    .map((side) => withScore(isolate(shown.sides[side]?.name ?? ''), scoreTextOf(shown, side)))
    .join(' · ');
}

/** Such as "Game to 25"; none for the usual target. */
export function targetOf({ view, ui }: MatchDisplay): string[] {
  const target = ui.target?.(view.state);
  return target ? [target] : [];
}
