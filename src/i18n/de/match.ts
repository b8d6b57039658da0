import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../match.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `Spieler ${side + 1}`,
  formerMember: (name: string): string => `${name} (gelöscht)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Team ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Spiel bis ${points}`,
  headStart: (points: number): string => `Vorgabe ${points}`,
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
  voidMatch: 'Ungültiges Spiel',
  rulings: {
    void: 'Im Turnier ungültig: ungewertet, zählt nicht',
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
      help: 'Seine Daten sind nicht lesbar. Sie wurden beiseitegelegt; du kannst sie in den Optionen herunterladen.',
    },
    newer: {
      title: 'Dieses Spiel braucht eine neuere Version',
      help: 'Es stammt aus einer neueren Version von Fifty und bleibt unverändert. Aktualisiere Fifty, um es zu öffnen.',
    },
    unavailable: {
      title: 'Das Spiel konnte nicht gelesen werden',
      help: 'Der Speicher antwortet nicht. Fifty versucht es weiter; Neuladen kann helfen.',
    },
  },
  someNewer:
    'Ein Spiel hier stammt aus einer neueren Version von Fifty. Es bleibt unverändert; aktualisiere, um es zu sehen.',
  someUnavailable: 'Einige Spiele konnten nicht gelesen werden, weil der Speicher nicht antwortet.',
  deleted: 'Spiel gelöscht',
  deletedHelp: 'Es zählt nirgends mehr.',
  bringBack: 'Zurückholen',
  refusals: {
    over: 'Das Spiel ist vorbei. Mit „Zurück“ geht es weiter.',
    tooManyEntries: `Ein Spiel fasst höchstens ${formatNumber(LIMITS.entries)} Einträge.`,
    nothingToUndo: 'Es gibt nichts zurückzunehmen.',
    nothingToRedo: 'Es gibt nichts wiederherzustellen.',
    notCorrectable: 'Dieser Eintrag lässt sich nicht mehr ändern.',
    unchanged: 'Das steht dort schon.',
  },
};
