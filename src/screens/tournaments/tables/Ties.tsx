import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { CARD } from '../../../components/Page.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import {
  callOffPlayOff,
  drawLot,
  orderPlayOff,
  playOffObstacle,
  tieKey,
  tiesIn,
} from '../../../domain/tournaments/endings/commands.ts';
import { MOST_IN_PLAY_OFF } from '../../../domain/tournaments/endings/limits.ts';
import { isOneHeat } from '../../../domain/tournaments/endings/play-off.ts';
import { isPressing, type Tie } from '../../../domain/tournaments/endings/ties.ts';
import { endingText as t } from '../../../i18n/endings.ts';
import { formatList } from '../../../i18n/format.ts';
import { tournamentText } from '../../../i18n/tournaments.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { runCommand } from '../confirm.ts';
import { entrantFaces } from '../faces.ts';
import type { GameParts, ScopeProps, TournamentScope } from '../scope.ts';
import { entrantName, joined } from '../words.ts';

const MOST_FACES = 4;

function titleOf({ view }: TournamentScope, tie: Tie): string {
  const titles = {
    seed: tie.attempt > 1 ? t.levelAgain : t.level,
    lot: t.lotFor,
    playOff: t.playOffFor,
  };
  const group = view.leagues.findIndex(({ ties }) => ties.includes(tie));
  return joined(
    view.settings.format === 'groups' && tournamentText.group(group),
    titles[tie.by](tie.place),
  );
}

function namesOf({ club }: TournamentScope, { entrants }: Tie): string {
  return formatList(entrants.map((entrant) => entrantName(club, entrant)));
}

interface SettleProps extends ScopeProps {
  game: GameParts;
  tie: Tie;
  onClose: () => void;
}

function SettleDialog({ scope, game, tie, onClose }: SettleProps): JSX.Element {
  const { view } = scope;
  const fewest = game.shape.players.min;
  const obstacle = playOffObstacle(view, tie, fewest);
  const { length } = tie.entrants;
  const matches = isOneHeat(view.settings, length) ? 1 : (length * (length - 1)) / 2;
  return (
    <Dialog title={titleOf(scope, tie)} onClose={onClose}>
      <p class="wrap-anywhere font-semibold">{namesOf(scope, tie)}</p>
      {obstacle ? (
        <p class="text-muted">
          {obstacle === 'tooMany' ? t.tooMany(MOST_IN_PLAY_OFF) : t.obstacles[obstacle]}
        </p>
      ) : (
        <Choice
          label={t.playOff}
          detail={t.playOffHelp(matches)}
          onClick={() => runCommand(view.id, orderPlayOff(tie, fewest), onClose)}
        />
      )}
      <Choice
        label={t.lot}
        detail={t.lotHelp}
        onClick={() => runCommand(view.id, drawLot(tie), onClose)}
      />
    </Dialog>
  );
}

interface TiesProps extends ScopeProps {
  game: GameParts;
  /** Otherwise only those that the tournament is waiting on. */
  all: boolean;
}

/** The ties that no criterion breaks, and what an organiser can do about each. */
export function Ties({ scope, game, all }: TiesProps): JSX.Element | null {
  const { club, view } = scope;
  const [settling, setSettling] = useState('');
  const isOrganiser = useIsOrganiser();
  const ties = tiesIn(view).filter((tie) => all || isPressing(view, tie));
  const opened = ties.find((tie) => tie.by === 'seed' && tieKey(tie) === settling);
  if (ties.length === 0 || !isOrganiser) return null;
  return (
    <>
      <ul aria-label={t.ties} class="grid gap-2">
        {ties.map((tie) => (
          <li key={tieKey(tie)} class={`${CARD} flex flex-wrap items-center gap-2`}>
            <Faces
              people={tie.entrants.flatMap((one) => entrantFaces(club, one)).slice(0, MOST_FACES)}
            />
            <div class="wrap-anywhere min-w-0 grow basis-36 leading-tight">
              <h2 class="font-bold">{titleOf(scope, tie)}</h2>
              <p>{namesOf(scope, tie)}</p>
            </div>
            {tie.by === 'seed' && (
              <>
                <p class="w-full text-muted text-sm lg:w-auto">{t.bySeed}</p>
                <Button class="w-full lg:w-auto" onClick={() => setSettling(tieKey(tie))}>
                  {t.settle}
                </Button>
              </>
            )}
            {tie.by === 'playOff' && (
              <Button
                tone="quiet"
                onClick={() => runCommand(view.id, callOffPlayOff(tie), shieldLastTap)}
              >
                {t.callOff}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {opened && (
        <SettleDialog scope={scope} game={game} tie={opened} onClose={() => setSettling('')} />
      )}
    </>
  );
}
