import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/play.ts';
import { formatList, formatNumber, plural } from '../format.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `Spieler ${side + 1}`,
  formerMember: (name: string): string => `${name} (gelöscht)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Team ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Spiel bis ${points}`,
  headStart: (points: number): string => `Vorsprung ${points}`,
  typedIn: 'Nur Ergebnis',
  overridden: (length: string): string => `${length} · Ergebnis geändert`,
  editResult: 'Ergebnis ändern',
  computer: 'Computer',
  forfeited: 'Aufgabe',
  unrated: 'Ungewertet',
  rated: 'Gewertet',
  ratedHelp: 'Ein gewertetes Spiel zählt für die Wertungen im Verein.',
  teamName: (team: number): string => `Name von Team ${team}`,
  teamNameProblems: {
    tooLong: `Ein Teamname darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'Zwei Teams haben denselben Namen.',
  },
  // A side may be one name or several, so no verb has to agree with it.
  wins: (name: string): string => `Sieg für ${name}`,
  draw: 'Unentschieden',
  abandoned: 'Abgebrochen',
  voidMatch: 'Ergebnis annulliert',
  exclusions: {
    void: 'Im Turnier annulliert: ungewertet, zählt nicht',
    undecided: 'Zählt im Turnier vorerst nicht',
  },
  live: 'Live',
  continue: 'Weiter',
  inProgress: 'Laufendes Spiel',
  liveGames: 'Laufende Spiele',
  popularGames: 'Beliebte Spiele',
  recentGames: 'Meine letzten Spiele',
  replay: 'Replay',
  replays: (count: number): string => plural(count, { one: '# Replay', other: '# Replays' }),
  share: 'Teilen',
  reloadToShare:
    'Teilen konnte nicht geladen werden. Lade Fifty neu und versuch es noch einmal; dein Spiel bleibt erhalten.',
  pasteLink: 'Geteilten Link einfügen',
  finalPlaces: 'Endstand',
  place: (place: number): string => `${place}.`,
  corrected: 'Korrigiert',
  struck: 'Gestrichen',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Weiter',
  absent: {
    missing: {
      title: 'Spiel nicht gefunden',
      help: 'Auf diesem Gerät gibt es das Spiel nicht. Spiele bleiben auf dem Handy und in dem Browser, in dem sie erfasst wurden.',
    },
    damaged: {
      title: 'Dieses Spiel ist beschädigt',
      help: 'Fifty kann es nicht lesen. Stell ein Backup wieder her oder lade die beschädigten Daten in den Optionen herunter.',
    },
    newer: {
      title: 'Dieses Spiel braucht eine neuere Version',
      help: 'Es stammt aus einer neueren Version von Fifty und bleibt unverändert. Aktualisiere Fifty, um es zu öffnen.',
    },
    unavailable: {
      title: 'Das Spiel konnte nicht gelesen werden',
      help: 'Der Speicher des Browsers antwortet nicht. Fifty versucht es weiter; Neuladen kann helfen.',
    },
  },
  someNewer:
    'Ein Spiel hier stammt aus einer neueren Version von Fifty. Es bleibt unverändert; aktualisiere, um es zu sehen.',
  someUnavailable:
    'Einige Spiele konnten nicht gelesen werden: Der Speicher des Browsers antwortet nicht. Lade die Seite neu.',
  deleted: 'Spiel gelöscht',
  deletedHelp: 'Es zählt nirgends mehr.',
  bringBack: 'Zurückholen',
  refusals: {
    over: 'Das Spiel ist vorbei. Mit „Zurück“ geht es weiter.',
    tooManyEntries: `Dieses Spiel ist voll. Es fasst höchstens ${formatNumber(LIMITS.entries)} Züge.`,
    nothingToUndo: 'Es gibt nichts zurückzunehmen.',
    nothingToRedo: 'Es gibt nichts wiederherzustellen.',
    notCorrectable: 'Das lässt sich nicht mehr ändern.',
    unchanged: 'Das steht dort schon.',
  },
  teamWins: (name: string): string => `Sieg für ${name}`,
};

export const gameText: typeof english.gameText = {
  title: (game: string): string => `${game}-Spiel`,
  undo: 'Zurück',
  redo: 'Vor',
  sheet: 'Zettel',
  scoreSheet: 'Spielzettel',
  result: 'Ergebnis',
  started: 'Los geht’s',
  undone: (what: string): string => `Zurückgenommen: ${what}`,
  redone: (what: string): string => `Wiederhergestellt: ${what}`,
  changed: (what: string): string => `Korrigiert: ${what}`,
  removed: (what: string): string => `Entfernt: ${what}`,
  anEdit: 'die Korrektur',
  events: { abandoned: 'Spiel abgebrochen', recorded: 'Ergebnis eingetragen' },
  forfeits: (names: readonly string[]): string => `Aufgabe: ${formatList(names)}`,
  voice: 'Ansage',
  voiceHelp: 'Sagt die Punkte an und wer dran ist.',
  voiceOn: 'Ansage eingeschaltet',
  renameTeams: 'Teams umbenennen',
  saveNames: 'Namen speichern',
  showAll: (count: number): string => `Alle ${count} zeigen`,
  noMoves: 'Noch wurde nichts gespielt.',
  reviewing: (number: number, count: number): string => `Rückblick: ${number} von ${count}`,
  backToLive: 'Zum Spiel',
  more: 'Mehr',
  handOver: 'Übergeben',
  handOverToPhone: 'An anderes Handy übergeben',
  display: 'Anzeigetafel',
  print: 'Spielzettel drucken',
  rules: 'Regeln',
  resume: 'Weiter',
  leave: 'Verlassen',
  leaveTitle: 'Spiel verlassen?',
  leaveHelp:
    'Hebst du es auf, kannst du später auf der Startseite weiterspielen. Ein abgebrochenes Spiel zählt für niemanden.',
  keep: 'Für später aufheben',
  abandon: 'Spiel abbrechen',
  ranOutTitle: 'Ist die Zeit abgelaufen?',
  ranOutHelp: 'Laut der Uhr dieses Geräts lief sie ab, während das Spiel nicht zu sehen war.',
  ranOut: 'Die Zeit ist um',
  carryOn: (left: string): string => `Mit ${left} Restzeit weiterspielen`,
  lock: 'Taschensperre',
  locked: 'Gesperrt',
  unlock: 'Zum Entsperren schieben',
  inserted: (what: string): string => `Eingefügt: ${what}`,
  comeAndGo: 'Mitspieler ändern',
  pausedForChanges: 'Das Spiel ist pausiert.',
  pausedAndUnrated:
    'Das Spiel ist pausiert. Änderst du die Mitspieler, zählt der Sieg weiterhin, aber die Wertungen ändern sich nicht.',
  somebodyJoins: 'Jemand kommt dazu',
  somebodyRests: 'Jemand macht Pause',
  twoStay: 'Es braucht zwei zum Spielen, also kann gerade niemand Pause machen.',
  sitOut: 'Pause',
  comeBack: 'Zurückkommen',
  rematch: 'Revanche',
  shareToday: 'Heutige Ergebnisse teilen',
  margin: (lead: number, name: string): string => `${lead} vor ${name}`,
  winsToday: (count: number): string =>
    plural(count, { one: '# Sieg heute', other: '# Siege heute' }),
};

export const setupText: typeof english.setupText = {
  title: 'Spiel einrichten',
  game: 'Spiel',
  done: 'Fertig',
  unrated: 'ungewertet',
  noSuchGame: 'Der Link gehört zu einem Spiel, das diese Version von Fifty nicht kennt.',
  noSuchRules: 'Der Link gehört zu Regeln, die diese Version von Fifty nicht kennt.',
  against: ' gegen ',
  playInTeams: 'In Teams spielen',
  teamsHelp: `Je 1 bis ${LIMITS.playersPerSide} Spieler. Teile sie unter der Spielerliste ein.`,
  teams: 'Teams',
  team: (number: number): string => `Team ${number}`,
  teamOf: (player: string): string => `Team von ${player}`,
  teamCount: 'Anzahl der Teams',
  teamsCounted: (count: number): string => plural(count, { one: '# Team', other: '# Teams' }),
  draw: 'Auslosen',
  throws: (place: number): string => (place === 1 ? 'Beginnt' : `An ${place}. Stelle`),
  emptyTeam: 'Noch niemand',
  needTwoTeams: 'Verteile die Spieler auf mindestens zwei Teams.',
  teamTooLarge: `Ein Team darf höchstens ${LIMITS.playersPerSide} Spieler haben. Füge ein Team hinzu oder verschiebe jemanden.`,
  tooManySides: `Einzeln können höchstens ${LIMITS.maxSides} spielen. Entferne einige oder spielt in Teams.`,
  discarded: 'Deine Änderungen wurden nicht übernommen. „Rückgängig“ holt sie zurück.',
  replaced: 'Deine bisherige Auswahl wurde ersetzt.',
  dealtAgain: 'Die Teams wurden neu eingeteilt.',
  balance: 'Gleich starke Teams',
};

export const displayText: typeof english.displayText = {
  title: 'Anzeigetafel',
  fullScreen: 'Vollbild',
  close: 'Anzeigetafel schließen',
};

export const punctuation: typeof english.punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
};

const resetWord = 'entfernen';

export const pinText: typeof english.pinText = {
  title: 'Orga-PIN',
  pin: 'PIN',
  confirm: 'Bestätigen',
  wrong: 'Die PIN ist falsch. Nichts wurde geändert.',
  noSecurity:
    'Die PIN schützt ein gemeinsam genutztes Handy nur vor Versehen. Wer das Handy hat, kann sie entfernen.',
  asksFor:
    'Du brauchst die PIN für die Vereinsoptionen, zum Umbenennen, Zusammenführen und Löschen und um ein Ergebnis zu ändern, das älter als fünf Minuten ist.',
  forgot: 'PIN vergessen?',
  forgotHelp:
    'Du kannst sie entfernen und in den Optionen eine neue festlegen. Kein Spiel geht verloren.',
  resetWord,
  resetLabel: `Gib zur Bestätigung „${resetWord}“ ein`,
  typeResetWord: `Gib zuerst das Wort „${resetWord}“ ein.`,
  set: 'PIN festlegen',
  change: 'PIN ändern',
  remove: 'PIN entfernen',
  save: 'PIN speichern',
  newPin: 'Neue PIN',
  repeat: 'PIN wiederholen',
  malformed: 'Eine PIN hat 4 bis 12 Ziffern.',
  mismatch: 'Die Eingaben stimmen nicht überein.',
  notKept:
    'Dieser Browser konnte die PIN nicht speichern. Er braucht eine https-Adresse und eingeschalteten Speicher.',
  saved: 'Die PIN ist festgelegt.',
  removed: 'Die PIN ist entfernt.',
};

export const installText: typeof english.installText = {
  title: 'Fifty installieren',
  iosSteps: [
    'Tippe in der Leiste des Browsers auf „Teilen“.',
    'Scrolle nach unten und wähle „Zum Home-Bildschirm“.',
    'Öffne Fifty einmal über das neue Symbol, solange du Empfang hast.',
  ],
  iosNote:
    'Installiere vor dem Spielen: Die App sieht keine Spiele aus Safari, und Safari löscht die Daten einer Website, die du eine Woche nicht besucht hast. Mit einem Backup aus den Optionen nimmst du Spiele mit.',
  otherSteps: [
    'Öffne das Menü des Browsers.',
    'Wähle „App installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Dock hinzufügen“.',
  ],
  otherNote:
    'Bietet dein Browser das nicht an, setze ein Lesezeichen. Die Seite funktioniert trotzdem offline.',
};

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Niemand kann mehr als ${most} Punkte haben.`,
  totalTooHigh: (most: number): string =>
    `Die Punkte können zusammen nicht mehr als ${most} ergeben.`,
  tooManySets: (most: number): string => `Das Match ist nach Satz ${most} vorbei.`,
  severalReached: (target: number): string => `Nur ein Spieler oder Team kann ${target} erreichen.`,
  noneReached: (target: number): string => `Niemand hat ${target} erreicht.`,
  wrongHands: (hands: number): string => `Diese Punkte passen nicht zur Zahl der Hände (${hands}).`,
  wrongSides: (sides: number): string => `Dieses Spiel braucht ${sides} Spieler oder Teams.`,
  unfinished: 'Bei diesem Stand ist das Spiel nicht vorbei.',
  wrongPlaces: 'Die Plätze passen nicht zu den Punkten.',
  inSet: (set: number, reason: string): string => `Satz ${set}: ${reason}`,
  title: 'Stimmt dieses Ergebnis?',
  saveAnyway: 'Trotzdem speichern',
  change: 'Ergebnis ändern',
};

