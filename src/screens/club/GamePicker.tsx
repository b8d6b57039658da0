import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { GAMES, titleOf } from '../../games/registry.ts';
import { clubText as t } from '../../i18n/club.ts';
import type { ClubScope } from './scope.ts';

interface GamePickerProps {
  scope: Pick<ClubScope, 'game' | 'parts'>;
}

export function GamePicker({ scope: { game, parts } }: GamePickerProps): JSX.Element | null {
  const { path, route } = useLocation();
  if (parts.size < 2) return null;
  return (
    <fieldset aria-label={t.game} class="club-games">
      {[...parts.keys()].map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === game}
          onClick={() => route(`${path}?game=${id}`, true)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={GAMES[id]?.emblem} />
          </svg>
          {titleOf(id)}
        </button>
      ))}
    </fieldset>
  );
}
