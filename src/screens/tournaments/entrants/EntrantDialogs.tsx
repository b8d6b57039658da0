import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { checkName } from '../../../domain/core/names.ts';
import { inSequence, type TournamentCommand } from '../../../domain/tournaments/commands.ts';
import { annullingEffect, isAnnulled } from '../../../domain/tournaments/endings/annulling.ts';
import { setAnnulled } from '../../../domain/tournaments/endings/commands.ts';
import {
  type EntrantDraft,
  NO_ENTRANTS,
  withPicked,
} from '../../../domain/tournaments/entrant-draft.ts';
import {
  addEntrants,
  bringBack,
  changeLineup,
  removeEntrant,
  withdraw,
} from '../../../domain/tournaments/entries.ts';
import { seedAt } from '../../../domain/tournaments/seeding.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { endingText } from '../../../i18n/endings.ts';
import {
  entrantsText as t,
  tournamentFormText,
  tournamentPlayText,
  tournamentText,
} from '../../../i18n/tournaments.ts';
import { savedForm, saveForm } from '../../../store/tournaments/drafts.ts';
import { seatLineups } from '../../../store/tournaments/tournaments.ts';
import { runCommand, tryCommand } from '../confirm.ts';
import { entrantSize } from '../form/checks.ts';
import { EntrantsField } from '../form/EntrantsField.tsx';
import { useEntrants } from '../form/use-entrants.tsx';
import type { GameParts, ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';
import { useMissedRounds } from './use-missed-rounds.tsx';
import { AnnulChoice, WithdrawDialog } from './Withdrawal.tsx';

interface DialogProps extends ScopeProps {
  game: GameParts;
  onClose: () => void;
}

export function AddEntrants({ scope: { club, view }, game, onClose }: DialogProps): JSX.Element {
  const [draft, setDraft] = useState(() => savedForm(view.id)?.entrants ?? NO_ENTRANTS);
  const onChange = (entrants: EntrantDraft): void => {
    setDraft(entrants);
    saveForm(view.id, { entrants });
  };
  const size = entrantSize(view.settings.format, game.shape);
  const input = { club, size, draft, present: view.entrants, onChange };
  const read = useEntrants(input);
  const missed = useMissedRounds(view);
  const add = async (): Promise<string | null> => {
    if (!read.lineups.ok) return read.lineups.code;
    if (read.count === 0) return t.nobodyTyped;
    const seated = seatLineups(read.lineups.value);
    if (!seated.ok) return tournamentText.problems[seated.code];
    const { lineups, players } = seated.value;
    const onDone = (): void => {
      saveForm(view.id, null);
      onClose();
    };
    const enter: TournamentCommand = (current) =>
      inSequence(
        () => addEntrants(current, lineups),
        (after) =>
          missed.command(after.entrants.slice(current.entrants.length).map(({ id }) => id))(after),
      )(current);
    return tryCommand(view.id, enter, { players, onDone });
  };
  return (
    <FormDialog
      title={view.started ? t.addLate : t.add}
      action={t.confirmAdd}
      onSubmit={add}
      onClose={onClose}
    >
      <EntrantsField {...input} read={read} />
      {missed.field}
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
  const others = view.entrants.filter((other) => other !== entrant);
  const asEntered = withPicked(NO_ENTRANTS, club, [{ ...entrant, name: null }]);
  const playersNow = asEntered.text.trim();
  const [name, setName] = useState(entrant.name ?? '');
  const [draft, setDraft] = useState({ ...asEntered, text: playersNow });
  const read = useEntrants({ club, size, draft, present: others, onChange: setDraft });
  const [seed, setSeed] = useState(entrant.seed);
  const [annulled, setAnnulling] = useState(isAnnulled(entrant));
  const [isWithdrawing, setWithdrawing] = useState(false);
  const missed = useMissedRounds(view, entrant);

  const save = async (): Promise<string | null> => {
    const teamName = checkName(
      name,
      others.flatMap((other) => other.name ?? []),
    );
    if (!teamName.ok && teamName.code !== 'empty')
      return tournamentFormText.nameProblems[teamName.code];
    const seeds = { min: 1, max: view.entrants.length };
    if (!(seed >= seeds.min && seed <= seeds.max))
      return tournamentFormText.outOfRange(t.seed, seeds);
    const typed = draft.text === playersNow ? null : read.lineups;
    if (typed && !typed.ok) return typed.code;
    if (typed?.value.length === 0) return t.nobodyTyped;

    const seated = seatLineups(typed?.value ?? []);
    if (!seated.ok) return tournamentText.problems[seated.code];
    const { lineups, players } = seated.value;
    const lineup = {
      players: (lineups[0] ?? entrant).players,
      name: teamName.ok ? teamName.value : null,
    };
    const commands: TournamentCommand[] = view.started ? [] : [seedAt(id, seed)];
    if (typed || lineup.name !== entrant.name)
      commands.push((current) => changeLineup(current, id, lineup));
    if (annulled !== isAnnulled(entrant)) commands.push(setAnnulled(id, annulled));
    return tryCommand(view.id, inSequence(...commands, missed.command([id])), {
      players,
      onDone: onClose,
    });
  };

  const leaving = !view.started ? 'remove' : entrant.withdrawal ? 'bringBack' : 'withdraw';
  const removed =
    leaving === 'bringBack'
      ? undefined
      : tournamentPlayText.removed[leaving](entrantName(club, entrant));
  const leave = { remove: removeEntrant, bringBack, withdraw }[leaving];
  const hasChoice = leaving === 'withdraw' && annullingEffect(view.settings) !== null;
  if (isWithdrawing)
    return <WithdrawDialog scope={props.scope} entrant={entrant} onClose={onClose} />;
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
          {...(hasChoice && { detail: endingText.withdrawDetail })}
          onClick={() =>
            hasChoice
              ? setWithdrawing(true)
              : runCommand(view.id, (current) => leave(current, id), onClose, removed)
          }
        />
      )}
      {entrant.withdrawal && (
        <AnnulChoice scope={props.scope} annulled={annulled} onChange={setAnnulling} />
      )}
      {missed.field}
      {(entrant.players.length > 1 || entrant.name !== null) && (
        <TextField
          label={t.teamName}
          placeholder={entrantName(club, { ...entrant, name: null })}
          value={name}
          onInput={setName}
        />
      )}
      <TextField
        label={size.max > 1 ? t.players : t.player}
        value={draft.text}
        onInput={(text) => setDraft({ ...draft, text })}
      />
      {read.questions}
      {view.started ? (
        <p class="text-muted text-sm">{t.substituteHelp}</p>
      ) : (
        <NumberRow label={t.seed} value={seed} onChange={(value) => setSeed(value ?? Number.NaN)} />
      )}
    </FormDialog>
  );
}
