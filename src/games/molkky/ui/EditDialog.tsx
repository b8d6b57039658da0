import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { molkkyPlayText as t } from '../../../i18n/molkky-play.ts';
import { asFootFault, asThrow } from '../rules/amend.ts';
import { takesTurn } from '../rules/entries.ts';
import { moveOf } from '../rules/forecast.ts';
import { roundOf } from '../rules/rounds.ts';
import type { MolkkyStep } from '../rules/state.ts';
import { Keypad } from './Keypad.tsx';
import { useCorrection } from './use-correction.tsx';
import { describe, type MolkkyPlayProps, nameOf } from './words.ts';

type EditDialogProps = MolkkyPlayProps & { step: MolkkyStep; onClose: () => void };

export function EditDialog({ step, onClose, ...play }: EditDialogProps): JSX.Element {
  const { request, confirmation } = useCorrection(play, onClose);
  const { id, entry, before } = step;
  return (
    <>
      <Dialog title={t.change(nameOf(play.sides, entry.side), roundOf(step))} onClose={onClose}>
        <p class="text-muted">{t.now(describe(step, play.sides))}</p>
        {takesTurn(entry) ? (
          <div class="pad shrink-0">
            <Keypad
              label={t.newValue}
              consider={(points) => moveOf(before, asThrow(entry, points))}
              onThrow={(points) => request(id, asThrow(entry, points))}
            />
            <div class="pad-corner right-0">
              <Button
                size="bare"
                class="px-1 leading-tight"
                onClick={() => request(id, asFootFault(entry))}
              >
                {t.footFault}
              </Button>
            </div>
          </div>
        ) : (
          <Button tone="danger" size="large" onClick={() => request(id, null)}>
            {t.remove}
          </Button>
        )}
      </Dialog>
      {confirmation}
    </>
  );
}
