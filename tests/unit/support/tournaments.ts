import type { TournamentFormat } from '../../../src/domain/club/tournament-defaults.ts';
import type { MatchFormat } from '../../../src/domain/core/match-format.ts';
import { placesBy } from '../../../src/domain/core/places.ts';
import {
  newTournament,
  pairNextRound,
  startTournament,
  type TournamentCommand,
} from '../../../src/domain/tournaments/commands.ts';
import { viewAfterChanges } from '../../../src/domain/tournaments/consequences.ts';
import { addEntrants, withdraw } from '../../../src/domain/tournaments/entries.ts';
import type {
  Fixture,
  FixtureMatch,
  FixtureSlot,
} from '../../../src/domain/tournaments/fixture.ts';
import {
  defaultSettings,
  type TournamentSettings,
} from '../../../src/domain/tournaments/settings.ts';
import type { Entrant } from '../../../src/domain/tournaments/tournament.ts';
import {
  dueFixtures as dueNow,
  foldTournament,
  type TournamentView,
} from '../../../src/domain/tournaments/view.ts';

export const ONE_SET: MatchFormat = {
  sets: 1,
  decidedBy: 'sets',
  maxScore: 50,
  walkoverScore: 50,
  breaksTies: false,
};

export const context = {
  matches: [],
  marked: [],
  removed: [],
  personOf: (id: string) => id,
  formatOf: () => ONE_SET,
};

/** The same numbers from 0 up to 1 for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}

export function run(view: TournamentView, command: TournamentCommand): TournamentView {
  const decision = command(view);
  if (!decision.ok) throw new Error(`Refused: ${decision.code}`);
  return viewAfterChanges(view, decision.value);
}

/** Each name is one player, whose id it is too. */
export const entering =
  (...names: string[]): TournamentCommand =>
  (view) =>
    addEntrants(
      view,
      names.map((name) => ({ players: [name], name: null })),
    );

export const leaving =
  (name: string): TournamentCommand =>
  (view) =>
    withdraw(view, entrant(view, name).id);

/** `field` is names with spaces between them, or a number of entrants called p1, p2 and so on. */
export function planned(
  format: TournamentFormat,
  field: string | number,
  settings: Partial<TournamentSettings> = {},
): TournamentView {
  const names =
    typeof field === 'string'
      ? field.split(' ')
      : Array.from({ length: field }, (_, index) => `p${index + 1}`);
  const options = { target: 50, fallback: 25, missLimit: 3 };
  const all = defaultSettings({ name: 'Open', date: '2026-06-14', format, options, ...settings });
  return run(foldTournament(newTournament('t1', 'molkky', all, 1), context), entering(...names));
}

export function started(...given: Parameters<typeof planned>): TournamentView {
  return run(planned(...given), startTournament);
}

export const nameOf = ({ players }: Entrant): string => players.join('&');

export function entrant(view: TournamentView, name: string): Entrant {
  const found = view.entrants.find((one) => nameOf(one) === name);
  if (!found) throw new Error(`${name} has not entered`);
  return found;
}

const slotText = ({ entrants }: FixtureSlot): string =>
  entrants ? entrants.map(nameOf).join('+') || 'bye' : '?';

/** Such as "a v b", "a v bye" or "a v ?". */
export const pairText = ({ sides }: Fixture): string => sides.map(slotText).join(' v ');

export { dueNow };

/** Such as "1 a, 2 b, 3 c, 3 d". */
export const rankingText = ({ ranking }: TournamentView): string =>
  ranking.map((row) => `${row.place} ${nameOf(row.entrant)}`).join(', ');

/** The tournament as it would be without the match `id`, and with `match` in its place. */
export function afterMatch(
  { log, context }: TournamentView,
  id: string | undefined,
  match: FixtureMatch | null,
): TournamentView {
  const others = context.matches.filter((known) => known.id !== id && known.id !== match?.id);
  return foldTournament(log, { ...context, matches: match ? [...others, match] : others });
}

let sequence = 0;

export function matchAt(
  fixture: Fixture,
  scores: readonly number[],
  extra: Partial<FixtureMatch> = {},
): FixtureMatch {
  sequence += 1;
  return {
    id: fixture.match?.id ?? `m${sequence}`,
    fixture: fixture.id,
    meeting: fixture.meeting,
    finished: true,
    playedAt: 100,
    sequence,
    sides: fixture.sides.map(({ entrants }) => (entrants ?? []).flatMap(({ players }) => players)),
    places: placesBy(scores, (a, b) => b - a),
    scores: [...scores],
    sets: [],
    forfeiting: [],
    ...extra,
  };
}

/** Enters a result, or corrects the one that is there. */
export function score(view: TournamentView, ...given: Parameters<typeof matchAt>): TournamentView {
  return afterMatch(view, given[0].match?.id, matchAt(...given));
}

/** Their first match without a result, or else their last. */
export function between(view: TournamentView, a: string, b: string): Fixture {
  const theirs = view.fixtures.filter((one) =>
    [`${a} v ${b}`, `${b} v ${a}`].includes(pairText(one)),
  );
  const found = theirs.find(({ result }) => !result) ?? theirs.at(-1);
  if (!found) throw new Error(`${a} and ${b} do not meet`);
  return found;
}

/** Results such as "a 50-40 b, c 50-20 d". A score of "ff" is a forfeit. */
export function play(view: TournamentView, results: string): TournamentView {
  return results.split(', ').reduce((current, text) => {
    const [a = '', scores = '', b = ''] = text.split(' ');
    const fixture = between(current, a, b);
    const typed = scores.split('-');
    if (pairText(fixture) !== `${a} v ${b}`) typed.reverse();
    const forfeiting = typed.flatMap((one, side) => (one === 'ff' ? side : []));
    return score(current, fixture, [Number(typed[0]) || 0, Number(typed[1]) || 0], { forfeiting });
  }, view);
}

/** 50 for the best seed, then 30, 25 and so on. */
export function betterSeedWins({ sides }: Fixture): number[] {
  const seeds = sides.map(({ entrants }) => entrants?.[0]?.seed ?? 0);
  return placesBy(seeds, (a, b) => a - b).map((place) => (place === 1 ? 50 : 40 - 5 * place));
}

export function playDue(view: TournamentView, scoresOf = betterSeedWins): TournamentView {
  return dueNow(view).reduce(
    (current, fixture) => score(current, fixture, scoresOf(fixture)),
    view,
  );
}

export function playOut(view: TournamentView, scoresOf = betterSeedWins): TournamentView {
  let current = view;
  while (current.status === 'running') {
    if (!current.nextRound && dueNow(current).length === 0)
      throw new Error('Nothing can be played');
    current = current.nextRound ? run(current, pairNextRound) : playDue(current, scoresOf);
  }
  return current;
}
