import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { labelOf } from '../../domain/core/names.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import type { RosterSeat } from '../../storage/device/roster.ts';
import {
  orderByLastScores,
  rosterLimit,
  seatPlayer,
  shuffleRoster,
} from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { resolveNamesSoon } from './resolve-names.ts';

const SHOWN = 12;

export function addSeat(seat: RosterSeat, position?: number): void {
  const added = seatPlayer(seat, position);
  if (added.ok) resolveNamesSoon();
  else showToast(t.problems[added.code](seat.name, rosterLimit()));
  shieldLastTap();
}

export function RecentPlayers(): JSX.Element | null {
  const { roster, recentPlayers } = useApp(({ index }) => index);
  const seated = new Set(roster.map(({ id }) => id));
  const offered = recentPlayers.filter(({ id }) => !seated.has(id)).slice(0, SHOWN);
  if (offered.length === 0) return null;
  return (
    <fieldset aria-label={t.recent} class="flex min-w-0 flex-wrap gap-1.5">
      {offered.map((seat) => (
        <button
          key={seat.id}
          type="button"
          aria-label={t.addRecent(labelOf(seat))}
          onClick={() => addSeat(seat)}
          class="flex min-h-11 max-w-full items-center gap-1 rounded-full border border-muted/40 pr-4 pl-3 active:bg-raised"
        >
          <Icon name="plus" class="size-4" />
          <bdi class="truncate">{labelOf(seat)}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

export function OrderButtons(): JSX.Element {
  const hasScores = useApp(({ index }) => index.lastScores.length > 0);
  return (
    <div class="flex flex-wrap gap-2 text-sm *:grow">
      <Button data-once onClick={shuffleRoster}>
        <Icon name="shuffle" />
        {t.shuffle}
      </Button>
      {hasScores && (
        <Button onClick={orderByLastScores}>
          <Icon name="sort" />
          {t.lowestFirst}
        </Button>
      )}
    </div>
  );
}
