// What runs a club night, above and below its games.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { mark } from '../../../domain/tournaments/commands.ts';
import {
  drawNightRound,
  endNight,
  fillNightGaps,
  nightGaps,
  openNightRound,
  redrawNightRound,
} from '../../../domain/tournaments/night/draws.ts';
import { nextNightRound, nightRounds } from '../../../domain/tournaments/night/rounds.ts';
import { hasSettledTie } from '../../../domain/tournaments/night/routine.ts';
import { hasBegun } from '../../../domain/tournaments/pairing.ts';
import { formatList } from '../../../i18n/format.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { tournamentPlayText } from '../../../i18n/tournaments.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { ask } from '../ask.tsx';
import { runCommand } from '../confirm.ts';
import { ShareResults } from '../output/ShareResults.tsx';
import type { GameParts, ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';
import { AttendanceDialog } from './AttendanceDialog.tsx';
import { drawing, playersHere } from './commands.ts';

interface NightProps extends ScopeProps {
  game: GameParts;
  /** The games on screen have been replaced. */
  onDrawn: () => void;
}

/** Who is here, and between two rounds the button that draws the next. */
export function NightLead({ scope, game, onDrawn }: NightProps): JSX.Element {
  const { club, view } = scope;
  const [isTicking, setTicking] = useState(false);
  const gaps = nightGaps(view);
  const left = gaps?.left.map((entrant) => entrantName(club, entrant)) ?? [];
  return (
    <>
      <Button onClick={() => setTicking(true)}>
        {t.who} <span class="font-normal text-muted">{t.here(playersHere(scope).length)}</span>
      </Button>
      {gaps && (
        <Notice text={left.length > 0 ? t.hasLeft(formatList(left)) : t.roomForMore}>
          <Button onClick={() => runCommand(view.id, drawing(scope, game, fillNightGaps), onDrawn)}>
            {t.fill}
          </Button>
        </Notice>
      )}
      {view.nextRound !== null && (
        <Button
          tone="accent"
          size="large"
          data-once
          onClick={() => runCommand(view.id, drawing(scope, game, drawNightRound), onDrawn)}
        >
          <Icon name="shuffle" />
          {view.nextRound === 1 ? t.draw(1) : tournamentPlayText.nextRound}
        </Button>
      )}
      {isTicking && (
        <AttendanceDialog scope={scope} game={game} onClose={() => setTicking(false)} />
      )}
    </>
  );
}

/** What replaces or drops a game, and so asks first. */
export function NightActions({ scope, game, onDrawn }: NightProps): JSX.Element {
  const { view } = scope;
  const open = openNightRound(view);
  const last = nightRounds(view).at(-1);
  const isUnderWay = last !== undefined && view.nextRound === null;
  const next = isUnderWay && hasBegun(view, last.round) ? nextNightRound(view) : null;

  const redraw = async (round: number): Promise<void> => {
    const body = <p>{t.drawAgainHelp}</p>;
    if (await ask({ title: t.drawAgainTitle(round), action: t.drawAgain, body }))
      runCommand(view.id, drawing(scope, game, redrawNightRound), onDrawn);
  };
  const goOn = async (round: number): Promise<void> => {
    const body = <p>{t.unfinishedHelp}</p>;
    if (await ask({ title: t.unfinishedTitle, action: t.draw(round), body }))
      runCommand(view.id, drawing(scope, game, drawNightRound), onDrawn);
  };
  const end = async (): Promise<void> => {
    const body = (
      <>
        <p>{t.endHelp}</p>
        {isUnderWay && <p>{t.unfinishedHelp}</p>}
      </>
    );
    if (await ask({ title: t.endTitle, action: t.end, body }))
      runCommand(view.id, endNight, () => scrollTo(0, 0));
  };
  return (
    <div class="flex flex-wrap gap-1.5">
      {open && (
        <Button class="grow" onClick={() => redraw(open.round)}>
          {t.drawAgain}
        </Button>
      )}
      {next !== null && (
        <Button class="grow" onClick={() => goOn(next)}>
          {t.draw(next)}
        </Button>
      )}
      <Button class="grow" onClick={end}>
        {t.end}
      </Button>
    </div>
  );
}

export function NightOver({ scope }: ScopeProps): JSX.Element {
  const { view } = scope;
  const [isSharing, setSharing] = useState(false);
  const mayResume = useIsOrganiser() || !hasSettledTie(view.log);
  return (
    <div class="flex flex-wrap gap-1.5">
      <Button tone="accent" size="large" class="grow" onClick={() => setSharing(true)}>
        <Icon name="share" />
        {t.share}
      </Button>
      {(view.ended || view.roundsClosed) && mayResume && (
        <Button size="large" class="grow" onClick={() => runCommand(view.id, mark('resumed'))}>
          {t.resume}
        </Button>
      )}
      {isSharing && <ShareResults scope={scope} onClose={() => setSharing(false)} />}
    </div>
  );
}
