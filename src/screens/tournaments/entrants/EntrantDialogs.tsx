import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { checkName } from '../../../core/names.ts';
import { entrantsText as t } from '../../../i18n/tournament-entrants.ts';
import { tournamentFormText } from '../../../i18n/tournament-form.ts';
import { seatLineups } from '../../../store/tournaments.ts';
import { type Command, inSequence } from '../../../tournaments/commands.ts';
import {
  addEntrants,
  bringBack,
  changeLineup,
  removeEntrant,
  withdraw,
} from '../../../tournaments/entries.ts';
import type { Entrant } from '../../../tournaments/plan.ts';
import { seedAt } from '../../../tournaments/seeding.ts';
import { namesOf } from '../../club/match-words.ts';
import { runCommand, tryCommand } from '../confirm.tsx';
import { entrantSize, readEntrants } from '../form/checks.ts';
import { EntrantsField } from '../form/EntrantsField.tsx';
import type { GameParts, ScopeProps } from '../scope.ts';
import { entrantName, namedLineups } from '../words.ts';

interface DialogProps extends ScopeProps {
  game: GameParts;
  onClose: () => void;
}

export function AddEntrants({ scope: { club, view }, game, onClose }: DialogProps): JSX.Element {
  const [text, setText] = useState('');
  const size = entrantSize(view.settings.format, game.shape);
  const present = namedLineups(club, view.entrants);
  const read = readEntrants(club, text, size, present);
  const add = (): string | null => {
    if (!read.ok) return read.code;
    if (read.value.length === 0) return t.nobodyTyped;
    const { lineups, players } = seatLineups(read.value);
    return tryCommand(view.id, (current) => addEntrants(current, lineups), {
      players,
      onDone: onClose,
    });
  };
  return (
    <FormDialog
      title={view.started ? t.addLate : t.add}
      action={t.confirmAdd}
      onSubmit={add}
      onClose={onClose}
    >
      <EntrantsField
        club={club}
        size={size}
        text={text}
        typed={read.ok ? read.value : []}
        present={present}
        onChange={setText}
      />
    </FormDialog>
  );
}

export function EditEntrant(props: DialogProps & { entrant: Entrant }): JSX.Element {
  const {
    scope: { club, view },
    game,
    entrant,
    onClose,
  } = props;
  const { id } = entrant;
  const size = entrantSize(view.settings.format, game.shape);
  const playersNow = namesOf(club, entrant.players).join(' & ');
  const [name, setName] = useState(entrant.name ?? '');
  const [text, setText] = useState(playersNow);
  const [seed, setSeed] = useState(entrant.seed);

  const save = (): string | null => {
    const others = view.entrants.filter((other) => other !== entrant);
    const teamName = checkName(
      name,
      others.flatMap((other) => other.name ?? []),
    );
    if (!teamName.ok && teamName.code !== 'empty')
      return tournamentFormText.nameProblems[teamName.code];
    const seeds = { min: 1, max: view.entrants.length };
    if (!(seed >= seeds.min && seed <= seeds.max))
      return tournamentFormText.outOfRange(t.seed, seeds);
    // Names that were left alone are not looked up again, which might find a namesake.
    const read =
      text === playersNow ? null : readEntrants(club, text, size, namedLineups(club, others));
    if (read && !read.ok) return read.code;
    if (read?.value.length === 0) return t.nobodyTyped;

    const { lineups, players } = seatLineups(read?.value ?? []);
    const lineup = {
      players: (lineups[0] ?? entrant).players,
      name: teamName.ok ? teamName.value : null,
    };
    const commands: Command[] = view.started ? [] : [seedAt(id, seed)];
    if (read || lineup.name !== entrant.name)
      commands.push((current) => changeLineup(current, id, lineup));
    return tryCommand(view.id, inSequence(...commands), { players, onDone: onClose });
  };

  const leaving = !view.started ? 'remove' : entrant.withdrawal ? 'bringBack' : 'withdraw';
  const leave = { remove: removeEntrant, bringBack, withdraw }[leaving];
  return (
    <FormDialog
      title={entrantName(club, entrant)}
      action={t.save}
      onSubmit={save}
      onClose={onClose}
    >
      {(view.status !== 'finished' || entrant.withdrawal) && (
        <Choice
          {...t[leaving]}
          onClick={() => runCommand(view.id, (current) => leave(current, id), onClose)}
        />
      )}
      {(entrant.players.length > 1 || entrant.name !== null) && (
        <TextField
          label={t.teamName}
          placeholder={entrantName(club, { ...entrant, name: null })}
          value={name}
          onInput={setName}
        />
      )}
      <TextField label={size.max > 1 ? t.players : t.player} value={text} onInput={setText} />
      {view.started ? (
        <p class="text-muted text-sm">{t.substituteHelp}</p>
      ) : (
        <NumberRow label={t.seed} value={seed} onChange={(value) => setSeed(value ?? Number.NaN)} />
      )}
    </FormDialog>
  );
}
