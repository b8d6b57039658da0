import type { JSX } from 'preact';
import { Button, ToolButton } from '../../../components/Button.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { playOn } from '../rules/come-and-go.ts';
import { finishers } from '../rules/state.ts';
import { nameOf } from './names.ts';
import { commandSender } from './send-command.ts';
import type { MolkkyPlayProps } from './words.ts';

/** Offered straight after the miss that put a side out, and never by a referee. */
export function Reprieve({
  small,
  ...play
}: MolkkyPlayProps & { small?: boolean }): JSX.Element | null {
  const { view, sides } = play;
  const { reprieve, options } = view.state;
  if (!reprieve || options.competition || view.forcedEnd) return null;
  const label = t.letStayIn(nameOf(sides, reprieve.side));
  const stayIn = (): void =>
    commandSender(play, shieldLastTap)({ type: 'reprieve', side: reprieve.side });
  return small ? (
    <ToolButton icon="check" tone="accent" label={t.stayIn} aria-label={label} onClick={stayIn} />
  ) : (
    <Button class="shrink-0" onClick={stayIn}>
      {label}
    </Button>
  );
}

/** The winner card's ways to go on. A tournament's match stays as it ended. */
export function WaysOn(play: MolkkyPlayProps): JSX.Element {
  const { state, forcedEnd, setup } = play.view;
  const mayPlayOn = !forcedEnd && !setup.fixture && playOn(state);
  return (
    <>
      <Reprieve {...play} />
      {mayPlayOn && (
        <Button
          class="shrink-0"
          onClick={() => commandSender(play, shieldLastTap)({ type: 'playOn' })}
        >
          {t.playOn(finishers(state) + 1)}
        </Button>
      )}
    </>
  );
}
