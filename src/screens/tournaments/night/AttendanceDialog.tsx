import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { FormError } from '../../../components/TextField.tsx';
import { submitTypedFields } from '../../../components/typed-fields.ts';
import { amendSettings, inSequence } from '../../../domain/tournaments/commands.ts';
import { changeAttendance } from '../../../domain/tournaments/night/attendance.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { shellText } from '../../../i18n/shell.ts';
import { activeMembers, WhoIsHere } from '../../club/night/WhoIsHere.tsx';
import { tryCommand } from '../confirm.ts';
import type { GameParts, ScopeProps } from '../scope.ts';
import { playersHere } from './commands.ts';
import { NightOptions, type RoundSettings } from './NightOptions.tsx';

interface AttendanceDialogProps extends ScopeProps {
  game: GameParts;
  onClose: () => void;
}

/** Who is here for the next round, and how it is to be played. */
export function AttendanceDialog({ scope, game, onClose }: AttendanceDialogProps): JSX.Element {
  const { club, view } = scope;
  // Only what was touched is saved, so that a tick from another phone meanwhile stays.
  const [before] = useState(() => playersHere(scope));
  const [here, setHere] = useState(before);
  const [edits, setEdits] = useState<Partial<RoundSettings>>({});
  const [problem, setProblem] = useState<string | null>(null);
  // A name that was only typed is ticked on saving, before the next render.
  const latest = useRef(here);
  const tick = (ids: string[]): void => {
    latest.current = ids;
    setHere(ids);
    setProblem(null);
  };
  const save = async (): Promise<void> => {
    if (!(await submitTypedFields())) return;
    const come = latest.current.filter((id) => !before.includes(id));
    const gone = before.filter((id) => !latest.current.includes(id));
    const change = inSequence(
      (current) => changeAttendance(current, { come, gone }),
      (current) => amendSettings(current, edits),
    );
    setProblem(await tryCommand(view.id, change, { onDone: onClose }));
  };
  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button tone="accent" data-once onClick={save}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog title={t.who} onClose={onClose} footer={footer}>
      <div class="flex flex-col gap-2.5">
        <WhoIsHere club={club} here={here} onChange={tick} />
        <NightOptions
          game={view.game}
          allowed={game.shape.players}
          here={activeMembers(club, here).length}
          settings={{ ...view.settings, ...edits }}
          onChange={(changes) => setEdits({ ...edits, ...changes })}
        />
        <FormError text={problem} />
      </div>
    </Dialog>
  );
}
