export const courtText = {
  court: (court: number): string => `Court ${court}`,
  table: (table: number): string => `Table ${table}`,
  opening: 'Opening the court…',
  cannotOpen: 'This card does not open',
  closed: 'This card scores no more',
  refusals: {
    revoked: 'The organiser has revoked this card. Ask the desk for a new one.',
    over: 'The event is over.',
    unknown: 'The server does not know this card. Scan it again, or ask the desk for a new one.',
    noSignal:
      'The server cannot be reached. A card needs a signal the first time that it is scanned.',
    cannotKeep: 'This browser stores nothing for Fifty. Allow that, or use another phone.',
  },
  noMatch: 'No match for this court yet',
  noMatchHelp: 'The next one appears here as soon as its sides are known.',
  notCalled: 'Its players may still be in another match.',
  upNext: 'Up next',
  nextMatch: 'Next match',
  games: 'Games on this phone',
  handOverHelp: 'If the desk cannot wait, open a game below and share its link or QR code.',
  held: 'Held for the organiser',
};

export const scorerText = {
  watching: 'Another phone is scoring',
  takenOver: 'Another phone has taken over',
  scoring: (name: string, time: string): string => `Scorer since ${time}: ${name}`,
  throwsHeld: 'What this phone sent since then is held for an organiser, and is not in this score.',
  watchOrTakeOver: 'Watch or take over',
  takeOver: 'Take over',
  needsSignal:
    'Taking over needs a signal. You can score all the same, and an organiser then decides what counts.',
  scoreAnyway: 'Score all the same',
  playOn: 'Play on',
  voidTitle: 'This match no longer counts',
  voidHelp:
    'An earlier result or the draw has changed. All that was scored is kept. Ask the desk what to play.',
  heldTitle: 'This game is held',
  claimed: 'Another phone started this match first.',
  heldHelp: 'All that you score is kept, and counts if an organiser accepts it.',
};

export const deskText = {
  cards: {
    label: 'Court cards',
    detail: 'QR codes that let any phone score a court',
  },
  cardsHelp:
    'Whoever scans a card can score that court’s matches, with no account, until the event ends or you revoke it.',
  issueAll: 'New cards for every court',
  issueFor: (place: string): string => `New card: ${place}`,
  cardCount: (count: number): string => `Cards: ${count}`,
  unused: 'Not scanned yet',
  newCards: 'New cards',
  shownOnce: 'Print or scan them now: they are shown only once. Earlier cards still work.',
  print: 'Print',
  scanHelp: 'Scan to score here. No account is needed.',
  revoke: 'Revoke',
  revokeFor: (place: string): string => `Revoke the cards: ${place}`,
  revokeHelp: 'They stop working at once. A game that was already scored with one is held for you.',
  quiet: (place: string, minutes: number): string =>
    `${place} has gone quiet: nothing heard for ${minutes} min.`,
  stranded: 'This game was being scored, and no longer counts',
};
