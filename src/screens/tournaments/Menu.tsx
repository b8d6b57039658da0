import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Choice } from '../../components/Choice.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon, type IconName } from '../../components/Icon.tsx';
import {
  mark,
  pairAgain,
  revertToPlanning,
  roundToPairAgain,
  type TournamentCommand,
} from '../../domain/tournaments/commands.ts';
import { deskText } from '../../i18n/courts.ts';
import { sheetLinkText } from '../../i18n/play.ts';
import { tournamentPlayText as t } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { clubDatabase } from '../../platform/space.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { runCommand } from './confirm.ts';
import { EventExports } from './output/EventExports.tsx';
import { type GameParts, type ScopeProps, tournamentRoute } from './scope.ts';

export type TournamentOverlay = 'menu' | 'settings' | 'print' | 'share' | 'cards';

const TILE = { size: 'bare', class: 'flex-col gap-1 px-1 py-2.5 text-sm leading-tight' } as const;

interface MenuProps extends ScopeProps {
  game: GameParts;
  onOpen: (overlay: TournamentOverlay | null) => void;
}

export function Menu({ scope, game, onOpen }: MenuProps): JSX.Element {
  const { view } = scope;
  const { route } = useLocation();
  const isOrganiser = useIsOrganiser();
  const close = (): void => onOpen(null);
  const tile = (
    overlay: Exclude<TournamentOverlay, 'menu' | 'cards'>,
    icon: IconName,
  ): JSX.Element => (
    <Button {...TILE} onClick={() => onOpen(overlay)}>
      <Icon name={icon} />
      {t[overlay]}
    </Button>
  );
  const choice = (
    action: keyof typeof t.actions,
    command: TournamentCommand,
    removed?: string,
  ): JSX.Element => (
    <Choice {...t.actions[action]} onClick={() => runCommand(view.id, command, close, removed)} />
  );
  const running = view.status === 'running';
  const hasCards = clubDatabase && view.status !== 'finished';
  const shelve = view.archived ? 'reinstated' : 'archived';
  return (
    <Dialog title={t.menu} onClose={close}>
      <div class="grid grid-cols-2 gap-1.5 sm:grid-cols-4">
        <LinkButton {...TILE} to={tournamentRoute(view.id, 'display')} target="_blank">
          <Icon name="expand" />
          {t.bigScreen}
        </LinkButton>
        {tile('print', 'print')}
        {tile('share', 'share')}
        {isOrganiser && tile('settings', 'sliders')}
      </div>
      <EventExports scope={scope} game={game} />
      {isOrganiser && (
        <div class="flex flex-col gap-1.5">
          {hasCards && <Choice {...deskText.cards} onClick={() => onOpen('cards')} />}
          {roundToPairAgain(view) !== null && choice('pairAgain', pairAgain, t.removed.pairing)}
          {revertToPlanning(view).ok && choice('unstart', revertToPlanning, t.removed.draw)}
          {running && view.settings.format !== 'clubNight' && choice('ended', mark('ended'))}
          {(view.ended || view.roundsClosed) && choice('resumed', mark('resumed'))}
          <Choice
            {...t.actions.clone}
            onClick={() => route(href(`${tournamentRoute('new')}?from=${view.id}`))}
          />
          <Choice
            {...sheetLinkText.importResults}
            onClick={() => route(href(`/import?tournament=${view.id}`))}
          />
          {choice(shelve, mark(shelve))}
          {choice('deleted', mark('deleted'))}
        </div>
      )}
    </Dialog>
  );
}
