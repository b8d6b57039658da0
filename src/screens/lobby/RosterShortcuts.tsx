import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { nameKey } from '../../core/names.ts';
import { lobbyText as t } from '../../i18n/lobby.ts';
import { addToRoster, orderByLastScores, rosterLimit, shuffleRoster } from '../../store/roster.ts';
import { useApp } from '../../store/use-store.ts';

const SHOWN = 12;

function addRecent(name: string): void {
  const added = addToRoster(name);
  if (!added.ok) showToast(t.problems[added.code](name, rosterLimit()));
  shieldLastTap();
}

export function RecentPlayers(): JSX.Element | null {
  const { roster, recentNames } = useApp(({ index }) => index);
  const seated = new Set(roster.map(nameKey));
  const names = recentNames.filter((name) => !seated.has(nameKey(name))).slice(0, SHOWN);
  if (names.length === 0) return null;
  return (
    <fieldset aria-label={t.recent} class="flex min-w-0 flex-wrap gap-1.5">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={t.addRecent(name)}
          onClick={() => addRecent(name)}
          class="flex min-h-11 max-w-full items-center gap-1 rounded-full border border-muted/40 pr-4 pl-3 active:bg-raised"
        >
          <Icon name="plus" class="size-4" />
          <bdi class="truncate">{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

export function OrderButtons(): JSX.Element {
  const hasScores = useApp(({ index }) => index.lastScores.length > 0);
  return (
    <div class="flex flex-wrap gap-2 text-sm *:grow">
      <Button onClick={shuffleRoster}>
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
