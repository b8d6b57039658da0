import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { formatNumber, plural } from './format.ts';

/** What every screen that shows a match has in common. */
export const matchText = dictionary('matchText', {
  unknownPlayer: (side: number): string => `Player ${side + 1}`,
  formerMember: (name: string): string => `${name} (deleted)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Team ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Game to ${points}`,
  headStart: (points: number): string => `Head start ${points}`,
  typedIn: 'Result only',
  overridden: (length: string): string => `${length} · result edited`,
  editResult: 'Edit result',
  computer: 'Computer',
  forfeited: 'Forfeit',
  unrated: 'Unrated',
  rated: 'Rated',
  ratedHelp: 'A rated game counts in the club’s ratings.',
  teamName: (team: number): string => `Name of team ${team}`,
  teamNameProblems: {
    tooLong: `A team’s name can have at most ${LIMITS.nameLength} characters.`,
    duplicate: 'Two teams have the same name.',
  },
  wins: (name: string): string => `${name} wins`,
  draw: 'A draw',
  abandoned: 'Abandoned',
  voidMatch: 'Void match',
  rulings: {
    void: 'Void in its tournament: unrated, and not counted',
    undecided: 'Not counted in its tournament for now',
  },
  live: 'Live',
  continue: 'Continue',
  inProgress: 'Game in progress',
  liveGames: 'Live games',
  popularGames: 'Popular games',
  recentGames: 'My recent games',
  replay: 'Replay',
  replays: (count: number): string => plural(count, { one: '# replay', other: '# replays' }),
  share: 'Share',
  reloadToShare: 'Sharing could not be loaded. Reload Fifty and try again; your game is kept.',
  pasteLink: 'Paste a shared link',
  finalPlaces: 'Final places',
  place: (place: number): string => `${place}.`,
  corrected: 'Corrected',
  struck: 'Struck out',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  absent: {
    missing: {
      title: 'Game not found',
      help: 'This device has no such game. Games stay on the phone, and in the browser, where they were scored.',
    },
    damaged: {
      title: 'This game is damaged',
      help: 'Its record could not be read. It has been set aside, and you can download it from Settings.',
    },
    newer: {
      title: 'This game needs a newer version',
      help: 'It was saved by a newer version of Fifty, and has been left untouched. Update Fifty to open it.',
    },
    unavailable: {
      title: 'This game could not be read',
      help: 'Storage is not answering. Fifty keeps trying; reloading may help.',
    },
  },
  someNewer:
    'A game here was saved by a newer version of Fifty. It is untouched; update to see it.',
  someUnavailable: 'Some games could not be read, because storage is not answering.',
  deleted: 'Game deleted',
  deletedHelp: 'It no longer counts anywhere.',
  bringBack: 'Bring it back',
  refusals: {
    over: 'The game is over. Undo to carry on.',
    tooManyEntries: `A game holds at most ${formatNumber(LIMITS.entries)} entries.`,
    nothingToUndo: 'There is nothing to undo.',
    nothingToRedo: 'There is nothing to redo.',
    notCorrectable: 'That entry can no longer be changed.',
    unchanged: 'That is what it says already.',
  },
});
