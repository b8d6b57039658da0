import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, ToolButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { awaitsFirstMoves, type OnlineAction, takeBack } from '../../domain/core/online.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { shellText } from '../../i18n/shell.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { toastFailure } from '../clubs/attempts.ts';
import { lastEventOf } from '../game/last-event.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { opponentName } from './terms.ts';
import type { Connection } from './use-online-game.ts';

interface OnlineStatusProps {
  connection: Connection;
  shown: MatchDisplay;
  isSending: boolean;
}

/** What matters most, and a line to go with it. */
function wordsFor({ connection, shown, isSending }: OnlineStatusProps): [string, string] {
  const { state, problem } = connection;
  const { view, ui, sides } = shown;
  const hasClocks = view.rules.hasClocks?.(view.state);
  if (problem) {
    const clocks = hasClocks && !view.clock.paused ? t.clocksRun : '';
    return [t.reconnecting, isSending ? t.moveWaits : clocks];
  }
  if (isSending) return [t.sending, lastEventOf(shown)];
  if (state.offer && state.offer.side !== state.side)
    return ['', t.asksTakeBack(opponentName(state))];
  const isOwnTurn = view.rules.turn(view.state) === state.side;
  const turn = isOwnTurn ? t.yourTurn : ui.prompt(view.state, sides);
  if (state.offer) return [turn, t.askedTakeBack];
  return [turn, hasClocks && awaitsFirstMoves(view) ? t.clocksWait : lastEventOf(shown)];
}

/** Its height is fixed, so that no message moves the board under a finger. */
export function OnlineStatus(props: OnlineStatusProps): JSX.Element {
  const { state, problem, send } = props.connection;
  const [isResigning, setResigning] = useState(false);
  const [, run] = useOneAtATime();
  const ask = (action: OnlineAction): Promise<void> => run(() => toastFailure(send(action)));
  const about = { offer: 'takeBack', position: state.events.length } as const;
  const [headline, detail] = wordsFor(props);
  const isAsked = !problem && state.offer !== null && state.offer.side !== state.side;
  const mayAsk = !state.offer && !props.isSending && takeBack(props.shown.view, state.side).ok;
  const resign = (): void => {
    setResigning(false);
    void ask({ type: 'resign' });
  };
  return (
    <div class="game-status h-16">
      <p role="status" class="max-h-full min-w-0 flex-1 overflow-hidden px-1 leading-tight">
        <b class={`block truncate ${problem ? 'text-danger' : ''}`}>{headline}</b>{' '}
        <span class={`text-sm leading-tight ${isAsked ? 'block font-bold' : 'line-clamp-2'}`}>
          {detail}
        </span>
      </p>
      {isAsked ? (
        <>
          <Button tone="accent" class="shrink-0" onClick={() => ask({ type: 'agree', ...about })}>
            {t.agree}
          </Button>
          <Button class="shrink-0" onClick={() => ask({ type: 'dropOffer' })}>
            {t.decline}
          </Button>
        </>
      ) : (
        !problem && (
          <>
            <ToolButton
              icon="undo"
              label={t.takeBack}
              disabled={!mayAsk}
              onClick={() => ask({ type: 'offer', ...about })}
            />
            <ToolButton icon="flag" label={t.resign} onClick={() => setResigning(true)} />
          </>
        )
      )}
      {isResigning && (
        <Dialog
          title={t.resignTitle}
          onClose={() => setResigning(false)}
          footer={
            <>
              <Button onClick={() => setResigning(false)}>{shellText.cancel}</Button>
              <Button tone="danger" onClick={resign}>
                {t.resign}
              </Button>
            </>
          }
        >
          <p>{t.resignHelp(opponentName(state))}</p>
        </Dialog>
      )}
    </div>
  );
}
