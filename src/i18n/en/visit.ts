/** A club’s pages for somebody who is no member. */
export const visitText = {
  loading: 'Loading…',
  unreachable: 'The club cannot be reached',
  tryAgain: 'Try again',
  outOfDate: 'This may be out of date: the server is not answering.',
  keepScore: 'Keep score',
  noClub: 'Club not found',
  noClubHelp: 'Check the address. If the club is private and you are a member, log in to see it.',
  noClubOfYours: 'Check the address. If the club is private, ask an organiser for an invitation.',
  membersOnly: 'For members only',
  membersOnlyHelp: 'If you are a member of this club, log in to see this page.',
  askToJoin: 'To join this club, ask an organiser for an invitation.',
  cannotKeep:
    'You see the visitors’ pages, because this browser does not let Fifty store anything.',
  missingHelp: 'The address may be wrong or out of date.',
  noGamesHelp: 'Results appear here as the club plays.',
  noTournamentsHelp: 'They appear here when the club plans one.',
  overview: 'Overview',
  notStarted: 'Not started yet',
  betweenRounds: 'Waiting for the next round',
};
