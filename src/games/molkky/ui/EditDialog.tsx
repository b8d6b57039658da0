import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { molkkyText, molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { boardText } from '../../../i18n/other-games.ts';
import { useCorrection } from '../../common/use-correction.tsx';
import { asFault, asThrow } from '../rules/amend.ts';
import { type TurnEntry, type TurnFault, takesTurn } from '../rules/entries.ts';
import { moveOf } from '../rules/forecast.ts';
import { roundOf } from '../rules/rounds.ts';
import type { MolkkyStep } from '../rules/state.ts';
import { correctionWords } from './correction-words.ts';
import { Keypad } from './Keypad.tsx';
import { isTeam, whoOf } from './names.ts';
import { describeCall, type MolkkyPlayProps } from './words.ts';

type EditDialogProps = MolkkyPlayProps & { step: MolkkyStep; onClose: () => void };

export function EditDialog({ step, onClose, ...play }: EditDialogProps): JSX.Element {
  const { sides } = play;
  const { request, confirmation } = useCorrection(play, correctionWords, onClose);
  const { id, entry, before } = step;
  const who = whoOf(entry, sides);
  const faultButton = (turn: TurnEntry, type: TurnFault): JSX.Element => (
    <Button size="bare" class="px-1 leading-tight" onClick={() => request(id, asFault(turn, type))}>
      {molkkyText.faults[type]}
    </Button>
  );
  return (
    <>
      <Dialog title={who ? t.change(who, roundOf(step)) : t.changeCall} onClose={onClose}>
        <p class="text-muted">{boardText.now(describeCall(step, sides))}</p>
        {takesTurn(entry) ? (
          <>
            <div class="pad shrink-0">
              <Keypad
                label={t.newValue}
                consider={(points) => moveOf(before, asThrow(entry, points))}
                onThrow={(points) => request(id, asThrow(entry, points))}
              />
              <div class="pad-corner right-0">{faultButton(entry, 'footFaulted')}</div>
            </div>
            {before.options.competition && (
              <div class="flex gap-1.5 *:flex-1">
                {faultButton(entry, 'timeFaulted')}
                {isTeam(sides, entry.side) && faultButton(entry, 'wrongMateThrew')}
              </div>
            )}
          </>
        ) : (
          <Button tone="danger" size="large" onClick={() => request(id, null)}>
            {boardText.remove}
          </Button>
        )}
      </Dialog>
      {confirmation}
    </>
  );
}
