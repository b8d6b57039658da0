import type { TournamentFormat } from '../../club/tournament-defaults.ts';
import type { PlayerStatus } from '../../core/player.ts';
import type { TournamentStatus } from '../../tournaments/view.ts';
import { vocabulary } from './fields.ts';

/** The words of a cell. The first spelling is the one that is written. */
export interface Synonyms<Meaning extends string> {
  read(text: string): Meaning | undefined;
  write(meaning: Meaning): string;
  all: string[];
}

export function wordsFor<Meaning extends string>(
  spellings: Record<Meaning, string>,
): Synonyms<Meaning> {
  const write = (meaning: Meaning): string => spellings[meaning].split('|')[0] ?? '';
  const entries = Object.entries(spellings) as [Meaning, string][];
  return { read: vocabulary(entries), write, all: entries.map(([meaning]) => write(meaning)) };
}

export const YES_NO = wordsFor({
  yes: 'Yes|y|true|1|x|kyllä|tosi|oui|vrai|はい',
  no: 'No|n|false|0|ei|epätosi|non|faux|いいえ',
});

export const PLAYER_STATUS_WORDS = wordsFor<PlayerStatus>({
  active: 'Active|aktiivinen|actif',
  archived: 'Archived|inactive|inactif',
  deleted: 'Deleted',
});

export const FORMAT_WORDS = wordsFor<TournamentFormat>({
  roundRobin: 'Round robin|league|rr|総当たり',
  singleElimination: 'Single elimination|single elim|knockout|cup|élimination directe',
  doubleElimination: 'Double elimination|double elim',
  swiss: 'Swiss|swiss system|suisse',
  rotating: 'Rotating partners|rotating',
  groups: 'Groups and knockout|groups|groups knockout|poules',
});

export const TOURNAMENT_STATUS_WORDS = wordsFor<TournamentStatus | 'archived'>({
  planned: 'Planned|upcoming|scheduled|draft',
  running: 'Running|active|in progress|started|ongoing',
  finished: 'Finished|completed|complete|done|ended',
  archived: 'Archived',
});

export const TIE = wordsFor({ tie: 'Tie|draw|tied|tasapeli|nul|égalité|引き分け' });

/** Not a name, but the place of a missing opponent. */
export function isByeWord(name: string): boolean {
  return /^[-–(*[ ]*(bye|exempt|vapaa|不戦勝)( ?\d+)?[-–)*\] ]*$/i.test(name);
}

/** What a row under a table begins with. */
export function isTotal(cell: string): boolean {
  return /^((grand |sub)?totals?|totaux|yhteensä|合計) ?:?$/i.test(cell);
}
