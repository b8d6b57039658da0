/** What a club shows, as text: each game's ratings, each tournament's table, and each result. */
export function figuresOf(club, rateGame) {
  const nameOf = (id) => club.memberOf.get(id)?.name ?? id;
  const ratings = ['molkky', 'euchre', 'kocurme'].flatMap((game) => {
    const { careers } = rateGame(club, game);
    return club.members
      .map(
        ({ id, name, status }) => `${game} ${name} ${status} ${careers.get(id).rating.toFixed(3)}`,
      )
      .sort();
  });
  const standings = [...club.tournaments.values()].map(({ settings, status, ranking }) => {
    const rows = ranking.map(
      ({ place, entrant, tally }) => `${place} ${entrant.players.map(nameOf)} ${tally.matchPoints}`,
    );
    return `${settings.name} (${status}): ${rows.join('; ')}`;
  });
  const results = club.matches
    .filter(({ standing }) => standing !== 'deleted' && standing !== 'contested')
    .map(
      ({ standing, sides, places, scores }) =>
        `${standing} ${sides.map((ids) => ids.map(nameOf).join('+')).join(' v ')} ${places} ${scores}`,
    );
  return { ratings, standings: standings.sort(), results };
}
