import type { ComponentChildren, JSX } from 'preact';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Switch } from '../../components/Switch.tsx';
import { printNow } from '../../components/use-printable.tsx';
import { amend } from '../../domain/core/commands.ts';
import { canBeRated } from '../../domain/core/fold.ts';
import { chanceText } from '../../i18n/chance.ts';
import { matchText, gameText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import type { Perform } from './perform.ts';
import { useChanceFlag } from './use-chance.ts';
import { VoiceSwitch } from './VoiceSwitch.tsx';

export type GameOverlay =
  'menu' | 'sheet' | 'moves' | 'share' | 'teams' | 'players' | 'lock' | 'watch';

interface GameMenuProps {
  shown: MatchDisplay;
  act: Perform;
  onOpen: (overlay: GameOverlay | null) => void;
  /** What only a server offers. */
  children?: ComponentChildren;
}

const TILE = { size: 'bare', class: 'flex-col gap-1 px-1 py-2.5 text-sm leading-tight' } as const;

export function GameMenu({
  shown: { view, ui, sides },
  act,
  onOpen,
  children,
}: GameMenuProps): JSX.Element {
  const close = (): void => onOpen(null);
  const [showsChance, setShowsChance] = useChanceFlag();
  return (
    <Dialog title={t.more} onClose={close}>
      <div class="grid grid-cols-3 gap-1.5">
        <Button {...TILE} onClick={() => onOpen('share')}>
          <Icon name="share" />
          {view.status === 'playing' ? t.handOver : matchText.share}
        </Button>
        <Button {...TILE} onClick={() => onOpen('moves')}>
          <Icon name="sort" />
          {ui.movesHeading}
        </Button>
        <LinkButton {...TILE} to={`/replay/${view.id}`}>
          <Icon name="play" />
          {matchText.replay}
        </LinkButton>
        <LinkButton {...TILE} to={`/display/${view.id}`} target="_blank">
          <Icon name="expand" />
          {t.display}
        </LinkButton>
        <Button {...TILE} onClick={printNow}>
          <Icon name="print" />
          {t.print}
        </Button>
        <LinkButton {...TILE} to={`/rules/${view.setup.game}`}>
          <Icon name="pins" />
          {t.rules}
        </LinkButton>
      </div>
      {children}
      {ui.comeAndGo?.({ view, sides }) && (
        <Button class="shrink-0" onClick={() => onOpen('players')}>
          <Icon name="people" />
          {t.comeAndGo}
        </Button>
      )}
      {sides.some(({ players }) => players.length > 1) && (
        <Button class="shrink-0" onClick={() => onOpen('teams')}>
          <Icon name="pencil" />
          {t.renameTeams}
        </Button>
      )}
      {ui.Options && <ui.Options view={view} sides={sides} act={act} onDone={close} />}
      <VoiceSwitch />
      {ui.chanceWorker && (
        <Switch
          label={chanceText.title}
          help={chanceText.switchHelp}
          checked={showsChance}
          onChange={setShowsChance}
        />
      )}
      {canBeRated(view.setup, view.outcome) && (
        <div data-once>
          <Switch
            label={matchText.rated}
            help={matchText.ratedHelp}
            checked={view.rated}
            onChange={(rated) => act(() => amend({ rated }))}
          />
        </div>
      )}
    </Dialog>
  );
}
