import type { ListedStatus } from '../../club/listed-status.ts';
import type { TournamentFormat } from '../../club/tournament-defaults.ts';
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
  yes: 'Yes|y|true|1|x|kyllä|tosi|oui|vrai|ja|wahr|はい',
  no: 'No|n|false|0|ei|epätosi|non|faux|nein|falsch|いいえ',
});

export const PLAYER_STATUS_WORDS = wordsFor<ListedStatus>({
  active: 'Active|aktiivinen|actif|member|jäsen|membre|mitglied|メンバー',
  guest: 'Guest|visitor|vieras|invité|gast|ゲスト',
  archived: 'Archived|inactive|inactif',
  archivedGuest: 'Archived guest',
  deleted: 'Deleted',
});

export const FORMAT_WORDS = wordsFor<TournamentFormat>({
  roundRobin: 'Round robin|league|rr|総当たり',
  singleElimination: 'Single elimination|single elim|knockout|cup|élimination directe',
  doubleElimination: 'Double elimination|double elim',
  swiss: 'Swiss|swiss system|suisse',
  rotating: 'Rotating partners|rotating',
  groups: 'Groups and knockout|groups|groups knockout|poules',
  heats: 'Heats|heat',
  clubNight: 'Club night',
});

export const TOURNAMENT_STATUS_WORDS = wordsFor<TournamentStatus | 'archived'>({
  planned: 'Planned|upcoming|scheduled|draft',
  running: 'Running|active|in progress|started|ongoing',
  finished: 'Finished|completed|complete|done|ended',
  archived: 'Archived',
});

export const TIE = wordsFor({
  tie: 'Tie|draw|tied|drawn|½-½|0.5-0.5|tasapeli|nul|égalité|unentschieden|remis|引き分け|分',
});

/** How a match went for the side whose row it is. */
export const WON_LOST = wordsFor({
  won: 'Won|win|winner|w|victory|voitto|voittaja|victoire|gagné|sieg|gewonnen|勝|勝ち|勝利',
  lost: 'Lost|loss|lose|loser|l|defeat|tappio|häviö|défaite|perdu|niederlage|verloren|負|負け|敗|敗北',
});

/** What people and programs write in a cell that has nothing to hold. */
export function isPlaceholder(text: string): boolean {
  return /^([-–—?]*|[Nn]\/[Aa]|NA|NaN|None|null|NULL)$/.test(text);
}

/** "1. ", "2) " or a bullet before a name. "1.Aino" has one too, and "1.5" none. */
export const BULLET =
  /^(?:#?\p{Nd}{1,3} ?(?:[.)．）、:]\s*(?=[^\p{Nd}\s])|[-–]\s+)|#\d{1,3}\s+|[(（]\p{Nd}{1,3}[)）]\s*|[-*]\s+|[•・①-⑳]\s*)/u;

/** Not a name, but the place of a missing opponent. */
export function isByeWord(name: string): boolean {
  return /^[-–(*[ ]*(bye|exempt|vapaa|freilos|不戦勝)( ?\d+)?[-–)*\] ]*$/i.test(name);
}

/** What a row under a table begins with. */
export function isTotal(cell: string): boolean {
  return /^((grand |sub)?totals?|totaux|gesamt|summe|yhteensä|合計) ?:?$/i.test(cell);
}
