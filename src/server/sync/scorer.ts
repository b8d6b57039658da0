// A match in play has one scorer: the device that started it, or the last to take it over.
import { dequal } from 'dequal';
import type { MatchSummary } from '../../domain/club/summary.ts';
import { logsOf, type Match, type MatchEvent, setupOf } from '../../domain/core/match.ts';
import { newMatchEvents } from '../../domain/records/can.ts';
import { type Merge, mergeRecord } from '../../domain/records/changes.ts';
import { type Authors, isScorer, type Scorer } from '../../domain/records/sync/authors.ts';
import type { Proposal } from '../../domain/records/sync/propose.ts';
import { newId } from '../ids.ts';
import { Problem } from '../problem.ts';
import type { Ledger } from './ledger.ts';
import type { RecordRow } from './rows.ts';
import type { Sender } from './sender.ts';

type Types = readonly MatchEvent['type'][];

const PLAY: Types = ['entered', 'corrected', 'retracted', 'paused', 'resumed'];
/** An organiser may end or alter a game that somebody else is scoring. */
const ENDINGS: Types = ['recorded', 'forfeited', 'abandoned'];
const ALTERATIONS: Types = [...ENDINGS, 'amended', 'deleted'];

type Row = Pick<RecordRow, 'authors' | 'summary'>;

const scorersIn = (row: Row | undefined): Scorer[] =>
  (row && (JSON.parse(row.authors) as Authors).scorers) ?? [];

const summaryIn = ({ summary }: Row): MatchSummary => JSON.parse(summary ?? '') as MatchSummary;

const isInPlay = (row: Row | undefined): boolean =>
  row !== undefined && summaryIn(row).standing === 'playing';

const isOrganiser = ({ role }: Sender): boolean => role === 'organiser' || role === 'owner';

function adds({ change, before }: Proposal, types: Types): boolean {
  return (
    change.kind === 'match' &&
    newMatchEvents(change, before as Match).some(({ type }) => types.includes(type))
  );
}

/** It has entries of its own in place of some that the club has. */
function rivalsThrows(proposal: Proposal): boolean {
  const { id, events } = proposal.before as Match;
  const unseen = newMatchEvents(
    mergeRecord('match', { id, events }) as Merge<'match'>,
    proposal.meant as Match,
  );
  return adds(proposal, ['entered']) && unseen.some(({ type }) => type === 'entered');
}

/** Whether these would play in a game that another device is scoring, or displace its throws. */
export function meetsOtherScorer(
  ledger: Ledger,
  sender: Sender,
  proposals: readonly Proposal[],
): boolean {
  const isSender = (scorer: Scorer): boolean => isScorer(scorer, sender.player, sender.device);
  return proposals.some((proposal) => {
    const row = ledger.row(proposal.change);
    const scorers = scorersIn(row);
    const scorer = scorers.at(-1);
    if (!scorer || scorers.every(isSender)) return false;
    if (rivalsThrows(proposal)) return true;
    if (isSender(scorer)) return false;
    if (isInPlay(row))
      return adds(proposal, PLAY) || (!isOrganiser(sender) && adds(proposal, ALTERATIONS));
    const forks = logsOf(proposal.after as Match).length > logsOf(proposal.before as Match).length;
    return forks && scorers.some(isSender);
  });
}

/** The other games in play for the same meeting as this match, that have a scorer. */
export async function liveRivalsOf(
  { db, club }: Ledger,
  match: Match,
): Promise<{ id: string; scorer: Scorer }[]> {
  const { fixture, sides } = setupOf(match);
  if (!fixture) return [];
  const rows = await db
    .selectFrom('record')
    .select(['id', 'authors', 'summary'])
    .where((row) => row.and({ clubId: club.id, tournament: fixture.tournament }))
    .where('endedAt', 'is', null)
    .where('id', '!=', match.id)
    .execute();
  return rows.flatMap((row) => {
    const [other, scorer] = [summaryIn(row), scorersIn(row).at(-1)];
    const isRival =
      other.standing === 'playing' &&
      other.fixture?.isVoid === false &&
      dequal(
        [other.fixture.id, other.fixture.meeting, other.sides],
        [fixture.id, fixture.meeting, sides],
      );
    return isRival && scorer ? { id: row.id, scorer } : [];
  });
}

/** Whether these would make a second game for a fixture that another device has claimed. */
export async function meetsClaim(
  ledger: Ledger,
  sender: Sender,
  proposals: readonly Proposal[],
): Promise<boolean> {
  // An import or a backup brings many, and starts none.
  const [made, ...others] = proposals.filter(
    ({ change, before }) => change.kind === 'match' && !before,
  );
  if (!made || others.length > 0 || (isOrganiser(sender) && adds(made, ENDINGS))) return false;
  const changed = new Set(proposals.map(({ change }) => change.id));
  return (await liveRivalsOf(ledger, made.after as Match)).some(
    ({ id, scorer }) => !changed.has(id) && !isScorer(scorer, sender.player, sender.device),
  );
}

const asScorer = ({ now }: Ledger, { player, device = '' }: Sender): Scorer => ({
  by: player,
  device,
  at: now,
});

/** By match: the sender scores a game that they start, reopen, or play in while nobody else does. */
export function claimsIn(
  ledger: Ledger,
  sender: Sender,
  proposals: readonly Proposal[],
): Map<string, Scorer> {
  const claimed = proposals.filter((proposal) => {
    const { change, before } = proposal;
    // A copy from a backup says nothing of who is playing it.
    if (!before) return change.type === 'append';
    const scorer = scorersIn(ledger.row(change)).at(-1);
    return !(scorer && isScorer(scorer, sender.player, sender.device)) && adds(proposal, PLAY);
  });
  return new Map(claimed.map(({ change }) => [change.id, asScorer(ledger, sender)]));
}

/** It writes the match again with its new scorer, so that every phone hears of it. */
export async function takeOver(ledger: Ledger, sender: Sender, id: string): Promise<void> {
  const name = { kind: 'match', id } as const;
  await ledger.load([name]);
  const [row, match] = [ledger.row(name), ledger.record('match', id)];
  if (!match) throw new Problem('NOT_FOUND');
  const scorer = scorersIn(row).at(-1);
  if (!isInPlay(row) || (scorer && isScorer(scorer, sender.player, sender.device))) return;
  const scorers = new Map([[id, asScorer(ledger, sender)]]);
  await ledger.write([mergeRecord('match', match)], sender.player, newId(), scorers);
}
