import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { Pin, PinWood } from '../../components/Pin.tsx';
import type { RankingRow } from '../../domain/club/rankings.ts';
import { personFor } from './MemberLink.tsx';

const COLUMNS = ['order-2', 'order-1', 'order-3'];

/** The first three on pins. The table has them too, so a screen reader is spared this. */
export function Podium({
  rows,
  figure,
}: {
  rows: readonly RankingRow[];
  figure: (row: RankingRow) => string;
}): JSX.Element | null {
  const best = rows.slice(0, COLUMNS.length).filter(({ rank }) => rank !== null);
  if (best.length < 2) return null;
  return (
    <div
      aria-hidden="true"
      data-testid="podium"
      class="relative isolate flex items-end justify-center gap-2 overflow-hidden rounded-3xl bg-[#075c3d] p-3 text-center text-white print:hidden"
    >
      <div class="absolute -inset-x-[10%] -bottom-10 -z-1 h-22 rounded-[50%] bg-[#2f9e5f]" />
      {best.map((row, column) => {
        const person = personFor(row.member);
        const rank = row.rank ?? 0;
        const height = 76 - 18 * rank;
        return (
          <div
            key={row.member.id}
            class={`flex min-w-0 max-w-40 flex-1 flex-col items-center ${COLUMNS[column]}`}
          >
            <Avatar person={person} class={rank === 1 ? 'size-14 text-xl' : 'size-12 text-lg'} />
            <bdi class="mt-1 line-clamp-2 font-bold leading-tight">{person.name}</bdi>
            <span class="text-sm">{figure(row)}</span>
            <svg viewBox={`0 0 64 ${height + 35}`} aria-hidden="true" class="mt-1 w-16 max-w-full">
              <PinWood />
              <Pin x={32} y={23} tilt={0.7} radius={31} height={height} number={rank} />
            </svg>
          </div>
        );
      })}
    </div>
  );
}
