// What people call their columns, in English, Finnish, French, German and Japanese.
import type { SheetField } from './fields.ts';

export const field = (id: string, aliases?: string, header?: string): SheetField => ({
  id,
  aliases,
  header,
});

/** Any of the first words before any of the second. */
export const combined = (firsts: string, seconds: string): string => `(${firsts}) (${seconds})`;

/** "Home score" and "Score home". */
export const eitherOrder = (a: string, b: string): string => `${combined(a, b)}|${combined(b, a)}`;

export const PERSON =
  'player|player name|full name|last name|surname|member|nimi|sukunimi|pelaaja|nom|joueur|spieler|nachname|名前|氏名|選手名|選手|プレイヤー';
export const PEOPLE =
  'players|names|participants|pelaajat|nimet|osallistujat|joueurs|noms|teilnehmer|参加者';
export const PLAYER = 'player|name|pelaaja|joueur|spieler|選手|プレイヤー';
export const TEAM = 'team|pair|joukkue|équipe|mannschaft|チーム';
export const TEAMS = 'teams|pairs|joukkueet|équipes|mannschaften';
export const PARTNER = 'partner|teammate|pari|partenaire|パートナー';
export const SCORE = 'score|points|pts|goals|pisteet|punkte|tore|得点|点数|スコア';
export const RESULT = 'result|results|outcome|tulos|résultat|ergebnis|結果|勝敗';
export const PLACE = 'place|rank|sija';
export const WINNERS =
  'winner|winners|winning|winning team|won|win|w|voittaja|voittajan|voittajat|vainqueur|gagnant|gagnants|sieger|gewinner|勝者|勝ち';
export const LOSERS =
  'loser|losers|looser|losing|losing team|lost|loss|lose|l|def|defeated|beat|häviäjä|häviäjän|häviäjät|perdant|perdants|verlierer|敗者|負け';
export const WINNER = 'winner|voittaja|vainqueur|gagnant|sieger|gewinner|勝者';
export const CONTEST =
  'event|tournament|event name|tournament name|turnaus|kilpailu|tournoi|turnier|大会|大会名';

export const DATE = field(
  'Date',
  'day|played|match date|game date|played at|start date|date time|päivä|päivämäärä|pvm|datum|日付',
);
export const GAME = field('Game', 'peli|laji|jeu|spiel|種目');
export const RATED = field('Rated');
export const EVENT = field('Event', CONTEST);
