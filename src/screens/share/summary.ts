import type { AvatarPerson } from '../../components/Avatar.tsx';
import { comparePlayOrder } from '../../domain/core/fold.ts';
import { byPlace } from '../../domain/core/places.ts';
import type { Player } from '../../domain/core/player.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { formatDate } from '../../i18n/format.ts';
import { isolate } from '../../i18n/isolate.ts';
import { matchText, punctuation } from '../../i18n/play.ts';
import { historyText, shareText as t } from '../../i18n/results.ts';
import { IDLE_LIMIT } from '../../storage/device/play-session.ts';
import {
  headlineOf,
  type MatchDisplay,
  scoreTextOf,
  standingOf,
  targetOf,
  winnerOf,
} from '../match/match-display.ts';
import { standingsOf } from '../match/standings.ts';
import { allSideTerms, sideTerms } from '../match/terms.ts';
import { dayBegan } from './day.ts';
import { bestHighlights } from './highlights.ts';

export interface SummaryRow extends AvatarPerson {
  place: number;
  figure: string;
  /** For the plain text, where the figure is not the whole story. */
  score?: string;
  /** Such as "Out", a team's members, and a head start. */
  note?: string;
}

export interface SummaryGame {
  headline: string;
  /** Best first. */
  scores: { name: string; score: string }[];
  /** Its own date and target, where they are not the usual ones, and each side's note. */
  notes: string[];
}

/** What the card and the plain text both say. */
export interface ShareSummary {
  headline: string;
  subtitle: string;
  playedAt: Seconds;
  /** Those whom the headline names. */
  winners: AvatarPerson[];
  /** Wins for several games; for a single game, its places and scores. */
  rows: SummaryRow[];
  /** Empty for a single game, which the rows already tell. */
  games: SummaryGame[];
  highlights: string[];
}

function placesOf(
  shown: MatchDisplay,
): (SummaryRow & { score: string; standing: string | null })[] {
  const { view, ui, sides } = shown;
  const { places } = view.outcome;
  return byPlace(places).flatMap((number) => {
    const side = sides[number];
    if (!side) return [];
    const figure = String(ui.finalScore(view, number).main ?? '');
    const score = scoreTextOf(shown, number);
    const standing = standingOf(shown, number);
    const note = [standing, ...sideTerms(shown, number)].filter(Boolean).join(' · ');
    const { name, hue, emoji, pair } = side;
    return { name, hue, emoji, pair, standing, place: places[number] ?? 0, figure, score, note };
  });
}

function gameOf(game: MatchDisplay, day: Seconds, now: Seconds): SummaryGame {
  const { playedAt } = game.view.setup;
  const isOfDay = playedAt >= day && (playedAt < now + IDLE_LIMIT || day > now);
  const own = [...(isOfDay ? [] : [formatShortDate(playedAt)]), ...targetOf(game)].join(' · ');
  const notes = [own, ...allSideTerms(game)].filter(Boolean);
  const scores = placesOf(game).map(({ name, score, standing }) => ({
    name,
    score: standing ? punctuation.noted(score, standing) : score,
  }));
  return { headline: headlineOf(game), scores, notes };
}

export function summarise(
  shown: readonly MatchDisplay[],
  players: ReadonlyMap<string, Player>,
  now: Seconds,
): ShareSummary {
  const games = shown.toSorted((a, b) => comparePlayOrder(a.view, b.view));
  const [first] = games;
  const titles = new Set(games.map(({ ui }) => ui.title));
  const playedAt = dayBegan(
    games.map(({ view }) => view),
    now,
  );
  const target = first && games.length === 1 ? targetOf(first) : [];
  const unrated = games.every(({ exclusion }) => exclusion === 'void') ? [matchText.unrated] : [];
  const subtitle = [...titles, ...target, formatDate(playedAt), ...unrated].join(' · ');
  const highlights = bestHighlights(games);
  if (first && games.length === 1) {
    return {
      headline: headlineOf(first),
      subtitle,
      playedAt,
      winners: [winnerOf(first) ?? []].flat(),
      rows: placesOf(first),
      games: [],
      highlights,
    };
  }

  const standings = standingsOf(games, players);
  const best = standings.filter(({ place, wins }) => place === 1 && wins > 0);
  const leaders = best.map(({ name }) => name);
  return {
    headline: leaders.length > 0 ? t.dayWinners(leaders) : historyText.games(games.length),
    subtitle,
    playedAt,
    winners: best.length <= 2 ? best : [],
    rows: standings.map((row) => ({ ...row, figure: t.winsOf(row.wins, row.games) })),
    games: games.map((game) => gameOf(game, playedAt, now)),
    highlights,
  };
}

export function plainText({ headline, subtitle, rows, games, highlights }: ShareSummary): string {
  const unit = games.length > 0 ? ` ${t.winsCaption}` : '';
  const gameLines = games.flatMap((game, index) => {
    const scores = punctuation.series(
      game.scores.map(({ name, score }) => `${isolate(name)} ${score}`.trimEnd()),
    );
    const notes = game.notes.map((note) => `   ${note}`);
    return [`${index + 1}. ${punctuation.labelled(game.headline, scores)}`, ...notes];
  });
  return [
    [isolate(headline), isolate(subtitle)],
    rows.map(
      ({ place, name, note, figure, score = figure }) =>
        `${place}. ${punctuation.labelled(note ? punctuation.noted(name, note) : name, score + unit)}`,
    ),
    games.length > 0 ? [t.games, ...gameLines] : [],
    highlights.map((highlight) => `★ ${highlight}`),
    [t.footer],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
