import { sortBy } from 'es-toolkit';
import { compareText } from '../../core/content.ts';
import { hashId } from '../../core/ids.ts';
import { ok, refuse } from '../../core/result.ts';
import type { TournamentCommand } from '../commands.ts';
import { isPairedByRound } from '../settings.ts';
import type { TournamentView } from '../view.ts';
import { annullingEffect, isAnnulled } from './annulling.ts';
import { MOST_IN_PLAY_OFF } from './limits.ts';
import { ordersOf, type Tie } from './ties.ts';

/** Annuls the results of a side that has withdrawn, or lets them stand again. */
export function setAnnulled(id: string, annulled: boolean): TournamentCommand {
  return ({ entrants, settings }) => {
    const entrant = entrants.find((one) => one.id === id);
    if (!entrant?.withdrawal || !annullingEffect(settings)) return refuse('gone');
    if (isAnnulled(entrant) === annulled) return ok([]);
    return ok([{ type: annulled ? 'annulled' : 'upheld', entrant: id }]);
  };
}

/** Gives late entries of a Swiss these match points for each round that they missed. */
export function creditMissedRounds(ids: readonly string[], points: number): TournamentCommand {
  return ({ entrants, settings }) => {
    const late = entrants.filter(({ id, lateOrder }) => ids.includes(id) && lateOrder > 0);
    if (settings.format !== 'swiss' || late.length < ids.length) return refuse('gone');
    return ok(
      late
        .filter(({ credit = 0 }) => credit !== points)
        .map(({ id }) => ({ type: 'credited', entrant: id, points })),
    );
  };
}

export function tiesIn({ leagues }: Pick<TournamentView, 'leagues'>): Tie[] {
  return leagues.flatMap(({ ties }) => ties);
}

const idsOf = ({ entrants }: Tie): string[] => entrants.map(({ id }) => id).sort(compareText);

/** The same wherever the tie is, and whatever has been done about it. */
export function tieKey(tie: Tie): string {
  return [tie.attempt, ...idsOf(tie)].join();
}

function isStill(view: TournamentView, shown: Tie, by: Tie['by']): boolean {
  return tiesIn(view).some((tie) => tieKey(tie) === tieKey(shown) && tie.by === by);
}

export type PlayOffObstacle = 'ended' | 'tooMany' | 'needsPartners';

/** Why this tie cannot be played off. A side of the game has at least `fewestPlayers`. */
export function playOffObstacle(
  { ended, settings, fixtures }: TournamentView,
  { entrants }: Tie,
  fewestPlayers: number,
): PlayOffObstacle | null {
  if (entrants.some(({ players }) => players.length < fewestPlayers)) return 'needsPartners';
  if (entrants.length > MOST_IN_PLAY_OFF) return 'tooMany';
  // Ending is how a club night finishes, so a play-off can follow its last full round.
  const canGoOn = isPairedByRound(settings.format) && fixtures.every(({ result }) => result);
  return ended && !canGoOn ? 'ended' : null;
}

export function orderPlayOff(tie: Tie, fewestPlayers: number): TournamentCommand {
  return (view) =>
    isStill(view, tie, 'seed') && !playOffObstacle(view, tie, fewestPlayers)
      ? ok([{ type: 'playOffOrdered', tied: idsOf(tie), attempt: tie.attempt }])
      : refuse('gone');
}

export function callOffPlayOff(tie: Tie): TournamentCommand {
  return (view) =>
    isStill(view, tie, 'playOff')
      ? ok([{ type: 'retracted', targets: ordersOf(view, tie) }])
      : refuse('gone');
}

/** Its chance comes from the tournament's random id, so two phones without signal draw the same lot. */
export function drawLot(tie: Tie): TournamentCommand {
  return (view) => {
    if (!isStill(view, tie, 'seed')) return refuse('gone');
    // Hashed twice, since one pass leaves similar texts in a similar order.
    const tickets = idsOf(tie).map((id) => ({ id, ticket: hashId(hashId(`${id} ${view.id}`)) }));
    return ok([{ type: 'lotDrawn', order: sortBy(tickets, ['ticket']).map(({ id }) => id) }]);
  };
}
