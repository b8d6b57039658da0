import { uniq, uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { Button } from '../../../components/Button.tsx';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { FormError, TextField } from '../../../components/TextField.tsx';
import { searchKey } from '../../../domain/club/search.ts';
import { playerOfAttempt } from '../../../domain/core/attempt.ts';
import { certainCandidate, playerFinder } from '../../../domain/core/find-player.ts';
import { checkName } from '../../../domain/core/names.ts';
import { isDemo, playerStatus } from '../../../domain/core/player.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { lobbyText } from '../../../i18n/shell.ts';
import { lookOfSeat } from '../../../storage/device/roster.ts';
import { addMember } from '../../../store/club/members.ts';
import { practiceStore } from '../../../store/practice/attempts.ts';
import { useApp } from '../../../store/use-store.ts';
import { type Thrower, throwerFinder } from './use-practice.ts';

interface ThrowerDialogProps {
  title: string;
  onPick: (player: string | null) => void;
  onClose: () => void;
}

/** Those who have practised come first, and stay on the list when they are archived. */
function useThrowers(): Thrower[] {
  const players = useApp((state) => state.players);
  return useMemo(() => {
    const find = throwerFinder(players);
    const listed = (ids: (string | null)[]): Thrower[] =>
      uniq(ids)
        .flatMap((id) => find(id) ?? [])
        .sort((a, b) => compareNames(a.name, b.name));
    const practised = [...practiceStore.getState().attempts.values()].map(playerOfAttempt);
    const active = [...players.values()].filter(
      (one) => playerStatus(one) === 'active' && find(one.id)?.id === one.id,
    );
    return uniqBy([...listed(practised), ...listed(active.map(({ id }) => id))], ({ id }) => id);
  }, [players]);
}

export function ThrowerDialog({ title, onPick, onClose }: ThrowerDialogProps): JSX.Element {
  const players = useApp((state) => state.players);
  const roster = useApp(({ index }) => index.roster);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const isWanted = ({ name }: { name: string }): boolean =>
    searchKey(name).includes(searchKey(typed));
  const throwers = useThrowers().filter(isWanted);
  const find = useMemo(() => playerFinder(players), [players]);
  const bearersOf = (name: string): ReturnType<typeof find> =>
    find(name).filter(({ by, player }) => by !== 'rename' && !isDemo(player));
  // A name in the lobby becomes a player only with its first game.
  const newcomers = roster.filter((seat) => isWanted(seat) && bearersOf(seat.name).length === 0);

  const pick = (player: string | null): void => {
    onPick(player);
    onClose();
  };
  const pickByName = (text: string): void => {
    const name = checkName(text, []);
    if (!name.ok) {
      setProblem(lobbyText.problems[name.code](text));
      return;
    }
    const bearers = bearersOf(name.value);
    const player = bearers.length === 0 ? addMember(name.value) : certainCandidate(bearers);
    if (player) pick(player.id);
    else setProblem(t.namesakes);
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="flex items-center gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          pickByName(typed);
        }}
      >
        <TextField
          compact
          label={lobbyText.playerName}
          value={typed}
          invalid={problem !== null}
          onInput={(value) => {
            setTyped(value);
            setProblem(null);
          }}
        />
        <Button type="submit" class="shrink-0">
          {t.choose}
        </Button>
      </form>
      <FormError text={problem} />
      {throwers.map((one) => (
        <Choice
          key={one.id}
          label={one.name}
          picture={<Avatar person={one} />}
          onClick={() => pick(one.id)}
        />
      ))}
      {newcomers.map((seat) => (
        <Choice
          key={seat.id}
          label={seat.name}
          picture={<Avatar person={{ name: seat.name, ...lookOfSeat(seat) }} />}
          onClick={() => pickByName(seat.name)}
        />
      ))}
      <Choice label={t.noName} detail={t.noNameHelp} onClick={() => pick(null)} />
    </Dialog>
  );
}
