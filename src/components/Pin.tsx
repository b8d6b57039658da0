import type { JSX } from 'preact';

/** The wood of every `Pin` in a drawing. */
export function PinWood(): JSX.Element {
  return (
    <linearGradient id="pin-wood">
      <stop stop-color="#c8964f" />
      <stop offset=".32" stop-color="#f1d9a6" />
      <stop offset="1" stop-color="#b9853f" />
    </linearGradient>
  );
}

interface PinProps {
  /** The middle of its slanted top. */
  x: number;
  y: number;
  radius: number;
  /** From there to the ground. */
  height: number;
  number: number;
  /** How round its top looks, up to 1. */
  tilt?: number;
}

/** A birch pin, for an SVG that has `PinWood`. */
export function Pin({ x, y, radius, height, number, tilt = 1 }: PinProps): JSX.Element {
  return (
    <>
      <path
        fill="url(#pin-wood)"
        d={`M${x - radius} ${y}v${height}a${radius} ${radius / 3} 0 0 0 ${2 * radius} 0V${y}z`}
      />
      <ellipse cx={x} cy={y} rx={radius} ry={radius * tilt} fill="#fcf1d8" stroke="#c99a55" />
      <text
        x={x}
        y={y}
        dy=".35em"
        font-size={radius * 1.1 * tilt}
        font-weight="800"
        text-anchor="middle"
        fill="#22160a"
      >
        {number}
      </text>
    </>
  );
}

interface PinRowsProps {
  /** The pins' numbers, farthest row first. */
  rows: readonly (readonly number[])[];
  /** The middle of the farthest row's tops. */
  x: number;
  y: number;
  height: number;
}

/** Pins that stand close together, for an SVG that has `PinWood`. */
export function PinRows({ rows, x, y, height }: PinRowsProps): JSX.Element {
  return (
    <>
      {rows.flatMap((row, depth) =>
        row.map((number, place) => (
          <Pin
            key={number}
            x={x + (place - (row.length - 1) / 2) * 33}
            y={y + depth * 25}
            radius={15.5}
            height={height}
            number={number}
          />
        )),
      )}
    </>
  );
}
