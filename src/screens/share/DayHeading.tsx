import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { Confetti } from '../../components/Confetti.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { useTitle } from '../../components/Page.tsx';
import { receiveText as t } from '../../i18n/results.ts';
import type { ShareSummary } from './summary.ts';

/** What a friend sees first: the game, the day, and who took it. */
export function DayHeading({ summary }: { summary: ShareSummary }): JSX.Element {
  const { headline, subtitle, winners, highlights } = summary;
  useTitle(t.title);
  return (
    <LawnCard
      grass="edge"
      class="flex flex-col items-center gap-1.5 rounded-3xl px-4 py-5 text-center"
    >
      {winners.length > 0 && (
        <>
          <Confetti class="absolute inset-x-0 top-0 -z-1 h-24 w-full" />
          <div class="mb-2 flex gap-2">
            {winners.map((winner, place) => (
              <Avatar
                key={place}
                person={winner}
                class="size-18 text-2xl outline-3 outline-white outline-offset-2"
              />
            ))}
          </div>
        </>
      )}
      <p class="font-semibold">{subtitle}</p>
      <h1 tabIndex={-1} class="text-balance font-extrabold text-3xl leading-tight sm:text-5xl">
        {headline}
      </h1>
      {highlights[0] && <p class="text-balance text-accent">{highlights[0]}</p>}
    </LawnCard>
  );
}
