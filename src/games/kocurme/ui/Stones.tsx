import type { CSSProperties, JSX } from 'preact';

const HUES = [25, 150, 250, 85, 320, 195];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** How many stones lie side by side before the next go on top. */
const LAYER = { pit: 8, store: 24 };

/** A sunflower's spiral, turned for each well: a stone's place depends on nothing else. */
function placeOf(well: number, stone: number, layer: number): CSSProperties {
  const distance = Math.sqrt(((stone % layer) + 0.8) / layer);
  const angle = stone * GOLDEN_ANGLE + well * 1.9 + 0.5;
  return {
    '--x': (distance * Math.cos(angle)).toFixed(3),
    '--y': (distance * Math.sin(angle)).toFixed(3),
    '--hue': String(HUES[(well * 5 + stone) % HUES.length]),
  };
}

export function Stones({
  well,
  count,
  store,
}: {
  well: number;
  count: number;
  store: boolean;
}): JSX.Element {
  return (
    <span class="well-bowl">
      {Array.from({ length: count }, (_, stone) => (
        <i key={stone} style={placeOf(well, stone, store ? LAYER.store : LAYER.pit)} />
      ))}
    </span>
  );
}
