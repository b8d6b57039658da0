import type { JSX } from 'preact';
import { characters, initials } from '../../domain/core/names.ts';
import { Avatar, type AvatarPerson } from '../Avatar.tsx';
import './charts.css';

export interface NetworkLink {
  /** Positions among the people. */
  from: number;
  to: number;
  weight: number;
  dashed: boolean;
}

interface NetworkChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** In order round the ring. A dozen fit. */
  people: readonly AvatarPerson[];
  links: readonly NetworkLink[];
}

const RING = { x: 138, y: 124 };
const NODE = 15;
const LONGEST_LABEL = 12;

function shortened(name: string): string {
  const letters = characters(name);
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}

export function NetworkChart({ label, people, links }: NetworkChartProps): JSX.Element {
  const most = Math.max(1, ...links.map(({ weight }) => weight));
  const spot = (position: number): { x: number; y: number } => {
    const angle = (2 * Math.PI * position) / people.length;
    return { x: RING.x * Math.sin(angle), y: -RING.y * Math.cos(angle) };
  };
  const long = people.filter(({ name }) => shortened(name) !== name);
  const chart = (
    <svg role="img" aria-label={label} viewBox="-180 -160 360 320" class="chart network-chart">
      {links.toReversed().map(({ from, to, weight, dashed }) => {
        const [a, b] = [spot(from), spot(to)];
        return (
          <path
            key={`${from} ${to}`}
            d={`M${a.x} ${a.y}Q${(a.x + b.x) / 4} ${(a.y + b.y) / 4} ${b.x} ${b.y}`}
            data-dashed={dashed || undefined}
            stroke-width={0.75 + 5 * (weight / most) ** 2}
            opacity={0.25 + (0.7 * weight) / most}
          />
        );
      })}
      {people.map(({ name, hue }, position) => {
        const { x, y } = spot(position);
        return (
          <g key={position}>
            <circle cx={x} cy={y} r={NODE} style={{ fill: `oklch(0.8 0.11 ${hue})` }} />
            <text x={x} y={y + 4} class="network-initials">
              {initials(name)}
            </text>
            <text x={x * 1.06} y={y > 1 ? y + NODE + 13 : y - NODE - 5} class="network-name">
              {shortened(name)}
            </text>
          </g>
        );
      })}
    </svg>
  );
  // The ring has no room for a long name, so a key has it whole.
  return (
    <figure>
      {chart}
      <figcaption class="flex flex-wrap justify-center gap-x-4 gap-y-1 text-sm">
        {long.map((person, position) => (
          <span key={position} class="flex min-w-0 items-center gap-1.5">
            <Avatar person={person} class="size-6 text-[0.625rem]" />
            <bdi class="wrap-anywhere min-w-0">{person.name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
