import { readdirSync } from 'node:fs';
import type { Rolldown } from 'vite';

/** Matches the modules under `src/` whose paths begin in any of these ways. */
function under(...starts: string[]): (id: string) => boolean {
  return (id) => starts.some((start) => id.replaceAll('\\', '/').includes(`/src/${start}`));
}

const games = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'common')
  .map(({ name }) => name);

/**
 * A few files compress far better than a hundred, and the first load has to list their names. A
 * group takes along whatever its modules import, unless an earlier group has it. So they run from
 * what everybody needs to what few do, and a family's game loads nothing after its own group.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'], test: (id) => !id.endsWith('extras-worker.ts') },
  {
    name: 'records',
    test: under(
      'store/play/play',
      'store/saving/reading',
      'store/saving/conflicts',
      'store/saving/repair',
      'storage/write-records',
      'store/saving/recover',
      'store/sharing/backups',
      'store/play/use-matches',
    ),
  },
  ...games.map((game) => ({ name: `${game}-rules`, test: under(`games/${game}/rules/`) })),
  {
    name: 'play',
    test: under(
      'games/common/',
      'screens/game/',
      'screens/match/',
      'screens/lobby/',
      'screens/display/',
      'components/PinDialog',
      'components/InstallHelp',
    ),
  },
  ...games.map((game) => ({
    name: game,
    test: under(`games/${game}/ui/`, `games/${game}/setup/`, `games/${game}/guide/`),
  })),
  {
    name: 'results',
    test: under(
      'screens/history/',
      'screens/replay/',
      'screens/share/',
      'screens/receive/',
      'screens/rules/',
      'screens/settings/',
    ),
  },
  { name: 'club', test: under('screens/club/', ...games.map((game) => `games/${game}/club/`)) },
  { name: 'tournaments', test: under('screens/tournaments/') },
  { name: 'spreadsheets', test: under('screens/import/') },
];

export const CHUNK_GROUPS = GROUPS.map((group, place) => ({
  ...group,
  priority: GROUPS.length - place,
}));
