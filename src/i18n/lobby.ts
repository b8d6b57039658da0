import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';

export const lobbyText = dictionary('lobbyText', {
  heading: 'Who is playing?',
  playerName: 'Player name',
  addPlayer: 'Add player',
  problems: {
    empty: (): string => 'Type a name first.',
    duplicate: (name: string): string =>
      `${name} is already playing. Add a letter to tell them apart.`,
    tooLong: (): string => `A name can have at most ${LIMITS.nameLength} characters.`,
    full: (_name: string, limit: number): string => `A game can have at most ${limit} players.`,
  },
  roster: 'Playing order',
  rename: (name: string): string => `Rename ${name}`,
  newName: (name: string): string => `New name for ${name}`,
  saveName: 'Save name',
  remove: (name: string): string => `Remove ${name}`,
  move: (name: string): string => `Move ${name}`,
  moveHelp: 'Drag, tap to move up, or use the arrow keys',
  moved: (name: string, place: number): string => `${name} is now number ${place}`,
  recent: 'Recent players',
  addRecent: (name: string): string => `Add ${name}`,
  shuffle: 'Shuffle',
  lowestFirst: 'Lowest score first',
  intro: 'Knock down numbered pins and reach exactly 50. Go over, and you fall back to 25.',
  /** Only for the games whose names are written differently in this language. */
  gameNames: {},
  usualGame: 'Mölkky · Casual',
  change: 'Change',
  rulesLink: 'Rules and pin formation',
  otherRulesLink: 'Rules',
  start: 'Start game',
  needTwo: 'Add at least two players to start.',
  startFailed: 'The game could not be loaded. Connect once, then reload Fifty.',
  installInvite: 'Keep Fifty on your home screen. It works with no signal.',
  install: 'Install',
  undo: 'Undo',
  removed: (name: string): string => `${name} was removed.`,
  unanswered: (name: string): string => `First say who “${name}” is.`,
});
