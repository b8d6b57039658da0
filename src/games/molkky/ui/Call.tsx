import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { molkkyCallText as t } from '../../../i18n/molkky.ts';
import type { MatchProps } from '../../game-ui.ts';
import { type MolkkyEntry, pointsOf, sideOf } from '../rules/entries.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import {
  finishers,
  inMolkkout,
  isOnLastChance,
  type MolkkyState,
  pointsNeeded,
} from '../rules/state.ts';
import { tags } from '../rules/tags.ts';
import { nameOf, throwerName, whoOf } from './names.ts';

type CallProps = MatchProps<MolkkyState, MolkkyEntry>;

/** How long a call that has no room of its own may cover the header. */
const FRESH_MS = 3_000;

interface Words {
  tone: 'danger' | 'accent';
  shout: string;
  detail: string;
}

function afterThrow({ view, sides }: CallProps): Words | null {
  const step = view.steps.at(-1);
  const side = step ? sideOf(step.entry) : null;
  if (!step || step.struck || side === null) return null;
  if (tags(step).includes('out'))
    return { tone: 'danger', shout: t.out, detail: t.outDetail(nameOf(sides, side)) };
  const [from = 0, to = 0] = [step.before, step.after].map((state) => state.sides[side]?.score);
  if (to >= from) return null;
  const [who, points] = [whoOf(step.entry, sides), pointsOf(step.entry)];
  const detail = points > 0 ? t.overDetail(who, points, from) : t.faultDetail(who, from);
  return { tone: 'danger', shout: t.backTo(to), detail };
}

function beforeThrow({ view: { state }, sides }: CallProps): Words | null {
  const due = state.turn;
  if (due === null || inMolkkout(state)) return null;
  if (isOnLastChance(state, due))
    return { tone: 'danger', shout: t.lastChance, detail: t.lastChanceDetail(nameOf(sides, due)) };
  const points = pointsNeeded(state, due);
  if (points > PIN_COUNT) return null;
  const shout = (state.options.match || finishers(state) > 0 ? t.toFinish : t.toWin)(points);
  return { tone: 'accent', shout, detail: t.finishDetail(throwerName(state, sides, due), points) };
}

function Shout({ tone, shout, detail }: Words): JSX.Element {
  const [isFresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setFresh, FRESH_MS, false);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p aria-hidden="true" class="game-call" data-tone={tone} data-fresh={isFresh || undefined}>
      <b>{shout}</b> <span>{detail}</span>
    </p>
  );
}

/** A screen reader has all of this from the last event, the turn and the keys. */
export function Call(props: CallProps): JSX.Element | null {
  const words = afterThrow(props) ?? beforeThrow(props);
  return words && <Shout key={words.shout + words.detail} {...words} />;
}
