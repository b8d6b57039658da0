import type * as english from '../en/courts.ts';

export const courtText: typeof english.courtText = {
  court: (court: number): string => `Feld ${court}`,
  table: (table: number): string => `Tisch ${table}`,
  opening: 'Das Feld wird geöffnet…',
  cannotOpen: 'Diese Karte lässt sich nicht öffnen',
  closed: 'Mit dieser Karte wird nicht mehr gezählt',
  refusals: {
    revoked: 'Die Orga hat diese Karte gesperrt. Frag bei der Turnierleitung nach einer neuen.',
    over: 'Das Turnier ist vorbei.',
    unknown:
      'Der Server kennt diese Karte nicht. Scanne sie noch einmal oder frag bei der Turnierleitung nach einer neuen.',
    noSignal: 'Der Server ist nicht erreichbar. Beim ersten Scannen braucht eine Karte Empfang.',
    cannotKeep:
      'Dieser Browser speichert nichts für Fifty. Erlaube es oder nimm ein anderes Handy.',
  },
  noMatch: 'Noch keine Begegnung für dieses Feld',
  noMatchHelp: 'Die nächste erscheint hier, sobald ihre Seiten feststehen.',
  notCalled: 'Die Beteiligten spielen vielleicht noch woanders.',
  upNext: 'Danach',
  nextMatch: 'Nächste Begegnung',
  games: 'Spiele auf diesem Handy',
  handOverHelp:
    'Wenn die Turnierleitung nicht warten kann, öffne unten ein Spiel und teile seinen Link oder QR-Code.',
  held: 'Wartet auf die Orga',
};

export const scorerText: typeof english.scorerText = {
  watching: 'Ein anderes Handy zählt',
  takenOver: 'Ein anderes Handy hat übernommen',
  scoring: (name: string, time: string): string => `Zählt seit ${time}: ${name}`,
  throwsHeld:
    'Was dieses Handy seitdem gesendet hat, wartet auf die Orga und ist in diesem Stand nicht enthalten.',
  watchOrTakeOver: 'Zusehen oder übernehmen',
  takeOver: 'Übernehmen',
  needsSignal:
    'Zum Übernehmen braucht es Empfang. Du kannst trotzdem zählen, dann entscheidet die Orga, was gilt.',
  scoreAnyway: 'Trotzdem zählen',
  playOn: 'Weiterspielen',
  voidTitle: 'Diese Begegnung zählt nicht mehr',
  voidHelp:
    'Ein früheres Ergebnis oder die Auslosung hat sich geändert. Alles Gezählte bleibt erhalten. Frag die Turnierleitung, was gespielt wird.',
  heldTitle: 'Dieses Spiel wartet auf die Orga',
  claimed: 'Ein anderes Handy hat diese Begegnung zuerst begonnen.',
  heldHelp: 'Alles, was du zählst, bleibt erhalten und gilt, wenn die Orga es annimmt.',
};

export const deskText: typeof english.deskText = {
  cards: {
    label: 'Feldkarten',
    detail: 'QR-Codes, mit denen jedes Handy ein Feld zählen kann',
  },
  cardsHelp:
    'Wer eine Karte scannt, kann ohne Konto die Begegnungen dieses Feldes zählen, bis das Turnier endet oder du sie sperrst.',
  issueAll: 'Neue Karten für alle Felder',
  issueFor: (place: string): string => `Neue Karte: ${place}`,
  cardCount: (count: number): string => `Karten: ${count}`,
  unused: 'Noch nicht gescannt',
  newCards: 'Neue Karten',
  shownOnce:
    'Drucke oder scanne sie jetzt: Sie werden nur einmal gezeigt. Frühere Karten gelten weiter.',
  print: 'Drucken',
  scanHelp: 'Scannen und hier zählen. Ein Konto ist nicht nötig.',
  revoke: 'Sperren',
  revokeFor: (place: string): string => `Karten sperren: ${place}`,
  revokeHelp:
    'Sie gelten sofort nicht mehr. Ein damit schon gezähltes Spiel wartet auf deine Entscheidung.',
  quiet: (place: string, minutes: number): string =>
    `${place} ist still: seit ${minutes} Min. keine Nachricht.`,
  stranded: 'Dieses Spiel lief gerade und zählt nicht mehr',
};
