// "Your match is called" and "Tomorrow's event". Both follow from a tournament as it stands.

import { groupBy, uniq } from 'es-toolkit';
import { addDays, dateInUtc, localTime } from '../../domain/core/days.ts';
import { hashId } from '../../domain/core/ids.ts';
import { entrantsIn, type Fixture, isLive, opponentsOf } from '../../domain/tournaments/fixture.ts';
import { calledOn, isLeague, roundsLeft } from '../../domain/tournaments/match-days.ts';
import { activeEntrants } from '../../domain/tournaments/state.ts';
import type { Entrant } from '../../domain/tournaments/tournament.ts';
import { dueFixtures, type TournamentView } from '../../domain/tournaments/view.ts';
import type { Ledger } from '../sync/ledger.ts';
import { CALL_SECONDS, DAY, HOUR, LEAGUE_CALL_AHEAD, MORNING_HOUR } from './limits.ts';
import { bringUpToDate, type Draft } from './outgoing.ts';
import type { Recipient } from './recipients.ts';

/** `play`: a change to this tournament. `bulk`: it came with an import or with many others. */
export type Cause = 'play' | 'bulk' | 'clock';

type MembersIn = (entrants: readonly Entrant[]) => Recipient[];

const playersIn = (entrants: readonly Entrant[]): string[] =>
  entrants.flatMap(({ players }) => players);

function callsTo(
  view: TournamentView,
  called: readonly Fixture[],
  membersIn: MembersIn,
  now: number,
): Draft[] {
  const { id: tournament } = view;
  return called.flatMap((fixture) =>
    fixture.sides.flatMap(({ entrants }, side) => {
      const { id, court, meeting } = fixture;
      const opponents = opponentsOf(fixture, side);
      // A redraw that leaves somebody on their court with their opponents tells them nothing new.
      const subject = hashId(
        [tournament, id, meeting, court, ...opponents.map(({ id }) => id)].join(),
      );
      const place = view.settings.placeNames?.[court - 1];
      const about = {
        kind: 'called',
        tournament,
        court,
        ...(place && { place }),
        against: playersIn(opponents),
      } as const;
      const endsAt = now + CALL_SECONDS;
      return membersIn(entrants ?? []).map((to) => ({ to, subject, about, endsAt }));
    }),
  );
}

/** A league calls only on a match day, when by the member's clock its time is near. */
function calls(view: TournamentView, membersIn: MembersIn, now: number): Draft[] {
  if (!isLeague(view.settings)) {
    const called = dueFixtures(view).filter((fixture) => !fixture.queued && !isLive(fixture));
    return callsTo(view, called, membersIn, now);
  }
  const zones = new Set(
    membersIn(view.started ? view.entrants : []).map(({ timeZone }) => timeZone),
  );
  return [...zones].flatMap((zone) => {
    const { date, seconds } = localTime(now, zone);
    const called = calledOn(view, date, seconds + LEAGUE_CALL_AHEAD);
    return callsTo(view, called, membersIn, now).filter(({ to }) => to.timeZone === zone);
  });
}

/** The days on which it is still to be played, earliest first, and who plays on each. */
function daysLeft(view: TournamentView): { date: string; entrants: Entrant[] }[] {
  const rounds = roundsLeft(view);
  if (rounds.length === 0) return [{ date: view.settings.date, entrants: activeEntrants(view) }];
  return Object.entries(groupBy(rounds, ({ date }) => date)).map(([date, some]) => ({
    date,
    entrants: uniq(some.flatMap(({ fixtures }) => fixtures.flatMap(entrantsIn))),
  }));
}

function reminders(view: TournamentView, membersIn: MembersIn, now: number): Draft[] {
  const { id: tournament } = view;
  const near = daysLeft(view).filter(
    ({ date }) => date >= dateInUtc(now) && date <= dateInUtc(now + 2 * DAY),
  );
  return near.flatMap(({ date, entrants }) =>
    membersIn(entrants).flatMap((to): Draft[] => {
      const { date: today, seconds } = localTime(now, to.timeZone);
      if (addDays(today, 1) !== date) return [];
      const about = { kind: 'tomorrow', tournament } as const;
      return [{ to, subject: `${tournament} ${date}`, about, endsAt: now + DAY - seconds }];
    }),
  );
}

function isTimeFor(view: TournamentView, { to, about }: Draft, cause: Cause, now: number): boolean {
  const { date: today, seconds } = localTime(now, to.timeZone);
  const isAwake = seconds >= MORNING_HOUR * HOUR;
  const { date } = view.settings;
  if (about.kind === 'tomorrow' || isLeague(view.settings)) return isAwake;
  if (cause === 'clock') return date === today && isAwake;
  if (cause === 'bulk') return date === today;
  return date <= today || view.context.matches.length > 0;
}

/** Lists the tournaments that the clock may yet have something to say about. */
async function keepDay(
  { db, club, now }: Ledger,
  view: TournamentView,
  isOpen: boolean,
): Promise<void> {
  const { id: tournament } = view;
  const date = daysLeft(view).find((day) => day.date >= dateInUtc(now - DAY))?.date;
  if (isOpen && date) {
    await db
      .insertInto('eventDay')
      .values({ clubId: club.id, tournament, date })
      .onConflict((conflict) => conflict.columns(['clubId', 'tournament']).doUpdateSet({ date }))
      .execute();
  } else {
    const days = db.deleteFrom('eventDay').where('clubId', '=', club.id);
    await days.where('tournament', '=', tournament).execute();
  }
}

/** Gives the accounts whose inboxes have changed. */
export async function notifyOfTournament(
  ledger: Ledger,
  view: TournamentView,
  recipients: readonly Recipient[],
  cause: Cause,
): Promise<string[]> {
  const { now } = ledger;
  const { personOf } = view.context;
  const byPerson = new Map(recipients.map(({ player }) => [personOf(player), [] as Recipient[]]));
  for (const one of recipients) byPerson.get(personOf(one.player))?.push(one);
  const membersIn: MembersIn = (entrants) =>
    playersIn(entrants).flatMap((id) => byPerson.get(personOf(id)) ?? []);
  const isOpen = !view.deleted && !view.archived && view.status !== 'finished';
  // A league's next day comes also when nobody enters a result.
  if (cause !== 'clock' || isLeague(view.settings)) await keepDay(ledger, view, isOpen);
  const standing = isOpen
    ? [...calls(view, membersIn, now), ...reminders(view, membersIn, now)]
    : [];
  return bringUpToDate(ledger, `tournament:${view.id}`, standing, (draft) =>
    isTimeFor(view, draft, cause, now),
  );
}
