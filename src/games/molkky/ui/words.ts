import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { PlayProps, Side, Tag } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import type { Move } from '../rules/forecast.ts';
import { isIn, type MolkkyState, sideAt } from '../rules/state.ts';
import { tags } from '../rules/tags.ts';

export type MolkkyPlayProps = PlayProps<MolkkyState, MolkkyEntry>;

export function nameOf(sides: readonly Side[], side: number): string {
  return sides[side]?.name ?? '';
}

export function totalAfter({ entry, after }: Move): number {
  return sideAt(after, entry.side).score;
}

export function scoreChange(move: Move): string {
  return t.change(sideAt(move.before, move.entry.side).score, totalAfter(move));
}

function describeEntry(move: Move, name: string): string {
  const { entry } = move;
  switch (entry.type) {
    case 'thrown': {
      if (entry.points === 0) return t.missed(name);
      const scored = tags(move).includes('over') ? t.wentOver : t.scored;
      return scored(name, entry.points, totalAfter(move));
    }
    case 'footFaulted':
      return t.footFault(name, scoreChange(move));
    case 'threwOutOfTurn':
      return t.outOfTurn(name, scoreChange(move));
    case 'penalised': {
      const penalty = t.penalty(name, scoreChange(move));
      return entry.reason ? t.because(penalty, entry.reason) : penalty;
    }
  }
}

export function describe(move: Move & { struck?: boolean }, sides: readonly Side[]): string {
  const name = nameOf(sides, move.entry.side);
  // A struck-out entry has no effect to describe, only what was entered.
  if (move.struck) return t.entered(name, played(move.entry));
  const event = describeEntry(move, name);
  return isIn(move.after, move.entry.side) ? event : t.andOut(event);
}

function played(entry: MolkkyEntry): string {
  if (entry.type !== 'thrown') return t.entries[entry.type];
  return entry.points === 0 ? t.entries.missed : `+${entry.points}`;
}

export function figures(move: Move): { played: string; total: number } {
  const { entry } = move;
  const scored = entry.type === 'thrown' && entry.points > 0;
  return { played: scored ? played(entry) : '', total: totalAfter(move) };
}

export function tagsOf(move: Move): Tag[] {
  return tags(move).map((tag) => {
    if (tag === 'over') return { label: t.over(move.before.options.target), tone: 'danger' };
    if (tag === 'miss') return { label: t.tags.miss, tone: 'muted' };
    if (tag === 'win') return { label: t.tags.win, tone: 'accent' };
    return { label: t.tags[tag], tone: 'danger', incident: true };
  });
}