export const tableText: typeof english.tableText = {
  first: 'Erste Seite',
  previous: 'Vorige Seite',
  next: 'Nächste Seite',
  last: 'Letzte Seite',
  pagesOf: (label: string): string => `Seiten von „${label}“`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} von ${formatNumber(count)}`,
  asTable: 'Als Tabelle zeigen',
  fewer: 'Weniger',
  more: 'Mehr',
  score: 'Punkte',
  setShort: (set: number): string => `Satz ${set}`,
  inSet: (name: string, set: number): string => `${name}, Satz ${set}`,
};

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Tabellendateien',
  help: 'Importiere Spieler, Turniere und Ergebnisse aus CSV oder Excel oder exportiere sie als CSV.',
  import: 'Import',
  export: 'Export',
  exportSelected: 'Auswahl exportieren',
  fromFile: 'Aus Datei',
  importResults: { label: 'Ergebnisse importieren', detail: 'Aus einer CSV- oder Excel-Datei.' },
};

export const missingText: typeof english.missingText = {
  withheld: 'Einige Zahlen sind hier ausgeblendet.',
  causes: {
    club: {
      damaged: 'Die Vereinsoptionen sind beschädigt, daher lassen sich keine Wertungen berechnen.',
      newer:
        'Die Vereinsoptionen stammen aus einer neueren Version von Fifty, daher lassen sich keine Wertungen berechnen.',
    },
    tournament: {
      damaged:
        'Die Daten eines Turniers sind beschädigt, daher ist unklar, welche seiner Spiele zählen.',
      newer:
        'Ein Turnier stammt aus einer neueren Version von Fifty, daher ist unklar, welche seiner Spiele zählen.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'In diesen Zahlen fehlt # Spiel oder Spieler mit beschädigten Daten.',
      other: 'In diesen Zahlen fehlen # Spiele oder Spieler mit beschädigten Daten.',
    }),
  remedies: {
    damaged: 'Ein Backup kann das zurückbringen.',
    newer: 'Aktualisiere Fifty, um das zu lesen.',
  },
  restore: 'Backup wiederherstellen',
  goOn: 'Ohne die Daten weiter',
  confirm: 'Ohne diese Daten weitermachen?',
  effects: {
    club: 'Die Wertungen nutzen dann die Standardwerte und können von den bisherigen abweichen.',
    tournament: 'Dann zählen alle Spiele dieses Turniers, auch die annullierten.',
    leftOut: 'Die Zahlen bleiben, wie sie sind, und dieser Hinweis verschwindet.',
  },
  kept: 'Die Daten bleiben erhalten und zählen wieder, sobald sie lesbar sind.',
};

export const lookText: typeof english.lookText = {
  colour: 'Farbe',
  colours: [
    'Rot',
    'Orange',
    'Bernstein',
    'Gelb',
    'Grün',
    'Minze',
    'Türkis',
    'Himmelblau',
    'Blau',
    'Violett',
    'Lila',
    'Rosa',
  ],
  emoji: 'Emoji (optional)',
  notAnEmoji: 'Gib ein Emoji ein oder lass das Feld leer.',
  choosePhoto: 'Foto wählen',
  removePhoto: 'Foto entfernen',
  photoHelp:
    'Ein Foto bleibt auf diesem Gerät und in seinen Backups. Links und geteilte Bilder enthalten es nicht.',
  notAPicture: 'Dieser Browser kann die Datei nicht als Bild lesen. Wähle ein JPEG oder PNG.',
  tooLarge: `Die Datei ist größer als die erlaubten ${LIMITS.photoBytes / 1024 / 1024} MB.`,
  save: 'Speichern',
};
