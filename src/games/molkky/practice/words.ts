import { molkkyCallText, molkkyPlayText } from '../../../i18n/molkky.ts';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { type Drill, PIN_THROWS, TARGET } from '../rules/practice/drills.ts';
import { aimOf, type Run } from '../rules/practice/run.ts';

export function bestValueWords({ type }: Drill, value: number): string {
  if (type === 'pin') return t.hitsOf(value, PIN_THROWS);
  return type === 'finishing' ? t.inARow(value) : t.throws(value);
}

export function bestWords(drill: Drill, value: number): string {
  return t.best(bestValueWords(drill, value));
}

/** What sets a drill's series apart from its others. Null for a drill that has only one. */
export function seriesWords(drill: Drill): string | null {
  if (drill.type === 'pin') return t.pinAt(drill.pin, drill.metres);
  if (drill.type !== 'finishing') return null;
  return drill.chosen ? molkkyPlayText.needs(TARGET - drill.from) : t.anyFinish;
}

export function goalWords(run: Run): string {
  const [{ drill, score }, aim] = [run, aimOf(run)];
  if (drill.type === 'pin') return t.pinAt(drill.pin, drill.metres);
  return aim === null ? molkkyPlayText.needs(TARGET - score) : t.pin(aim);
}

/** Before the first throw, how the drill goes. */
export function lastThrowWords({ drill, throws }: Run): string {
  const last = throws.at(-1);
  if (!last) return t.hints[drill.type];
  const { points, from, to, aim } = last;
  const label = t.throwNumber(throws.length);
  if (to < from) return `${punctuation.labelled(label, points)} · ${molkkyCallText.backTo(to)}`;
  const scored = aim === null ? t.pointsMake(points, to) : t.hit;
  return punctuation.labelled(label, to === from ? molkkyPlayText.miss : scored);
}

export function headlineOf({ drill, ending, score, throws: { length } }: Run): string {
  if (!ending) return t.unfinished(length);
  if (ending !== 'done') return t.endings[ending];
  if (drill.type === 'pin') return t.hitsOf(score, PIN_THROWS);
  if (drill.type === 'finishing') return t.finishedIn(TARGET - drill.from, length);
  return drill.type === 'order' ? t.orderIn(length) : t.fiftyIn(length);
}
