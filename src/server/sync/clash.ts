import { dequal } from 'dequal';
import { foldWith } from '../../domain/core/fold.ts';
import { type Match, setupOf } from '../../domain/core/match.ts';
import type { Records } from '../../domain/records/kinds.ts';
import type { FixtureMatch } from '../../domain/tournaments/fixture.ts';
import { rulesFor } from '../rules.ts';
import { readClubPart, tournamentsIn } from './club-part.ts';
import type { Ledger } from './ledger.ts';

export interface Clash {
  /** The club's results that could not count beside the new ones. */
  rivals: FixtureMatch[];
  /** It is one typed result, and says what its one rival says. */
  isRepeat: boolean;
}

function fixtureDecidedBy(match: Match | undefined): object | undefined {
  if (!match || !setupOf(match).fixture) return undefined;
  const { status, deleted, isVoid, setup } = foldWith(rulesFor, match);
  return status === 'finished' && !deleted && !isVoid ? setup.fixture : undefined;
}

function said({ sides, places, scores, sets, loners, forfeiting }: FixtureMatch): string[] {
  const of = (side: number): unknown[] => [places, scores, ...sets].map((all) => all[side]);
  const seats = (ids: string[], side: number): string[] =>
    ids.map((id, seat) => `${id} ${loners?.[side]?.[seat] ?? 0}`).sort();
  return sides
    .map((ids, side) => [seats(ids, side), of(side), forfeiting.includes(side)].join())
    .sort();
}

/** Whether some records would bring a result for a fixture that has one. */
export async function findClash(ledger: Ledger, changed: Records): Promise<Clash | null> {
  const results = changed.match.filter((match) => {
    const fixture = fixtureDecidedBy(match);
    return fixture && !dequal(fixture, fixtureDecidedBy(ledger.record('match', match.id)));
  });
  if (results.length === 0) return null;
  const club = await readClubPart(ledger, tournamentsIn({ ...changed, match: results }), changed);
  const arriving = new Set(results.map(({ id }) => id));
  const pairs = [...club.tournaments.values()]
    .flatMap(({ disputes }) => disputes)
    .flatMap(({ counting, waiting }) => [
      { own: counting, others: waiting },
      { own: waiting, others: counting },
    ])
    .map(({ own, others }) => ({
      own: own.filter(({ id }) => arriving.has(id)),
      others: others.filter(({ id, finished }) => finished && !arriving.has(id)),
    }))
    .filter(({ own, others }) => own.length > 0 && others.length > 0);
  const rivals = [...new Set(pairs.flatMap(({ others }) => others))];
  const [match, own, rival] = [results[0], pairs[0]?.own[0], rivals[0]];
  if (!match || !own || !rival) return null;
  const isAlone = Object.values(changed).flat().length === 1 && rivals.length === 1;
  const isNewAndTyped =
    !ledger.row({ kind: 'match', id: match.id }) &&
    !match.events.some(({ type }) => type === 'entered');
  return { rivals, isRepeat: isAlone && isNewAndTyped && dequal(said(own), said(rival)) };
}
