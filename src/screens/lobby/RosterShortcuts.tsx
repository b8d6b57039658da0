import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AvatarPerson } from '../../components/Avatar.tsx';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { PlayerChip } from '../../components/PlayerChip.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import type { UndoAction } from '../../components/UndoLine.tsx';
import { labelOf } from '../../domain/core/names.ts';
import { lookOf } from '../../domain/core/player.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { lookOfSeat, type RosterSeat } from '../../storage/device/roster.ts';
import {
  clearRoster,
  orderByLastScores,
  rosterLimit,
  seatPlayer,
  shuffleRoster,
} from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { resolveNamesSoon } from './resolve-names.ts';

const SHOWN = 12;

/** A seat's copy has no photo, so the player's own record is used once it has been read. */
export function useSeatAvatars(): (seat: RosterSeat) => AvatarPerson {
  const players = useApp((state) => state.players);
  return (seat) => {
    const player = players.get(seat.id);
    return { name: labelOf(seat), ...(player ? lookOf(player) : lookOfSeat(seat)) };
  };
}

export function addSeat(seat: RosterSeat, position?: number): void {
  const added = seatPlayer(seat, position);
  if (added.ok) resolveNamesSoon();
  else showToast(t.problems[added.code](seat.name, rosterLimit()));
  shieldLastTap();
}

export function RecentPlayers(): JSX.Element | null {
  const { roster, recentPlayers } = useApp(({ index }) => index);
  const avatarOf = useSeatAvatars();
  const [showsAll, setShowsAll] = useState(false);
  const seated = new Set(roster.map(({ id }) => id));
  const offered = recentPlayers.filter(({ id }) => !seated.has(id));
  if (offered.length === 0) return null;
  return (
    <fieldset aria-label={t.recent} class="flex min-w-0 flex-wrap gap-1.5">
      {offered.slice(0, showsAll ? undefined : SHOWN).map((seat) => (
        <PlayerChip key={seat.id} person={avatarOf(seat)} onClick={() => addSeat(seat)} />
      ))}
      {!showsAll && offered.length > SHOWN && (
        <Button tone="quiet" onClick={() => setShowsAll(true)}>
          {t.morePlayers(offered.length - SHOWN)}
        </Button>
      )}
    </fieldset>
  );
}

export function OrderButtons({ offerUndo }: { offerUndo: UndoAction['offer'] }): JSX.Element {
  const hasScores = useApp(({ index }) => index.lastScores.length > 0);
  const clear = (): void => {
    offerUndo(t.cleared, clearRoster());
    shieldLastTap();
  };
  const quiet = { tone: 'quiet', size: 'bare', class: 'gap-1.5 px-1' } as const;
  return (
    <div class="-my-1.5 flex flex-wrap text-sm *:grow">
      <Button {...quiet} data-once onClick={shuffleRoster}>
        <Icon name="shuffle" />
        {t.shuffle}
      </Button>
      {hasScores && (
        <Button {...quiet} onClick={orderByLastScores}>
          <Icon name="sort" />
          {t.lowestFirst}
        </Button>
      )}
      <Button {...quiet} onClick={clear}>
        <Icon name="trash" />
        {t.clear}
      </Button>
    </div>
  );
}
