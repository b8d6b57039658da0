import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { planCorrection } from '../../../domain/core/corrections.ts';
import { molkkyText, molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { boardText } from '../../../i18n/other-games.ts';
import { useCorrection } from '../../common/use-correction.tsx';
import { asFault, asThrow, byWhoIsDue } from '../rules/amend.ts';
import { type MolkkyEntry, type TurnEntry, type TurnFault, takesTurn } from '../rules/entries.ts';
import { moveOf } from '../rules/forecast.ts';
import { roundOf } from '../rules/rounds.ts';
import type { MolkkyState, MolkkyStep } from '../rules/state.ts';
import { correctionWords } from './correction-words.ts';
import { Keypad } from './Keypad.tsx';
import { MoveAlongDialog } from './MoveAlongDialog.tsx';
import { isTeam, whoOf } from './names.ts';
import { describeCall, type MolkkyPlayProps } from './words.ts';

type Plan = ReturnType<typeof planCorrection<MolkkyState, MolkkyEntry>>;

type EditDialogProps = MolkkyPlayProps & { step: MolkkyStep; onClose: () => void };

export function EditDialog({ step, onClose, ...play }: EditDialogProps): JSX.Element {
  const { view, sides } = play;
  const { request, confirmation } = useCorrection(play, correctionWords, onClose);
  const [inserting, setInserting] = useState(false);
  /** The throw to insert, or null to remove this one, while the later throws are asked about. */
  const [asking, setAsking] = useState<{ entry: TurnEntry | null } | null>(null);
  const { id, entry, before } = step;
  const turn = takesTurn(entry) ? entry : null;
  const forgotten = turn && inserting && byWhoIsDue(before, turn);
  const thrown = forgotten && takesTurn(forgotten) ? forgotten : turn;
  const who = whoOf(thrown ?? entry, sides);

  const planFor = (added: TurnEntry | null, movesAlong: boolean): Plan =>
    planCorrection(view, id, added, { inserts: added !== null, movesAlong });
  const insertOrRemove = (added: TurnEntry | null): void => {
    const plan = planFor(added, true);
    if (plan.ok && plan.value.correction.moved) setAsking({ entry: added });
    else request(id, added, { inserts: added !== null });
  };
  const change = (next: TurnEntry): void => (inserting ? insertOrRemove(next) : request(id, next));
  const faultButton = (of: TurnEntry, type: TurnFault): JSX.Element => (
    <Button size="bare" class="px-1 leading-tight" onClick={() => change(asFault(of, type))}>
      {molkkyText.faults[type]}
    </Button>
  );
  const [moved, left] = asking ? [planFor(asking.entry, true), planFor(asking.entry, false)] : [];
  const title = (inserting ? t.forgotten : t.change)(who, roundOf(step));
  return (
    <>
      <Dialog key={inserting} title={who ? title : t.changeCall} onClose={onClose}>
        <p class="text-muted">
          {(inserting ? t.goesBefore : boardText.now)(describeCall(step, sides))}
        </p>
        {thrown ? (
          <>
            <div class="pad shrink-0">
              <Keypad
                label={t.newValue}
                consider={(points) => moveOf(before, asThrow(thrown, points))}
                onThrow={(points) => change(asThrow(thrown, points))}
              />
              <div class="pad-corner right-0">{faultButton(thrown, 'footFaulted')}</div>
            </div>
            {before.options.competition && (
              <div class="flex gap-1.5 *:flex-1">
                {faultButton(thrown, 'timeFaulted')}
                {isTeam(sides, thrown.side) && faultButton(thrown, 'wrongMateThrew')}
              </div>
            )}
            {!inserting && (
              <div class="flex gap-1.5 text-sm leading-tight *:flex-1">
                <Button onClick={() => setInserting(true)}>{t.insert}</Button>
                <Button tone="danger" onClick={() => insertOrRemove(null)}>
                  {t.removeThrow}
                </Button>
              </div>
            )}
          </>
        ) : (
          <Button tone="danger" size="large" onClick={() => request(id, null)}>
            {boardText.remove}
          </Button>
        )}
      </Dialog>
      {asking && moved?.ok && left?.ok && (
        <MoveAlongDialog
          view={view}
          sides={sides}
          plans={[moved.value, left.value]}
          onAnswer={(movesAlong) => {
            setAsking(null);
            request(id, asking.entry, { inserts: asking.entry !== null, movesAlong });
          }}
          onClose={() => setAsking(null)}
        />
      )}
      {confirmation}
    </>
  );
}
