import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { CARD, Section } from '../../../components/Page.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { nightText as t } from '../../../i18n/club-night.ts';
import { formatList } from '../../../i18n/format.ts';
import { href } from '../../../platform/paths.ts';
import { changeNight, type Draw } from '../../../store/club-night.ts';
import { startMatchFor } from '../../../store/play.ts';
import { namesOf } from '../match-words.ts';
import type { ScopeProps } from '../scope.ts';
import { Lineup } from './Lineup.tsx';
import { planFor } from './plan.ts';

export function NightDraw({ scope, draw }: ScopeProps & { draw: Draw }): JSX.Element | null {
  const { club } = scope;
  const { route } = useLocation();
  const [starting, setStarting] = useState(false);
  // The demo club may have been removed since the draw.
  if (draw.tables.some(({ sides }) => sides.flat().some((id) => !club.memberOf.has(id))))
    return null;

  const start = async (position: number, sides: string[][]): Promise<void> => {
    setStarting(true);
    try {
      const match = await startMatchFor(
        await planFor(
          draw.game,
          sides.map((ids) => namesOf(club, ids)),
        ),
      );
      changeNight({ draw: { ...draw, tables: draw.tables.with(position, { sides, match }) } });
      route(href(`/game/${match}`));
    } catch {
      showToast(t.startFailed);
      setStarting(false);
    }
  };

  return (
    <Section title={t.tonight}>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {draw.tables.map(({ sides, match }, position) => (
          <article key={position} class={`${CARD} flex flex-col gap-2`}>
            <Lineup scope={scope} title={t.game(position + 1)} sides={sides} match={match} />
            {match ? (
              <LinkButton to={`/game/${match}`}>{t.open(position + 1)}</LinkButton>
            ) : (
              <Button tone="accent" disabled={starting} onClick={() => start(position, sides)}>
                {t.start(position + 1)}
              </Button>
            )}
          </article>
        ))}
      </div>
      {draw.resting.length > 0 && (
        <p class="text-muted">{t.resting(formatList(namesOf(club, draw.resting)))}</p>
      )}
    </Section>
  );
}
