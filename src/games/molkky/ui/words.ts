import { molkkyText as t } from '../../../i18n/molkky.ts';
import { punctuation } from '../../../i18n/play.ts';
import type { MoveText, PlayProps, Side, Tag } from '../../game-ui.ts';
import { type MolkkyEntry, sideOf, takesTurn } from '../rules/entries.ts';
import type { Move } from '../rules/forecast.ts';
import { inMolkkout, isIn, type MolkkyState, sideAt } from '../rules/state.ts';
import { type MolkkyTag, tags } from '../rules/tags.ts';
import { isTeam, nameOf, whoOf } from './names.ts';

export type MolkkyPlayProps = PlayProps<MolkkyState, MolkkyEntry>;

export function totalAfter({ entry, after }: Move): number {
  // A side whose joining is struck out was never in the game.
  return after.sides[sideOf(entry) ?? 0]?.score ?? 0;
}

export function scoreChange(move: Move): string {
  return t.change(sideAt(move.before, sideOf(move.entry) ?? 0).score, totalAfter(move));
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
    case 'timeFaulted':
    case 'wrongMateThrew':
    case 'threwOutOfTurn':
    case 'wrongSideThrew':
      return t.fault(t.faults[entry.type], name, scoreChange(move));
    case 'penalised': {
      const penalty = t.fault(t.faults.penalised, name, scoreChange(move));
      return entry.reason ? t.because(penalty, entry.reason) : penalty;
    }
    case 'skipped':
    case 'reprieved':
    case 'retired':
    case 'satOut':
    case 'cameBack':
    case 'joined':
      return t.bends[entry.type](name);
    case 'timeCalled':
    case 'timeRanOut':
    case 'timeRestored':
    case 'reordered':
    case 'stopped':
    case 'playedOn':
      return t.calls[entry.type];
    case 'setStarted':
      return t.starts(inMolkkout(move.after) ? t.molkkout : t.set(entry.set + 1));
  }
}

function withOut(event: string, { entry, after }: Move, sides: readonly Side[]): string {
  if (!takesTurn(entry) || isIn(after, entry.side)) return event;
  return (isTeam(sides, entry.side) ? t.andTeamOut : t.andOut)(event);
}

function lostThrows({ after }: Move, sides: readonly Side[]): string[] {
  return after.lost.map(({ side }) => {
    const lost = t.losesThrow(nameOf(sides, side));
    return isIn(after, side) ? lost : t.andOut(lost);
  });
}

function played(entry: MolkkyEntry): string {
  if ('lasting' in entry) return t.calls[entry.type];
  if (entry.type !== 'thrown') return t.entries[entry.type];
  return entry.points === 0 ? t.entries.missed : `+${entry.points}`;
}

/** The entry alone, without what it led to for others. */
export function describeCall(move: Move, sides: readonly Side[]): string {
  return withOut(describeEntry(move, whoOf(move.entry, sides)), move, sides);
}

export function describe(move: Move & { struck?: boolean }, sides: readonly Side[]): string {
  const { entry } = move;
  // A struck-out entry has no effect to describe, only what was entered.
  if (move.struck) return t.entered(whoOf(entry, sides) || t.set(entry.set + 1), played(entry));
  return punctuation.sentences([describeCall(move, sides), ...lostThrows(move, sides)]);
}

export function speak(move: Move, sides: readonly Side[]): string {
  const { entry, before } = move;
  if (!('side' in entry) || entry.type in t.bends) return describe(move, sides);
  const what = entry.type === 'thrown' && entry.points > 0 ? String(entry.points) : played(entry);
  const total = totalAfter(move);
  const fell = total < sideAt(before, entry.side).score;
  const said = (fell ? t.spokenFall : t.spoken)(whoOf(entry, sides), what, total);
  return punctuation.sentences([withOut(said, move, sides), ...lostThrows(move, sides)]);
}

export function figures(move: Move & { struck?: boolean }, sides: readonly Side[]): MoveText {
  const { entry } = move;
  if (!('side' in entry)) return { who: describe(move, sides), played: '', total: null };
  const scored = entry.type === 'thrown' && entry.points > 0;
  return { who: whoOf(entry, sides), played: scored ? played(entry) : '', total: totalAfter(move) };
}

const TONES: Record<MolkkyTag, Omit<Tag, 'label'>> = {
  miss: { tone: 'muted' },
  over: { tone: 'danger' },
  fault: { tone: 'danger', incident: true },
  penalty: { tone: 'danger', incident: true },
  out: { tone: 'danger', incident: true },
  skipped: { tone: 'muted', incident: true },
  reprieved: { tone: 'muted', incident: true },
  retired: { tone: 'muted', incident: true },
  satOut: { tone: 'muted', incident: true },
  cameBack: { tone: 'muted', incident: true },
  joined: { tone: 'muted', incident: true },
  win: { tone: 'accent' },
  set: { tone: 'accent' },
  finish: { tone: 'accent' },
};

export function tagsOf(move: Move): Tag[] {
  return tags(move).map((tag) => ({
    label: tag === 'over' ? t.over(move.before.options.target) : t.tags[tag],
    ...TONES[tag],
  }));
}
