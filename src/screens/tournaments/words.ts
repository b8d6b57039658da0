import { withScore } from '../../components/with-score.ts';
import type { People } from '../../domain/club/club.ts';
import { isCalling } from '../../domain/tournaments/desk/calling.ts';
import type { NamedLineup } from '../../domain/tournaments/entrant-list.ts';
import {
  type BothSides,
  type BracketStage,
  type Fixture,
  type FixtureMatch,
  type FixtureResult,
  needsWinner,
  type SlotSource,
  type Stage,
} from '../../domain/tournaments/fixture.ts';
import { orientation, resultOf } from '../../domain/tournaments/results.ts';
import type { ShownTournament, TournamentHeading } from '../../domain/tournaments/shown.ts';
import type { EntrantTotals } from '../../domain/tournaments/totals.ts';
import type { Lineup } from '../../domain/tournaments/tournament.ts';
import { GAMES, titleOf } from '../../games/registry.ts';
import { bracketText } from '../../i18n/brackets.ts';
import { timetableText } from '../../i18n/desk.ts';
import { endingText } from '../../i18n/endings.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { heatText } from '../../i18n/heats.ts';
import { isolate } from '../../i18n/isolate.ts';
import { progressiveText } from '../../i18n/night.ts';
import { matchText } from '../../i18n/play.ts';
import { tournamentText as t } from '../../i18n/tournaments.ts';
import { parseDay, startOfDay } from '../../platform/calendar.ts';
import { namesOf } from '../club/match-words.ts';
import { expectedText } from './desk/expected-times.ts';
import type { ShownScope } from './scope.ts';

export function joined(...parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? isolate(part) : [])).join(' · ');
}

export function entrantName(club: People, { name, players }: Lineup): string {
  return name ?? matchText.team(namesOf(club, players));
}

export function dateOf({ settings, createdAt }: TournamentHeading): number {
  const day = parseDay(settings.date);
  return day === null ? createdAt : startOfDay(day);
}

/** Such as "Mölkky · Swiss · 14 Jun 2026". */
export function subtitleOf(view: TournamentHeading): string {
  const date = formatShortDate(dateOf(view)).replaceAll(' ', '\u00a0');
  return joined(titleOf(view.game), t.formats[view.settings.format], date);
}

export function recordText({ won, drawn, lost }: EntrantTotals): string {
  return t.record(won, drawn, lost);
}

type Formatted = { settings: Pick<ShownTournament['settings'], 'format'> };

/** Such as "5th place" or "Places 9–12". */
export function placesName([first, last]: BothSides<number>): string {
  if (last > first + 1) return bracketText.places(first, last);
  return bracketText.place(first, t.ordinal(first));
}

/** Such as "Semi-final", for where it is plain which bracket that is in. */
export function roundName({ settings }: Formatted, stage: BracketStage): string {
  const { kind, level, levels, places = [0, 0] } = stage;
  const number = level === levels - 1 ? null : level + 1;
  if (kind === 'places') return placesName(places);
  if (kind === 'final' && settings.format === 'heats') return heatText.finalHeat;
  if (kind !== 'winners' && kind !== 'losers' && kind !== 'consolation') return t.stages[kind];
  if (kind === 'consolation' || settings.format !== 'doubleElimination')
    return t.knockoutRound(2 ** (levels - level - 1));
  return t.bracketRound(t.stages[kind], number);
}

/** Such as "Group B" or "Lower bracket · Semi-final". Null where the round says it all. */
export function stageName(view: Formatted, stage: Stage): string | null {
  if (stage.kind === 'table') return stage.group === null ? null : t.group(stage.group);
  if (stage.kind === 'playOff') {
    return joined(stage.group !== null && t.group(stage.group), endingText.playOffFor(stage.place));
  }
  const tier = stage.kind !== 'places' && stage.kind !== 'third' && stage.tier;
  const name = roundName(view, stage);
  const consolation = stage.kind === 'consolation' && bracketText.consolation;
  return tier || consolation ? joined(tier && bracketText.tiers[tier], consolation, name) : name;
}

export function fixtureTitle(view: Formatted, fixture: Pick<Fixture, 'stage' | 'round'>): string {
  return joined(stageName(view, fixture.stage), !needsWinner(fixture) && t.round(fixture.round));
}

