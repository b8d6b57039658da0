import { ui as euchre } from '../../../src/games/euchre/ui/index.ts';
import { ui as molkky } from '../../../src/games/molkky/ui/index.ts';
import { matchText } from '../../../src/i18n/play.ts';

const UIS = { molkky, euchre };

/** A match as the screens have it. Each player's name is what `names` has for their id, or the id. */
export function show(view, names = {}) {
  const sides = view.setup.sides.map((ids, side) => {
    const players = ids.map((id) => names[id] ?? id);
    return { name: view.setup.names?.[side] ?? matchText.team(players), players, hue: 0 };
  });
  return { view, ui: UIS[view.setup.game], sides };
}
