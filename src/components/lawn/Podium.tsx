import type { JSX } from 'preact';
import type { AvatarPerson } from '../Avatar.tsx';
import { Faces } from '../Faces.tsx';
import { Pin, PinWood } from '../Pin.tsx';
import './lawn.css';

export interface PodiumStep {
  /** From 1. Without one there is no pin to stand on. */
  place: number | null;
  people: readonly (AvatarPerson | null)[];
  names: readonly string[];
  figure?: string;
}

/** The best on pins, given best first. It repeats a table, so a screen reader is spared it. */
export function Podium({ steps }: { steps: readonly PodiumStep[] }): JSX.Element {
  return (
    <div aria-hidden="true" class="podium">
      {steps.map(({ place, people, names, figure }, column) => {
        const height = 76 - 18 * Math.min(place ?? 3, 3);
        return (
          <div key={column} data-place={place} style={{ '--people': people.length }}>
            <Faces people={people} />
            {names.map((name) => (
              <bdi key={name} class="mt-1 line-clamp-4 font-bold leading-tight lg:line-clamp-none">
                {name}
              </bdi>
            ))}
            {figure && <span class="text-sm">{figure}</span>}
            {place !== null && (
              <svg viewBox={`0 0 64 ${height + 35}`} aria-hidden="true">
                <PinWood />
                <Pin x={32} y={23} tilt={0.7} radius={31} height={height} number={place} />
              </svg>
            )}
          </div>
        );
      })}
    </div>
  );
}
