import type { JSX } from 'preact';
import { avatarFor } from '../../components/Avatar.tsx';
import { Faces } from '../../components/Faces.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { ReadAs } from './ReadAs.tsx';

const MOST_FACES = 5;

/** What the file brings, with its first match, so that a wrong reading shows without scrolling. */
export function Summary({ plan }: { plan: ImportPlan }): JSX.Element | null {
  const { layout, counts, rows, newPlayers, matchedPlayers } = plan;
  if (!plan.ready || counts.imported === 0) return null;
  const people = [...newPlayers, ...matchedPlayers];
  const faces = people
    .slice(0, MOST_FACES)
    .map(({ member }) => avatarFor(member.name, member.records[0]));
  const first = rows.find(({ isSound, result }) => isSound && result)?.result;
  return (
    <LawnCard grass="edge" class="flex flex-col gap-2 rounded-2xl p-3.5 sm:p-4">
      <div class="flex flex-wrap items-center justify-between gap-2">
        <b class="font-extrabold text-2xl leading-tight">
          {t.things(layout.kind, counts.imported)}
        </b>
        <Faces people={faces} />
      </div>
      {first && (
        <div class="text-sm">
          <ReadAs {...first} />
        </div>
      )}
    </LawnCard>
  );
}
