// The ways out, each of which takes clubs' data off the device.
import { partition } from 'es-toolkit';
import { rootHref } from '../../platform/paths.ts';
import { clubSlug } from '../../platform/space.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { accountStore } from '../../store/account/session.ts';
import type { KeptClub } from '../../store/clubs/kept.ts';
import { findUnsent, forgetClubs, storedClubs } from '../../store/clubs/on-device.ts';
import { mayForget } from './UnsentDialog.tsx';

/** Nothing is removed unless `ask` succeeds. `onGone` is called if the page stays. */
async function depart(
  clubs: readonly KeptClub[],
  ask: () => Attempt,
  onGone?: () => void,
): Attempt {
  if (!(await mayForget(clubs))) return undefined;
  const failure = await ask();
  if (failure) return failure;
  await forgetClubs(clubs);
  if (clubSlug) location.replace(rootHref('/'));
  else onGone?.();
  return undefined;
}

export function departFromClub(club: KeptClub, ask: () => Attempt): Attempt {
  return depart([club], ask);
}

/** What an earlier account has left unsent stays for it. */
export async function departFromAccount(ask: () => Attempt, onGone: () => void): Attempt {
  const account = accountStore.getState().account?.id;
  const [own, others] = partition(
    storedClubs(),
    ({ membership }) => membership.account === account,
  );
  const waiting = (await findUnsent(others)).map(({ club }) => club);
  return depart([...own, ...others.filter((club) => !waiting.includes(club))], ask, onGone);
}
