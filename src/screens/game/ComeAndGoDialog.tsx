import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { Button } from '../../components/Button.tsx';
import { Choice } from '../../components/Choice.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { PlayerChip } from '../../components/PlayerChip.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { ColourDealer } from '../../domain/core/colours.ts';
import { amend, type MatchDecision } from '../../domain/core/commands.ts';
import { candidatesFor, certainCandidate, newPlayer } from '../../domain/core/find-player.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { checkName, labelOf, nameKey } from '../../domain/core/names.ts';
import { ok } from '../../domain/core/result.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import type { ComeAndGo } from '../../games/game-ui.ts';
import { punctuation, gameText as t } from '../../i18n/play.ts';
import { lobbyText } from '../../i18n/shell.ts';
import { lookOfSeat, type RosterSeat } from '../../storage/device/roster.ts';
import { seatFinder } from '../../storage/device/seating.ts';
import { now } from '../../store/clock-and-ids.ts';
import { newSeat } from '../../store/play/roster.ts';
import { everyPlayer } from '../../store/play/seating.ts';
import { addsOnlyGuests } from '../../store/sync/role.ts';
import { useApp } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import type { Perform } from './perform.ts';

const OFFERED = 6;

interface ComeAndGoProps {
  shown: MatchDisplay;
  changes: ComeAndGo;
  act: Perform;
  onClose: () => void;
}

/** The rules leave such a game unrated, unless Rated was switched by hand. */
function unrated(view: MatchView, decision: MatchDecision): MatchDecision {
  const isSwitched = view.match.events.some((one) => one.type === 'amended' && one.setup.rated);
  const off = amend({ rated: false });
  return decision.ok && off.ok && view.rated && isSwitched
    ? ok([...off.value, ...decision.value])
    : decision;
}

function Join({ shown, changes, act, onClose }: ComeAndGoProps): JSX.Element {
  const { view, sides } = shown;
  const known = useLoaded(everyPlayer, [])?.known;
  const recent = useApp(({ index }) => index.recentPlayers);
  const [{ typed, picked, problem }, setField] = useState<{
    typed: string;
    picked?: RosterSeat;
    problem?: string;
  }>({ typed: '' });
  const playing = view.setup.sides.flat().map((id) => ({ id, name: '' }));
  const found = (known && candidatesFor(known, [...playing, { name: typed }]).at(-1)) ?? [];
  const seats = found.flatMap(({ player }) => (known && seatFinder(known)(player.id)) ?? []);
  const isOffered = ({ id, name }: RosterSeat): boolean =>
    !playing.some((one) => one.id === id) && nameKey(name).startsWith(nameKey(typed));
  const offered = seats.length > 0 ? seats : recent.filter(isOffered).slice(0, OFFERED);

  const join = ({ decide }: ComeAndGo['joins'][number]): void => {
    const name = checkName(typed, picked ? [] : sides.flatMap(({ players }) => players));
    if (!name.ok) {
      setField({ typed, problem: lobbyText.problems[name.code](typed.trim()) });
    } else if (!picked && !certainCandidate(found) && found.some(({ by }) => by !== 'rename')) {
      setField({ typed, problem: lobbyText.unanswered(name.value) });
    } else {
      const looks = sides.flatMap(({ avatars }) => avatars);
      const seat = picked ?? (certainCandidate(found) && seats[0]) ?? newSeat(name.value, looks);
      const look = new ColourDealer(known ?? new Map()).confirm(lookOfSeat(seat));
      const player =
        known?.get(seat.id) ?? newPlayer(seat.id, seat.name, now(), look, addsOnlyGuests());
      act((current) => decide(current, player.id), onClose, mergeAll({ player: [player] }));
    }
  };
  return (
    <>
      <h3 class="font-bold text-muted">{t.somebodyJoins}</h3>
      <TextField
        compact
        label={lobbyText.playerName}
        value={typed}
        onInput={(text) => setField({ typed: text })}
      />
      <FormError text={problem} />
      {!picked && offered.length > 0 && (
        <div class="flex shrink-0 flex-wrap gap-1.5">
          {offered.map((seat) => (
            <PlayerChip
              key={seat.id}
              person={{ name: labelOf(seat), ...lookOfSeat(seat) }}
              onClick={() => setField({ typed: seat.name, picked: seat })}
            />
          ))}
        </div>
      )}
      {known &&
        changes.joins.map((way) => (
          <Choice key={way.label} label={way.label} onClick={() => join(way)} />
        ))}
    </>
  );
}

export function ComeAndGoDialog(props: ComeAndGoProps): JSX.Element {
  const { shown, changes, act, onClose } = props;
  const rows = shown.sides.flatMap(({ avatars }, side) =>
    avatars.flatMap((person, seat) => {
      const change = changes.changeFor(side, seat);
      return change ? { person, ...change } : [];
    }),
  );
  return (
    <Dialog title={t.comeAndGo} onClose={onClose}>
      <p class="text-muted">{shown.view.rated ? t.pausedAndUnrated : t.pausedForChanges}</p>
      <Join {...props} />
      <h3 class="font-bold text-muted">{t.somebodyRests}</h3>
      {rows.length === 0 && <p class="text-muted text-sm">{t.twoStay}</p>}
      {rows.map(({ person, isOut, decide }, row) => (
        <div key={row} class="flex items-center gap-2.5">
          <Avatar person={person} />
          <bdi class="mr-auto min-w-0 font-semibold">{person.name}</bdi>
          <Button
            class="shrink-0"
            tone={isOut ? 'accent' : 'plain'}
            aria-label={punctuation.labelled(isOut ? t.comeBack : t.sitOut, person.name)}
            onClick={() => act((view) => unrated(view, decide(view)), onClose)}
          >
            {isOut ? t.comeBack : t.sitOut}
          </Button>
        </div>
      ))}
    </Dialog>
  );
}