export function isAtTables(game: string): boolean {
  return GAMES[game]?.place === 'table';
}

export function placeName({ game, settings }: ShownTournament, court: number): string {
  return settings.placeNames?.[court - 1] ?? (isAtTables(game) ? t.table(court) : t.court(court));
}

function placeWhenFree({ game, settings }: ShownTournament, court: number): string {
  const name = settings.placeNames?.[court - 1];
  if (name) return progressiveText.whenFree(name);
  return isAtTables(game) ? t.tableWhenFree(court) : t.whenFree(court);
}

/** Such as "Court 2 · 14:30". */
export function whereText(view: ShownTournament, fixture: Fixture): string {
  const { game, settings } = view;
  const { court, turn, time, due, queued, result } = fixture;
  const when = time ?? expectedText(view, fixture) ?? (!due && turn > 1 && t.turn(turn));
  if (court === 0 && !result && isCalling(settings)) {
    if (due) return timetableText.notCalled;
    return when || timetableText.firstFree[isAtTables(game) ? 'table' : 'court'];
  }
  return joined(court > 0 && (queued ? placeWhenFree : placeName)(view, court), when);
}

/** Such as "Match 7", which is how other matches of a bracket refer to it. */
export function numberText({ knockout }: ShownTournament, { id }: Fixture): string | null {
  const number = knockout?.numbers.get(id);
  return number ? t.match(number) : null;
}

function sourceName(view: ShownTournament, source: SlotSource | undefined): string {
  if (source?.from === 'group') return t.groupPlace(source.place, source.group);
  if (source?.from === 'table') return heatText.tablePlace(t.ordinal(source.place));
  if (source?.from === 'groups') return bracketText.fromGroups;
  if (!source || source.from === 'seed') return t.bye;
  const number = view.knockout?.numbers.get(source.fixture);
  if (number) return (source.ifFirst ? bracketText.loserIfFirst : t.from[source.from])(number);
  // A bye has no number, and only hands on whoever comes into it.
  const bye = view.knockout?.fixtures.find(({ id }) => id === source.fixture);
  return sourceName(view, bye?.sides.find(({ entrants }) => entrants === null)?.source);
}

/** A side's name, or where it is to come from. */
export function sideName({ club, view }: ShownScope, fixture: Fixture, side: number): string {
  const { entrants, source } = fixture.sides[side] ?? {};
  if (entrants?.length === 0) return t.bye;
  if (entrants) return matchText.team(entrants.map((entrant) => entrantName(club, entrant)));
  return fixture.stage.kind === 'reset' ? t.ifNeeded : sourceName(view, source);
}

export function sideNames(scope: ShownScope, fixture: Fixture): string[] {
  return fixture.sides.map((_, side) => sideName(scope, fixture, side));
}

/** Such as "Aino v Ben", or the sides of a heat one after the other. */
export function versus(names: readonly string[]): string {
  const [home = '', away = '', ...more] = names;
  return more.length > 0 ? joined(...names) : t.versus(home, away);
}

export function matchName(scope: ShownScope, fixture: Fixture): string {
  return versus(sideNames(scope, fixture));
}

/** The sets of its result or, without one, of the game that is live or was drawn. */
export function setsShown({ context }: ShownTournament, fixture: Fixture): number[][] {
  const { result, match } = fixture;
  if (result || !match) return result?.sets ?? [];
  return resultOf(match, orientation(match, fixture, context.personOf)).sets;
}

/** Such as "50–20, 45–50" or "Walkover", with `side` first. */
export function resultText({ by, winner, sets }: FixtureResult, side = 0): string {
  if (by === 'play')
    return sets.map((set) => [set[side], ...set.toSpliced(side, 1)].join('–')).join(', ');
  return by === 'forfeit' && winner === null ? t.bothForfeited : t.results[by];
}

export function namedLineups(club: People, lineups: readonly Lineup[]): NamedLineup[] {
  return lineups.map(({ name, players }) => ({ name, players: namesOf(club, players) }));
}

/** A match by its own players, such as "Aino 50 · Ben 12", for one that may have no fixture. */
export function playedText(club: People, { sides, scores }: FixtureMatch): string {
  return joined(
    ...sides.map((ids, side) => withScore(matchText.team(namesOf(club, ids)), scores[side])),
  );
}
