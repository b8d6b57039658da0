import type * as english from '../en/endings.ts';

export const endingText: typeof english.endingText = {
  withdrawDetail: 'Keine weiteren Matches. Du wählst, ob die Ergebnisse bleiben.',
  results: 'Die Ergebnisse',
  played: (played, matches) =>
    `Gespielte Matches: ${played} von ${matches}. Du kannst die Wahl später ändern.`,
  stand: 'Ergebnisse bleiben',
  standHelp: 'Gespieltes zählt, der Rest geht kampflos verloren',
  annul: 'Ergebnisse streichen',
  effects: {
    dropped: 'Keines dieser Matches zählt in der Tabelle, für niemanden',
    bye: 'Die Matches fallen aus der Tabelle, die Gegner erhalten dafür ein Freilos',
    kept: 'Letzter Platz ohne Punkte. Die anderen behalten ihre Punkte.',
  },
  stillRated: 'Gestrichene Spiele zählen weiter für die Wertung.',
  annulled: 'Ergebnisse gestrichen',
  annulledMatch: 'gestrichen',
  missed: 'Punkte für verpasste Runden',
  nothing: '0 Punkte',
  half: 'Je ½ Punkt',
  missedHelp: 'Die Paarungen folgen diesen Punkten. Sie sind keine Freilose.',
  pairAgain: (round) => `Runde ${round} neu paaren`,
  credit: (points) => `${points} für verpasste Runden`,
  ties: 'Gleichstände',
  level: (place) => `Gleichstand um Platz ${place}`,
  levelAgain: (place) => `Weiter Gleichstand um Platz ${place}`,
  bySeed:
    'Kein Kriterium trennt sie. Der Setzplatz entscheidet, solange nichts anderes bestimmt wird.',
  settle: 'Gleichstand auflösen',
  playOff: 'Stechen',
  playOffFor: (place) => `Stechen um Platz ${place}`,
  playOffHelp: (matches) =>
    `Zu spielende Matches: ${matches}. Sie entscheiden nur diesen Gleichstand.`,
  obstacles: {
    ended: 'Setze das Turnier für ein Stechen zuerst fort.',
    needsPartners: 'Dieses Spiel braucht Partner, daher gibt es zwischen Einzelnen kein Stechen.',
  },
  tooMany: (most) => `An einem Stechen nehmen höchstens ${most} teil.`,
  callOff: 'Stechen absagen',
  lot: 'Losen',
  lotHelp: 'Fifty lost die Reihenfolge einmal aus. Ein zweites Los gibt es nicht.',
  lotFor: (place) => `Los um Platz ${place}`,
  decidedBy: {
    lot: 'per Los',
    playOff: 'im Stechen',
    openPlayOff: 'Stechen läuft',
  },
};
