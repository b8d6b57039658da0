import { kocurmeText as t } from '../../../i18n/other-games.ts';
import { matchText, punctuation } from '../../../i18n/play.ts';
import type { MoveText, PlayProps, Side, Tag } from '../../game-ui.ts';
import { firstPitOf, isStore, ownerOf } from '../rules/board.ts';
import { type KocurmeEntry, sideOf } from '../rules/entries.ts';
import { tags } from '../rules/index.ts';
import { movesAgain, stonesStored } from '../rules/sow.ts';
import { type KocurmeState, type KocurmeStep, sowingIn, storesOf } from '../rules/state.ts';

export type KocurmePlayProps = PlayProps<KocurmeState, KocurmeEntry>;

export function nameOf(sides: readonly Side[], side: number): string {
  return sides[side]?.name ?? '';
}

/** Each side counts its pits from 1 to 6, towards its store. */
function pitNumber(pit: number): number {
  return pit - firstPitOf(ownerOf(pit)) + 1;
}

export function wellName(well: number, sides: readonly Side[]): string {
  const owner = nameOf(sides, ownerOf(well));
  return isStore(well) ? t.storeOf(owner) : t.pitOf(owner, pitNumber(well));
}

/** Whose turn it is, or what ended the game. */
export function statusOf({ turn, computer, loss }: KocurmeState, sides: readonly Side[]): string {
  if (loss) return t.losses[loss.by](nameOf(sides, loss.side));
  if (turn === null) return t.rowEmpty;
  if (computer === null) return t.turnOf(nameOf(sides, turn));
  return turn === computer ? t.opponentsTurn : t.yourTurn;
}

export function statusLine(state: KocurmeState, sides: readonly Side[], paused: boolean): string {
  return (paused ? `${matchText.paused} · ` : '') + statusOf(state, sides);
}

export function describe(step: KocurmeStep, sides: readonly Side[]): string {
  const sowing = sowingIn(step);
  if (!sowing) return statusOf(step.after, sides);
  const parts = [
    t.played(nameOf(sides, sideOf(step.entry)), pitNumber(sowing.pit)),
    sowing.capturedStones > 0 && t.captured(sowing.capturedStones),
    movesAgain(sowing) && t.movesAgain,
  ];
  const move = punctuation.series(parts.filter((part) => part !== false));
  return sowing.next === null ? punctuation.sentences([move, t.rowEmpty]) : move;
}

export function figures(step: KocurmeStep, sides: readonly Side[]): MoveText {
  const sowing = sowingIn(step);
  if (!sowing) return { who: describe(step, sides), played: '', total: null };
  const side = sideOf(step.entry);
  return {
    who: nameOf(sides, side),
    // Not as a total, since "Pit 6 → 1" would read as a move from one pit to another.
    played: `${t.pit(pitNumber(sowing.pit))} · ${storesOf(step.after).join('–')}`,
    total: null,
  };
}

export function tagsOf(step: KocurmeStep): Tag[] {
  const sowing = sowingIn(step);
  if (!sowing) return [];
  const all = {
    extra: { label: t.tags.extra, tone: 'accent' },
    capture: { label: t.tags.capture(sowing.capturedStones), tone: 'danger' },
    stored: { label: t.tags.stored(stonesStored(sowing)), tone: 'muted' },
  } as const;
  return tags(step).map((tag) => all[tag]);
}
