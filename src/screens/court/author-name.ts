import type { People } from '../../domain/club/club.ts';
import { courtOfAuthor } from '../../domain/records/sync/courts.ts';
import { courtText } from '../../i18n/courts.ts';
import { namesOf } from '../club/match-words.ts';

/** A member's name, or the court of a card. */
export function authorName(club: People, author: string): string {
  const court = courtOfAuthor(author);
  return court ? courtText.court(court) : namesOf(club, [author]).join();
}
