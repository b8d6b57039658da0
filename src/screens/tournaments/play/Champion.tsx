import type { JSX } from 'preact';
import { Confetti } from '../../../components/Confetti.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { Podium, type PodiumStep } from '../../../components/lawn/Podium.tsx';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { entrantFaces } from '../faces.ts';
import type { ShownProps, ShownScope } from '../scope.ts';
import { entrantName } from '../words.ts';

/** Both losers of the semi-finals fit on one pin. A place that more share is left out. */
const MOST_A_PIN = 2;

function stepsOf({ club, view }: ShownScope): PodiumStep[] {
  return [1, 2, 3].flatMap((place) => {
    const entrants = view.ranking.filter((row) => row.place === place).map((row) => row.entrant);
    if (entrants.length === 0 || entrants.length > MOST_A_PIN) return [];
    return {
      place,
      people: entrants.flatMap((entrant) => entrantFaces(club, entrant)),
      // The champion's name is the headline.
      names: entrants.filter((one) => one !== view.champion).map((one) => entrantName(club, one)),
    };
  });
}

export function Champion({ scope }: ShownProps): JSX.Element {
  const { club, view } = scope;
  const { champion } = view;
  // A club night has no last round to stop short of.
  const isCutShort = view.ended && view.settings.format !== 'clubNight';
  const note = isCutShort ? t.endedEarly : !champion && t.noWinner;
  return (
    <section class="tournament-champion">
      <LawnCard
        grass={champion ? 'deep' : 'edge'}
        class="flex flex-col items-center justify-end gap-1 rounded-3xl p-4 text-center"
      >
        {champion && <Confetti class="tournament-confetti" />}
        <h2 class="flex items-center gap-1.5 font-bold text-accent text-lg">
          <Icon name="trophy" />
          {champion ? t.champion : t.noChampion}
        </h2>
        {champion && <bdi data-testid="champion">{entrantName(club, champion)}</bdi>}
        {note && <p>{note}</p>}
        {champion && <Podium steps={stepsOf(scope)} />}
      </LawnCard>
    </section>
  );
}
