import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';

/** The lobby's setup, whatever the game. */
export const setupText = dictionary('setupText', {
  title: 'Set up the game',
  game: 'Game',
  done: 'Done',
  unrated: 'unrated',
  noSuchGame: 'That link names a game that this version does not have.',
  noSuchRules: 'That link names rules that this version does not have.',
  against: ' against ',
  playInTeams: 'Play in teams',
  teamsHelp: `1 to ${LIMITS.playersPerSide} players each. Arrange them under the list of players.`,
  teams: 'Teams',
  team: (number: number): string => `Team ${number}`,
  teamOf: (player: string): string => `Team of ${player}`,
  teamCount: 'Number of teams',
  teamsCounted: (count: number): string => `${count} teams`,
  draw: 'Draw at random',
  throws: (place: number): string => (place === 1 ? 'Starts' : `Number ${place} to play`),
  emptyTeam: 'Nobody yet',
  needTwoTeams: 'Put players in at least two teams.',
  teamTooLarge: `A team can have at most ${LIMITS.playersPerSide} players. Add a team, or move somebody.`,
  tooManySides: `At most ${LIMITS.maxSides} can play singly. Remove some, or play in teams.`,
  discarded: 'Nothing was changed, since the set-up was closed without Done.',
  replaced: 'The earlier set-up was replaced.',
  dealtAgain: 'The teams were made anew.',
});
