import type { Match } from '../../domain/core/match.ts';
import { isEnteredAlike, mergeMatch } from '../../domain/core/merge.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { chooseVersion } from '../../domain/core/versions.ts';
import { appendToMatch, byKind, type Merge } from '../../domain/records/changes.ts';
import type { Proposal } from '../../domain/records/sync/propose.ts';
import type { SentChange } from '../../domain/records/sync/protocol.ts';
import { planVoids } from '../../domain/records/voids.ts';
import { touchesOpenOnlineGame } from '../online/sync-guard.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';
import { findClash } from './clash.ts';
import { readClubPart, tournamentsIn } from './club-part.ts';
import { proposeAll, recordsOf, wouldOverfill } from './examine.ts';
import { heldRecords, type OpenHeld, removeHeld } from './held.ts';
import type { Ledger } from './ledger.ts';
import { liveRivalsOf } from './scorer.ts';

/** Where the club has another version of the match, the accepted one counts. */
function withMeantChosen(proposal: Proposal, now: Seconds): Proposal {
  const after = proposal.after as Match;
  if (!after.versions) return proposal;
  const meant = { id: after.id, events: (proposal.meant as Match).events };
  const position = [after.events, ...after.versions].findIndex((events) =>
    isEnteredAlike({ id: after.id, events }, meant),
  );
  if (position < 0) return proposal;
  const chosen = chooseVersion(after, position, rulesFor, now);
  return { ...proposal, after: mergeMatch(undefined, chosen, rulesFor) };
}

async function checked(
  ledger: Ledger,
  changes: readonly SentChange[],
  over?: readonly Merge[],
): Promise<Proposal[]> {
  const proposed = await proposeAll(ledger, changes, over);
  if (!proposed.ok)
    throw new Problem('BAD_REQUEST', { cause: `A held change is ${proposed.code}` });
  return proposed.value;
}

/** Makes a held change count. The results that it replaces are void, with those built on them. */
export async function accept(ledger: Ledger, held: OpenHeld): Promise<void> {
  const { now } = ledger;
  let proposals = await checked(ledger, await heldRecords(ledger, held.id));
  if (held.reason !== 'offered') proposals = proposals.map((one) => withMeantChosen(one, now));
  const records = (): Merge[] => recordsOf(proposals, 'after');
  const add = async (changes: readonly SentChange[]): Promise<void> => {
    proposals = proposals.concat(await checked(ledger, changes, records()));
  };
  if (wouldOverfill(ledger, records())) throw new Problem('TOO_LARGE');
  if (await touchesOpenOnlineGame(ledger, records())) throw new Problem('FORBIDDEN');

  const rivals: { id: string }[] = (await findClash(ledger, byKind(records())))?.rivals ?? [];
  for (const match of held.reason === 'clash' ? byKind(records()).match : [])
    rivals.push(...(await liveRivalsOf(ledger, match)));
  await add(rivals.map(({ id }) => appendToMatch(id, [{ type: 'voided' }], now)));
  const changed = byKind(records());
  const club = await readClubPart(ledger, tournamentsIn(changed));
  await add(planVoids(club, changed, rulesFor, now).changes);
  await ledger.write(records(), held.author);
  await removeHeld(ledger, held.id);
}
