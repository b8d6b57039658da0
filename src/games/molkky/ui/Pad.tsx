import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AfterPaint } from '../../../components/AfterPaint.tsx';
import { Button, ToolButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { readPreference, writePreference } from '../../../platform/preferences.ts';
import type { PadSlots } from '../../game-ui.ts';
import { forecast, type Move } from '../rules/forecast.ts';
import { inMolkkout } from '../rules/state.ts';
import { Aside } from './Aside.tsx';
import { FaultDialog, lateCallTarget } from './FaultDialog.tsx';
import { Keypad } from './Keypad.tsx';
import { PinPad } from './PinPad.tsx';
import { Reprieve } from './Reprieve.tsx';
import { SetBreak } from './SetBreak.tsx';
import { commandSender } from './send-command.ts';
import { TurnBanner } from './TurnBanner.tsx';
import { useTypedThrow } from './use-typed-throw.ts';
import type { MolkkyPlayProps } from './words.ts';
import '../../common/keys.css';
import './pad.css';

export function Pad({ view, sides, act, ...slots }: MolkkyPlayProps & PadSlots): JSX.Element {
  const [byPins, setByPins] = useState(() => readPreference('entry') === 'pins');
  const [faultOpen, setFaultOpen] = useState(false);
  const { state } = view;
  const due = slots.banner ? null : state.turn;
  // The winning throw can be called a foot fault like any other.
  const canFault = due !== null || (!view.forcedEnd && !slots.reviewing && !!lateCallTarget(view));

  // A pause or the clock running out changes nothing for the throw that is being entered.
  const { done, undone } = view.history;
  const position = `${done.at(-1)?.id} ${undone.at(-1)?.retraction}`;

  const play = commandSender({ act });
  const onThrow = (points: number): void => play({ type: 'throw', points });
  const consider = (points: number): Move | null =>
    due === null ? null : forecast(state, { type: 'throw', points });
  const typed = useTypedThrow(due === null ? null : position, onThrow);

  const switchMode = (): void => {
    writePreference('entry', byPins ? 'keys' : 'pins');
    setByPins(!byPins);
  };

  return (
    <>
      <Aside view={view} sides={sides} act={act} />
      <AfterPaint>
        <div class="game-status">
          {slots.lastEvent}
          {due !== null && <Reprieve view={view} sides={sides} act={act} small />}
          {slots.tools}
          <ToolButton
            data-once
            icon={byPins ? 'keys' : 'pins'}
            label={byPins ? t.keys : t.pins}
            onClick={switchMode}
          />
        </div>
      </AfterPaint>
      <div class="game-entry">
        {due === null ? (
          slots.banner || <SetBreak view={view} sides={sides} act={act} />
        ) : (
          <TurnBanner state={state} sides={sides} due={due} typed={typed} />
        )}
        <div class="pad">
          {byPins ? (
            <PinPad
              position={position}
              inLine={inMolkkout(state)}
              consider={consider}
              onConfirm={(pins) => play({ type: 'knockDown', pins })}
            />
          ) : (
            <Keypad label={t.throw} consider={consider} onThrow={onThrow} />
          )}
          <div class="pad-corner left-0">{slots.undo}</div>
          <div class="pad-corner right-0">
            <Button
              size="bare"
              class="gap-1.5"
              disabled={!canFault}
              onClick={() => setFaultOpen(true)}
            >
              <Icon name="flag" />
              {t.fault}
            </Button>
          </div>
        </div>
        <p class="pad-help">{t.keyboardHelp}</p>
      </div>
      {faultOpen && canFault && (
        <FaultDialog view={view} sides={sides} act={act} onClose={() => setFaultOpen(false)} />
      )}
    </>
  );
}
