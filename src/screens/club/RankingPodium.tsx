import type { JSX } from 'preact';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Podium } from '../../components/lawn/Podium.tsx';
import type { Person } from '../../domain/club/club.ts';
import type { RankingRow } from '../../domain/club/rankings.ts';
import { personFor } from './MemberLink.tsx';

export function RankingPodium({
  rows,
  figure,
}: {
  rows: readonly RankingRow<Person>[];
  figure: (row: RankingRow<Person>) => string;
}): JSX.Element | null {
  const steps = rows.slice(0, 3).flatMap((row) => {
    const person = personFor(row.member);
    return row.rank === null
      ? []
      : { place: row.rank, people: [person], names: [person.name], figure: figure(row) };
  });
  if (steps.length < 2) return null;
  return (
    <div data-testid="podium" class="print:hidden">
      <LawnCard grass="deep" class="rounded-3xl p-3">
        <Podium steps={steps} />
      </LawnCard>
    </div>
  );
}
