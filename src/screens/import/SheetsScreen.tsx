import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useLoaded } from '../../components/use-loaded.ts';
import type { SheetGame } from '../../domain/formats/sheets/game-sheet.ts';
import type { GameClub } from '../../games/game-club.ts';
import { GAMES } from '../../games/registry.ts';
import { href } from '../../platform/paths.ts';
import { useClub } from '../../store/club/club.ts';
import { loadRules } from '../../store/rules.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { OrganisersOnly } from '../OrganisersOnly.tsx';
import { Export } from './Export.tsx';
import { Import } from './Import.tsx';
import './draft.css';
import './sheets.css';

function loadGames(): Promise<SheetGame[]> {
  const loading = Object.entries(GAMES).map(async ([id, game]): Promise<SheetGame> => {
    const [{ rules }, { club }] = await Promise.all([game.rules(), game.club(), loadRules([id])]);
    const { shape, sheet } = club as GameClub;
    return { id, title: game.title, rules, shape, sheet };
  });
  return Promise.all(loading);
}

/** Import and Export share most of their code, and so one download. */
export default function SheetsScreen(): JSX.Element | null {
  const Screen = useLocation().path === href('/export') ? Export : Import;
  const isOrganiser = useIsOrganiser();
  const club = useClub();
  const games = useLoaded(loadGames, []);
  if (Screen === Import && !isOrganiser) return <OrganisersOnly />;
  return club && games ? <Screen club={club} games={games} /> : null;
}
