// Which clubs' data is on this device, and taking it off again.
import { compareNames } from '../../i18n/figures.ts';
import { rootHref } from '../../platform/paths.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import { MATCH } from '../../storage/database.ts';
import { openStorage } from '../../storage/storage.ts';
import { rulesFor } from '../rules.ts';
import { DEVICE_DATABASE } from '../storage.ts';
import { countUnsent, removeClubData, sendUnsent } from '../sync/unsent.ts';
import { databaseOf, type KeptClub, readKept } from './kept.ts';

export interface Unsent {
  club: KeptClub;
  count: number;
}

export function preferencesIn(folder: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`fifty:${folder}/`));
    return keys.map((key) => key.slice('fifty:'.length));
  } catch {
    return [];
  }
}

function removePreference(name: string): void {
  localStorage.removeItem(`fifty:${name}`);
}

const clubsIn = (folder: string): KeptClub[] =>
  preferencesIn(folder).flatMap((name) => readKept(name) ?? []);

const databaseAt = ({ slug }: KeptClub): string | null => readPreference(`c/${slug}/database`);

/** One for each database: also another account's, and a deleted club's whose address is taken again. */
export const storedClubs = (): KeptClub[] => clubsIn('stored');

/** Those whose spaces open here. */
export function keptClubs(): KeptClub[] {
  return storedClubs()
    .filter((club) => databaseAt(club) === databaseOf(club))
    .sort((a, b) => compareNames(a.name, b.name));
}

export const clubHref = ({ slug }: { slug: string }, route = '/'): string =>
  rootHref(`/c/${slug}${route}`);

export function hasOwnGames(): Promise<boolean> {
  return openStorage(DEVICE_DATABASE, rulesFor)
    .transact('readonly', async ({ count }) => (await count(MATCH)) > 0)
    .catch(() => false);
}

/** What is left once all has been sent that can be. The open space sends its own. */
export async function findUnsent(clubs: readonly KeptClub[]): Promise<Unsent[]> {
  const counting = clubs.map(async (club) => {
    if (databaseOf(club) !== clubDatabase) await sendUnsent(club).catch(() => undefined);
    // A database that cannot be read may hold something.
    return { club, count: await countUnsent(club).catch(() => 1) };
  });
  return (await Promise.all(counting)).filter(({ count }) => count > 0);
}

async function remove(club: KeptClub): Promise<void> {
  const open = databaseAt(club);
  if (!open || open === databaseOf(club)) preferencesIn(`c/${club.slug}`).forEach(removePreference);
  removePreference(`stored/${databaseOf(club)}`);
  await removeClubData(club);
}

/** Whoever calls this in a club's space has to leave the page. */
export async function forgetClubs(clubs: readonly KeptClub[]): Promise<void> {
  for (const club of clubs) writePreference(`forgotten/${databaseOf(club)}`, JSON.stringify(club));
  await Promise.allSettled(clubs.map(remove));
}

/** A page that was still open in a forgotten club may have written to it once more. */
export async function finishForgetting(): Promise<void> {
  for (const club of clubsIn('forgotten')) {
    if (!readPreference(`stored/${databaseOf(club)}`)) await remove(club);
    removePreference(`forgotten/${databaseOf(club)}`);
  }
}

// Another tab has taken this page's club off the device.
addEventListener('storage', ({ key, newValue }) => {
  if (clubDatabase && key === `fifty:c/${clubSlug}/database` && !newValue)
    location.replace(rootHref('/'));
});
