/** What the server writes into a page for a chat to show. The app never loads it. */
export const previewText = {
  rankings: 'Rankings',
  tournaments: 'Tournaments',
  watchLive: 'Watch live',
  about: 'The club’s rankings, players and tournaments.',
  /** A game that is not here goes unnamed. */
  games: { molkky: 'Mölkky', euchre: 'Euchre', kocurme: 'Köçürme' } as Partial<
    Record<string, string>
  >,
  rank: (rank: number, ranked: number): string => `Rank ${rank} of ${ranked}`,
  record: (wins: number, games: number): string => `${wins} of ${games} won`,
  statuses: { planned: 'Planned', running: 'Under way', finished: 'Finished' },
  progress: (done: number, total: number): string => `${done} of ${total} played`,
  entrants: (count: number): string => `Entrants: ${count}`,
  wonBy: (name: string): string => `Won by ${name}`,
};
