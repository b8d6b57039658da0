// "A result of yours was changed".
import { dequal } from 'dequal';
import { exists, isFinished, type MatchSummary } from '../../domain/club/summary.ts';
import type { PersonOf } from '../../domain/core/player.ts';
import { KEPT_SECONDS, RESULTS_LISTED } from './limits.ts';
import type { Draft } from './outgoing.ts';
import type { Recipient } from './recipients.ts';

export interface MatchChange {
  before: MatchSummary | undefined;
  after: MatchSummary;
  author: string;
}

function outcomeOf({ standing, sides, places, scores, fixture }: MatchSummary): unknown {
  return standing === 'playing' ? standing : [standing, sides, places, scores, fixture?.sets];
}

/** False for a throw that does not end its game. */
export function changesOutcome({ before, after }: MatchChange): boolean {
  return !before || !dequal(outcomeOf(before), outcomeOf(after));
}

/** A result that counted and is now another or none, or one that was taken out and counts again. */
export function changesResult({ before, after }: MatchChange): boolean {
  return (
    before !== undefined &&
    before.standing !== 'playing' &&
    (isFinished(before) || isFinished(after))
  );
}

/** `actor` made the changes count, and may not be their author. Neither is told. */
export function resultDrafts(
  changes: readonly MatchChange[],
  recipients: readonly Recipient[],
  personOf: PersonOf,
  actor: string,
  now: number,
): Draft[] {
  const changesOf = new Map(
    recipients.map(({ player }) => [personOf(player), [] as MatchChange[]]),
  );
  changesOf.delete(personOf(actor));
  for (const change of changes) {
    const seated = [change.before?.sides ?? [], change.after.sides].flat(2);
    const people = new Set(seated.map((id) => personOf(id)));
    people.delete(personOf(change.author));
    for (const person of people) changesOf.get(person)?.push(change);
  }
  return recipients.flatMap((to) => {
    const own = changesOf.get(personOf(to.player)) ?? [];
    const isMany = own.length > RESULTS_LISTED;
    return (isMany ? own.slice(0, 1) : own).map(({ after, author }): Draft => {
      const match = isMany ? null : after.id;
      const about = { kind: 'changed', match, by: author, isDeleted: !exists(after) } as const;
      return { to, subject: match ?? '', about, endsAt: now + KEPT_SECONDS };
    });
  });
}
