import { extendView } from '../../domain/core/fold.ts';
import type { LoggedAction } from '../../domain/core/undo-history.ts';
import { gameText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from '../match/match-display.ts';

function describeAction(
  { view, ui, sides }: MatchDisplay,
  { id, event }: LoggedAction,
  undone: boolean,
): string {
  if (event.type === 'forfeited')
    return t.forfeits(event.sides.map((side) => sides[side]?.name ?? ''));
  if (event.type !== 'entered' && event.type !== 'corrected') return t.events[event.type];
  if (event.type === 'corrected' && undone) return t.anEdit;

  // An undone entry is no longer among the steps, so look at the match as Redo would leave it.
  const target = view.history.undone.at(-1)?.retraction ?? id;
  const then = undone ? extendView(view, [{ type: 'retracted', at: event.at, target }]) : view;
  const stepId = event.type === 'corrected' && !event.inserts ? event.target : id;
  const step = then.steps.findLast((candidate) => candidate.id === stepId);
  const words = step ? ui.describe(step, sides) : '';
  if (event.type === 'entered') return words;
  if (event.inserts) return t.inserted(words);
  return event.entry ? t.changed(words) : t.removed(words);
}

export function lastEventOf(shown: MatchDisplay): string {
  const { latest } = shown.view.history;
  if (!latest) return t.started;
  const words = describeAction(shown, latest.action, latest.how === 'undone');
  return latest.how === 'done' ? words : t[latest.how](words);
}

/** Whether the last thing entered cost somebody points or their place. */
export function isSetback({ view, ui }: MatchDisplay): boolean {
  const step = view.steps.at(-1);
  const { latest } = view.history;
  if (!step || step.struck || latest?.how === 'undone' || latest?.action.id !== step.id)
    return false;
  return ui.tags(step).some(({ tone }) => tone === 'danger');
}
