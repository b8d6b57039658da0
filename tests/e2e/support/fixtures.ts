import { readFileSync } from 'node:fs';
import { seedDatabase } from './database.ts';

export const fixtureText = (file) => readFileSync(`tests/fixtures/${file}`, 'utf8');
export const savedBackup = () => JSON.parse(fixtureText('format-1/backup.json'));
export const savedDatabase = () => JSON.parse(fixtureText('format-1/database.json'));

const stored = (kind) => (record) => [`${kind}:${record.id}`, { format: 1, ...record }];

/** A backup's matches, as database records. Their ids say what they are. */
export function savedMatches(file) {
  const { matches } = JSON.parse(fixtureText(`format-1/${file}`));
  return Object.fromEntries(matches.map((match) => [`match:${match.id}`, { format: 1, ...match }]));
}

/** A club's settings, players and typed-in results, as database records. */
export function savedClub() {
  const { club, players, matches } = JSON.parse(fixtureText('format-1/club.json'));
  return Object.fromEntries([
    stored('club')(club),
    ...players.map(stored('player')),
    ...matches.map(stored('match')),
  ]);
}

/** Five tournaments with their players and matches, as database records. */
export function savedTournaments() {
  const { tournaments, players, matches } = JSON.parse(fixtureText('format-1/tournaments.json'));
  return Object.fromEntries([
    ...tournaments.map(stored('tournament')),
    ...players.map(stored('player')),
    ...matches.map(stored('match')),
  ]);
}

/** Two seasons over the saved tournaments, and the league `t1`, as database records. */
export function savedSeasons() {
  const { club, tournaments, players } = JSON.parse(fixtureText('format-2/seasons.json'));
  const entries = [
    stored('club')(club),
    ...tournaments.map(stored('tournament')),
    ...players.map(stored('player')),
  ];
  return Object.fromEntries(entries.map(([key, record]) => [key, { ...record, format: 2 }]));
}

/** The tournaments, players and matches of a format-2 backup, as database records. */
function eventRecords({ tournaments, players, matches }) {
  return Object.fromEntries(
    [
      ...tournaments.map(stored('tournament')),
      ...players.map(stored('player')),
      ...matches.map(stored('match')),
    ].map(([key, record]) => [key, { ...record, format: 2 }]),
  );
}

/** The Swiss `t1`, with a latecomer, an annulled side and a play-off, before its lot was drawn. */
export function savedEndings() {
  const backup = JSON.parse(fixtureText('format-2/endings.json'));
  backup.tournaments[0].events.pop();
  return eventRecords(backup);
}

/** Two rounds of heats, with the final heat to play. */
export const savedHeats = () => eventRecords(JSON.parse(fixtureText('format-2/heats.json')));
export const HEATS = 'tournaments/nzje3n4f4u4w';

/** The address of a saved tournament, by its name. */
export function savedTournament(name, section = '') {
  const { tournaments } = JSON.parse(fixtureText('format-1/tournaments.json'));
  const { id } = tournaments.find(({ events }) => events[0].settings.name === name);
  return `tournaments/${id}/${section}`;
}

/** The shared link, as an address on the site under test. */
export const savedLink = () => `shared${new URL(fixtureText('format-1/link.txt')).hash}`;

/** What the format-1 fixtures hold: two games on a Saturday, and four on the Sunday after. */
export const SAVED = {
  corrected: 'pnk3iqyo8uj3',
  faults: '7vjwpfw5y30j',
  saturday: '28d9vgdpkgovl',
  struck: '7jrs7pil2ddc',
  abandoned: 'vf3ydu9v6b3z',
  deleted: 'qm6iu91cprhj',
  /** Aino 11, Ben 0 and Chloé 11, with Ben to throw. */
  unfinished: '7ac1dohkfy3j',
  ben: '3bfp4b2z6ei',
  /** In `club.json`: two sets, with no throws. */
  typedIn: '51pyi5409548',
};

/** Soon enough after the last throw that Sunday's session is still on. */
export const SUNDAY_NOON = new Date('2026-06-14T12:00:00Z');

/** Opens the app on the saved database, with `changes` put over its records. */
export async function openSaved(page, address = './', changes = {}) {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await seedDatabase(page, { ...savedDatabase(), ...changes });
  await page.goto(address);
}
