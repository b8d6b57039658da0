import { plural } from '../format.ts';
import type * as english from '../merge.ts';

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Wer ist wer?',
  whoIsWhoHelp:
    'Diese Personen gibt es bei dir vielleicht schon. Fifty fragt einmal und merkt es sich.',
  samePerson: 'Dieselbe Person',
  sameAs: (name) => `Dieselbe Person wie ${name}`,
  yours: (name, games) =>
    `Bei dir: ${name}, ${plural(games, { one: '# Spiel', other: '# Spiele' })}`,
  somebodyElse: 'Jemand anderes',
  carryOn: 'Weiter',
  duplicates: 'Ein Spiel oder zwei?',
  duplicatesHelp:
    'Eine Tabelle hat diese Spiele vielleicht auf beide Geräte gebracht. Hat ein Spiel zwei Ergebnisse, wählst du im Verlauf eines aus.',
  here: 'Hier',
  arriving: 'Neu',
  moreAlike: (count) =>
    `Und ${plural(count, { one: '# weiteres Spiel', other: '# weitere Spiele' })} mit gleichem Tag, gleichen Personen und gleichem Ergebnis.`,
  oneGame: 'Ein Spiel',
  twoGames: 'Zwei Spiele',
  restoreTitle: 'Diese Sicherung wiederherstellen?',
  willRestore: (counts) => `Das ergibt: ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Neu hier: ${plural(players, { one: '# Person', other: '# Personen' })}, ${plural(tournaments, { one: '# Turnier', other: '# Turniere' })}.`,
  bad: {
    damaged: (records) => `In dieser Sicherung beschädigt: ${records}.`,
    newer: (records) => `Braucht eine neuere Version von Fifty: ${records}.`,
  },
  badHelp:
    'Der Rest lässt sich wiederherstellen. Was nicht lesbar ist, wird unverändert beiseitegelegt.',
  more: (count) => `${count} weitere`,
  restore: 'Wiederherstellen',
  restoreRest: 'Den Rest wiederherstellen',
  versions: 'Zwei Fassungen eines Spiels',
  versionsHelp:
    'Dieses Spiel wurde an mehreren Orten fortgesetzt. Eine Fassung zählt, die anderen bleiben erhalten.',
  countsNow: 'Zählt jetzt',
  otherVersion: 'Andere Fassung',
  firstDifference: (move) => `Der erste Unterschied liegt bei Eintrag ${move}.`,
  sameMoves: 'Die Einträge im Spiel sind gleich. Das Ergebnis oder die Angaben unterscheiden sich.',
  endsHere: 'Danach wurde nichts eingetragen.',
  noMoves: 'Ein Ergebnis ohne Spielverlauf.',
  unrated: 'Nicht gewertet',
  useVersion: 'Diese Fassung verwenden',
  chosen: 'Diese Fassung zählt jetzt.',
};
