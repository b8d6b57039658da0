import { openStorage } from '../../storage/storage.ts';
import { preferencesIn } from '../clubs/on-device.ts';
import { rulesFor } from '../rules.ts';
import { sendOutbox } from '../sync/unsent.ts';
import { cardDatabase, linkOfCard, openCard, readCard } from './card.ts';

/** A phone that has moved on to another card may still hold the last one's games. */
export async function sendForOtherCards(): Promise<void> {
  for (const name of preferencesIn('c').filter((one) => one.endsWith('/card'))) {
    const card = readCard(name);
    if (!card || card.id === openCard?.id) continue;
    const storage = openStorage(cardDatabase(card), rulesFor);
    await sendOutbox({ storage, ...linkOfCard(card) }).catch(() => undefined);
  }
}
