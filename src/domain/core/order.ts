/** Fisher-Yates. `random` gives numbers from 0 up to 1. */
export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const pool = [...items];
  return items.flatMap(() => pool.splice(Math.floor(random() * pool.length), 1));
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const reordered = [...items];
  reordered.splice(to, 0, ...reordered.splice(from, 1));
  return reordered;
}
