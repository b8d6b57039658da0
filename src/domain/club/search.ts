import { formerNames } from '../core/find-player.ts';
import { labelOf, nameKey } from '../core/names.ts';
import type { Member } from './club.ts';

/** Letters whose stroke or missing dot is not a separate mark in Unicode. */
const PLAIN: Readonly<Record<string, string>> = {
  ı: 'i',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  æ: 'ae',
  œ: 'oe',
};

export function searchKey(text: string): string {
  return nameKey(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ıøłđðħæœ]/g, (letter) => PLAIN[letter] ?? letter);
}

/** Tells whether a name holds every word of a query, whatever the case and the accents. */
export function searchFor(query: string): (name: string) => boolean {
  const words = searchKey(query).split(' ').filter(Boolean);
  if (words.length === 0) return () => true;
  return (name) => {
    const key = searchKey(name);
    return words.every((word) => key.includes(word));
  };
}

/** Finds a member by their name, or by one that they had before a rename or a merge. */
export function searchMembers(query: string): (member: Member) => boolean {
  const isWanted = searchFor(query);
  return (member) =>
    isWanted(labelOf(member)) || formerNames(member.records, member.name).some(isWanted);
}
