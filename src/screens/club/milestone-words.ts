import type { Milestone } from '../../domain/club/milestones.ts';
import { titleOf } from '../../games/registry.ts';
import { milestoneText as t } from '../../i18n/progress.ts';

/** It names its game, since each game has its own first win. */
export function milestoneTitle(milestone: Milestone): string {
  const game = titleOf(milestone.match.game);
  if (milestone.kind === 'feat') return milestone.title;
  if (milestone.kind === 'firstWin') return t.firstWin(game);
  return t[milestone.kind](milestone.count, game);
}
