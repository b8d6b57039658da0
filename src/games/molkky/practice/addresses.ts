// An attempt is stored with its first throw. Until then its address says which drill it is.
import { randomInt } from 'es-toolkit';
import * as v from 'valibot';
import { href } from '../../../platform/paths.ts';
import { newId } from '../../../store/clock-and-ids.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { ghostOf } from '../rules/practice/bests.ts';
import { type Drill, drillSchema, TARGET } from '../rules/practice/drills.ts';
import type { Run } from '../rules/practice/run.ts';

type Query = Readonly<Record<string, string | undefined>>;

export function drawFinish(): Drill {
  return { type: 'finishing', from: randomInt(TARGET - PIN_COUNT, TARGET) };
}

export function finishOn(need: number): Drill {
  return { type: 'finishing', from: TARGET - need, chosen: true };
}

/** With no best run to race yet, the run that makes one takes its place. */
export function ghostOrFirstRun(runs: readonly Run[]): Drill {
  return ghostOf(runs) ?? { type: 'fifty' };
}

/** The next attempt at the same drill. */
export function repeatOf(drill: Drill): Drill {
  return drill.type === 'finishing' && !drill.chosen ? drawFinish() : drill;
}

function queryOf(drill: Drill): string {
  if (drill.type === 'pin') return `pin&pin=${drill.pin}&metres=${drill.metres}`;
  if (drill.type !== 'finishing') return drill.type;
  return `finishing&${drill.chosen ? `need=${TARGET - drill.from}` : `from=${drill.from}`}`;
}

/** Undefined if it names no drill that can be thrown. `runs` are the thrower's. */
export function parseDrill(query: Query, runs: readonly Run[]): Drill | undefined {
  const { drill: type, pin, metres, need, from } = query;
  if (type === 'ghost') return ghostOrFirstRun(runs);
  const finishing = (): unknown => {
    if (need !== undefined) return finishOn(Number(need));
    return from === undefined ? drawFinish() : { type, from: Number(from) };
  };
  const named =
    type === 'finishing'
      ? finishing()
      : { type, ...(type === 'pin' && { pin: Number(pin), metres: Number(metres) }) };
  return v.is(drillSchema, named) ? named : undefined;
}

export function attemptRoute(id: string): string {
  return `/practice/throw/${id}`;
}

export function newAttemptAddress(drill: Drill): string {
  return href(`${attemptRoute(newId())}?drill=${queryOf(drill)}`);
}
