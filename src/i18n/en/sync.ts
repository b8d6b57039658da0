import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { plural } from '../format.ts';

const changes = (count: number): string => plural(count, { one: '# change', other: '# changes' });

export const syncText = {
  states: { saved: 'Saved', waiting: 'Waiting', held: 'Held' },
  allSaved: 'Everything on this phone is with the club.',
  unsent: (count: number): string => `On this phone, and not sent yet: ${changes(count)}.`,
  catchingUp: 'Asking the club what is new…',
  sending: 'Sending to the club…',
  fetching: 'Fetching the club’s games…',
  problems: {
    noSignal: 'There is no signal. Play on: your games are sent when it is back.',
    serverFails: 'The server cannot answer just now. Play on: Fifty tries again by itself.',
    loggedOut: 'Log in again to send your games. They stay on this phone until then.',
    otherAccount: 'These games belong to another account. Log in as that one to send them.',
    notMember:
      'You are no longer a member, or the club is gone. What was not sent stays on this phone.',
    appIsOlder: 'The server is newer than this app. Play on, and update Fifty to sync.',
    serverIsOlder:
      'The server is older than this app. Play on: your games are sent once it is updated.',
  },
  logIn: 'Log in',
  details: 'Details',
  tryNow: 'Try now',
  downloadUnsent: 'Download what is unsent',
  useOwnAccount: 'Go on with my account',
  members: 'Members',
  switchSpace: 'Switch club',
  forOrganisers: 'For organisers',
  onlyOrganisers: 'Only an organiser of the club can do that.',
  tooLarge: `A club takes at most ${SYNC_LIMITS.changeBytes / 1e6} MB at once. Bring it in smaller pieces.`,
  by: (name: string): string => `by ${name}`,
};

export const heldText = {
  title: 'Held changes',
  none: 'Nothing is held',
  noneHelp: 'A late correction, or a second result for a match, waits here for an organiser.',
  forYou: (count: number): string => `Held for you to decide: ${changes(count)}.`,
  yours: (count: number): string => `Held for an organiser: ${changes(count)} of yours.`,
  review: 'Review',
  help: 'These do not count until an organiser accepts them.',
  reasons: {
    late: 'A change to a finished result',
    role: 'A change that needs an organiser',
    clash: 'A second result for one match',
    twice:
      'An import that may repeat another. Discard it and import the file again, to add only what is new.',
    scorer: 'Play from a phone that was not the game’s scorer',
    court: 'A game from the card of another court',
    revoked: 'A game from a card that was revoked',
    over: 'A game from a card, after the event had ended',
    offered: 'From a phone, after the server was restored',
    invalid: 'A change that the rules refuse',
    full: `More than a club holds: ${SYNC_LIMITS.players} players and ${SYNC_LIMITS.matches} games`,
  },
  countsNow: 'Counts now',
  proposed: 'Held',
  deleted: 'Deleted',
  inPlay: 'Still being played',
  kinds: {
    match: 'Games',
    player: 'Players',
    tournament: 'Tournaments',
    import: 'Imports',
    club: 'Settings',
  },
  accept: 'Accept',
  acceptAll: 'Accept all from the restore',
  discard: 'Discard',
  acceptTitle: 'Count this result instead?',
  acceptHelp: 'The other result is then void, with any later match that was built on it.',
  discardTitle: 'Discard this change?',
  discardHelp: 'It is removed for good, also from its author’s phone. You can download it first.',
};

export const bringText = {
  title: 'Bring this phone’s games',
  help: 'The club gets a copy, and this phone keeps its own. Bringing them again adds only what is new.',
  gamesOnly: 'You bring games and new players. An organiser may have to accept them.',
  willGet: (counts: string): string => `The club gets: ${counts}.`,
  leftOut: (count: number): string =>
    plural(count, {
      one: '# item cannot be read or breaks the rules, and stays on this phone.',
      other: '# items cannot be read or break the rules, and stay on this phone.',
    }),
  bring: 'Bring them in',
  notNow: 'Not now',
  nothing: 'Nothing to bring',
  nothingHelp: 'The club has every game that is on this phone.',
  done: 'They are in the club',
  doneHelp: 'They reach the other members as soon as there is a signal.',
  toRankings: 'See the rankings',
  unreadable: 'This phone’s games could not be read. Open them once, and then try again.',
};
