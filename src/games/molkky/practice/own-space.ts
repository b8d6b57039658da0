// Practice is kept in the device's own space, so a club's page hands over to that.
import { href, rootHref } from '../../../platform/paths.ts';
import { whenSaved } from '../../../store/saving/saving.ts';

const CAME_FROM = 'fifty:practice-came-from';

export async function leaveClub(): Promise<void> {
  try {
    sessionStorage.setItem(CAME_FROM, href('/'));
  } catch {
    // The browser's Back still leads to the club.
  }
  await whenSaved();
  location.replace(rootHref(`/practice${location.search}`));
}

/** The address of the club from which this tab came to practise. */
export function clubLeft(): string | null {
  try {
    return sessionStorage.getItem(CAME_FROM);
  } catch {
    return null;
  }
}
