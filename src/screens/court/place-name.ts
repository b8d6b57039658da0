import type { CourtBrief } from '../../domain/records/sync/courts.ts';
import { GAMES } from '../../games/registry.ts';
import { courtText as t } from '../../i18n/courts.ts';

/** What a card's phone calls its place. Until the brief comes, it knows only the number. */
export function placeOnCard(court: number, brief?: CourtBrief | null): string {
  return brief?.place ?? t[GAMES[brief?.event.game ?? '']?.place ?? 'court'](court);
}
