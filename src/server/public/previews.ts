// The title and description that a chat shows for a public club's address.
import { round } from 'es-toolkit';
import type { Club } from '../../domain/club/club.ts';
import { headlineOf } from '../../domain/club/profile.ts';
import { rankings } from '../../domain/club/rankings.ts';
import { labelOf } from '../../domain/core/names.ts';
import { seasonsOf, tableIn } from '../../domain/seasons/seasons.ts';
import { progressOf } from '../../domain/tournaments/analytics.ts';
import type { Lineup } from '../../domain/tournaments/tournament.ts';
import * as de from '../../i18n/de/preview.ts';
import * as en from '../../i18n/en/preview.ts';
import * as fi from '../../i18n/fi/preview.ts';
import * as fr from '../../i18n/fr/preview.ts';
import { isolate } from '../../i18n/isolate.ts';
import * as ja from '../../i18n/ja/preview.ts';
import type { Language } from '../../i18n/language.ts';
import type { Preview } from '../pages.ts';
import { profiledMember, visibleMember } from './people.ts';
import type { Snapshot } from './snapshot.ts';
import { publicTournaments, visibleTournament } from './tournaments.ts';

export const TEXTS: Record<Language, typeof en> = { de, en, fi, fr, ja };
const MOST_NAMED = 3;

export interface Subject {
  clubName: string;
  snapshot: Snapshot;
  language: Language;
  /** The one that the address asks for. */
  game?: string;
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? isolate(part) : [])).join(' · ');
}

/** Undefined if one of its players is hidden. */
function lineupName(club: Club, { name, players }: Lineup): string | undefined {
  const members = players.flatMap((player) => visibleMember(club, player) ?? []);
  return name ?? (members.length === players.length ? members.map(labelOf).join(' & ') : undefined);
}

export function clubPreview({ clubName, snapshot, language, game }: Subject): Preview {
  const t = TEXTS[language].previewText;
  const ladder = snapshot.ladder(game);
  const leaders = rankings(snapshot.club, ladder)
    .filter(({ rank }) => rank !== null)
    .slice(0, MOST_NAMED)
    .map(
      ({ rank, member, rating }) => `${rank}. ${isolate(labelOf(member))} ${Math.round(rating)}`,
    );
  return {
    title: joined(clubName, t.rankings),
    description: leaders.length > 0 ? joined(t.games[ladder.game], ...leaders) : t.about,
  };
}

export function playerPreview(subject: Subject, id: string): Preview {
  const { clubName, snapshot, language, game } = subject;
  const t = TEXTS[language].previewText;
  const member = profiledMember(snapshot.club, id);
  if (!member) return clubPreview(subject);
  const ladder = snapshot.ladder(game, member);
  const { rating, rank, ranked, games, wins } = headlineOf(snapshot.club, ladder, member);
  return {
    title: joined(labelOf(member), clubName),
    description: joined(
      t.games[ladder.game],
      `Elo ${Math.round(rating)}`,
      rank !== null && t.rank(rank, ranked),
      games > 0 && t.record(wins, games),
    ),
  };
}

export function seasonPreview(subject: Subject, id: string): Preview {
  const { clubName, snapshot, language } = subject;
  const season = seasonsOf(snapshot.club).find((one) => one.id === id);
  if (!season) return clubPreview(subject);
  const leaders = tableIn(snapshot.club, season)
    .rows.slice(0, MOST_NAMED)
    .map(
      ({ rank, member, points }) =>
        `${rank}. ${isolate(labelOf(member))} ${round(points, 2).toLocaleString(language)}`,
    );
  return {
    title: joined(season.name, clubName),
    description: joined(TEXTS[language].previewText.games[season.game], ...leaders),
  };
}

export function tournamentsPreview({ clubName, snapshot, language }: Subject): Preview {
  const t = TEXTS[language].previewText;
  const latest = publicTournaments(snapshot.club).tournaments.slice(0, MOST_NAMED);
  return {
    title: joined(clubName, t.tournaments),
    description: joined(...latest.map(({ settings }) => settings.name)) || t.about,
  };
}

export function tournamentPreview(subject: Subject, id: string): Preview {
  const { clubName, snapshot, language } = subject;
  const t = TEXTS[language].previewText;
  const view = visibleTournament(snapshot.club, id);
  if (!view) return tournamentsPreview(subject);
  const champion = view.champion && lineupName(snapshot.club, view.champion);
  const { done, total } = progressOf(view);
  return {
    title: joined(view.settings.name, clubName),
    description: joined(
      champion ? t.wonBy(isolate(champion)) : t.statuses[view.status],
      view.status === 'running' && t.progress(done, total),
      t.games[view.game],
      t.entrants(view.entrants.length),
    ),
  };
}
