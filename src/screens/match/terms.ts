import type { Side } from '../../games/game-ui.ts';
import { formatList } from '../../i18n/format.ts';
import { withoutIsolates } from '../../i18n/isolate.ts';
import { punctuation, matchText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from './match-display.ts';

// What a score cannot be read without: who was in a side, what it started on, and the target.

/** Empty where the side's name is its players' names. */
function membersOf({ name, players }: Side): string {
  const saysAll = players.length <= 2 && withoutIsolates(name) === withoutIsolates(t.team(players));
  return saysAll ? '' : formatList(players);
}

/** Such as "Aino, Ben and Cem" and "Head start 20". Most sides have none. */
export function sideTerms({ view, ui, sides }: MatchDisplay, number: number): string[] {
  const side = sides[number];
  const start = ui.headStart?.(view.state, number) ?? 0;
  return [side ? membersOf(side) : '', start > 0 ? t.headStart(start) : ''].filter(Boolean);
}

/** The same for every side that has any, each under its name. */
export function allSideTerms(shown: MatchDisplay): string[] {
  return shown.sides.flatMap(({ name }, side) => {
    const terms = sideTerms(shown, side);
    return terms.length > 0 ? punctuation.labelled(name, terms.join(' · ')) : [];
  });
}
