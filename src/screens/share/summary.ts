import type { Person } from '../../components/Avatar.tsx';
import { comparePlayOrder } from '../../core/fold.ts';
import { byPlace } from '../../core/places.ts';
import type { Player } from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { counts } from '../../core/tally.ts';
import type { Highlight } from '../../games/game-ui.ts';
import { formatDate } from '../../i18n/format.ts';
import { historyText } from '../../i18n/history.ts';
import { punctuation } from '../../i18n/punctuation.ts';
import { shareText as t } from '../../i18n/share.ts';
import { headlineOf, type Shown, scoreTextOf } from '../match/shown.ts';
import { standingsOf } from '../match/standings.ts';

export interface SummaryRow extends Person {
  place: number;
  figure: string;
  /** For the plain text, where the figure is not the whole story. */
  score?: string;
}

export interface SummaryGame {
  headline: string;
  /** Best first. */
  scores: { name: string; score: string }[];
}

/** What the card and the plain text both say. */
export interface Summary {
  headline: string;
  subtitle: string;
  playedAt: Seconds;
  /** Wins for several games; for a single game, its places and scores. */
  rows: SummaryRow[];
  /** Empty for a single game, which the rows already tell. */
  games: SummaryGame[];
  highlights: string[];
}

const HIGHLIGHTS = 2;

function bestHighlights(games: readonly Shown[]): string[] {
  const best = new Map<string, Highlight>();
  const all = games
    .filter(({ view }) => counts(view))
    .flatMap(({ view, ui, sides }) => ui.highlights(view, sides));
  for (const highlight of all.sort((a, b) => b.weight - a.weight)) {
    if (!best.has(highlight.kind)) best.set(highlight.kind, highlight);
  }
  return [...best.values()].slice(0, HIGHLIGHTS).map(({ text }) => text);
}

function placesOf(shown: Shown): (SummaryRow & { score: string })[] {
  const { view, ui, sides } = shown;
  const { places } = view.outcome;
  return byPlace(places).flatMap((number) => {
    const side = sides[number];
    if (!side) return [];
    const figure = String(ui.finalScore(view, number).main);
    const score = scoreTextOf(shown, number);
    return { name: side.name, hue: side.hue, place: places[number] ?? 0, figure, score };
  });
}

export function summarise(shown: readonly Shown[], players: ReadonlyMap<string, Player>): Summary {
  const games = shown.toSorted((a, b) => comparePlayOrder(a.view, b.view));
  const [first] = games;
  const titles = new Set(games.map(({ ui }) => ui.title));
  const playedAt = first?.view.setup.playedAt ?? 0;
  const subtitle = [...titles, formatDate(playedAt)].join(' · ');
  const highlights = bestHighlights(games);
  if (first && games.length === 1) {
    return {
      headline: headlineOf(first),
      subtitle,
      playedAt,
      rows: placesOf(first),
      games: [],
      highlights,
    };
  }

  const standings = standingsOf(games, players);
  const leaders = standings
    .filter(({ place, wins }) => place === 1 && wins > 0)
    .map(({ name }) => name);
  return {
    headline: leaders.length > 0 ? t.dayWinners(leaders) : historyText.games(games.length),
    subtitle,
    playedAt,
    rows: standings.map((row) => ({ ...row, figure: t.winsOf(row.wins, row.games) })),
    games: games.map((game) => ({ headline: headlineOf(game), scores: placesOf(game) })),
    highlights,
  };
}

export function plainText({ headline, subtitle, rows, games, highlights }: Summary): string {
  const unit = games.length > 0 ? ` ${t.winsCaption}` : '';
  const gameLines = games.map((game, index) => {
    const scores = punctuation.series(game.scores.map(({ name, score }) => `${name} ${score}`));
    return `${index + 1}. ${punctuation.labelled(game.headline, scores)}`;
  });
  return [
    [headline, subtitle],
    rows.map(
      ({ place, name, figure, score = figure }) =>
        `${place}. ${punctuation.labelled(name, score + unit)}`,
    ),
    games.length > 0 ? [t.games, ...gameLines] : [],
    highlights.map((highlight) => `★ ${highlight}`),
    [t.footer],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
