import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton, LinkButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { Section } from '../../../components/Page.tsx';
import { Paged } from '../../../components/Paged.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { UndoAction } from '../../../components/UndoLine.tsx';
import { playerOfAttempt, startOf } from '../../../domain/core/attempt.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { formatTime } from '../../../i18n/format.ts';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { editAttempts } from '../../../store/practice/attempts.ts';
import { appStore } from '../../../store/state.ts';
import type { AttemptRun } from '../rules/practice/run.ts';
import { attemptRoute } from './addresses.ts';
import { ThrowerDialog } from './ThrowerDialog.tsx';
import { throwerFinder } from './use-practice.ts';
import { headlineOf } from './words.ts';

const PAGE = 20;

interface AttemptListProps {
  runs: readonly AttemptRun[];
  best: AttemptRun | undefined;
  undo: UndoAction;
}

/** Newest first. A wrong attempt can be deleted, or given to whoever threw it. */
export function AttemptList({ runs, best, undo }: AttemptListProps): JSX.Element {
  const [moving, setMoving] = useState<AttemptRun | null>(null);
  const remove = ({ attempt: { id } }: AttemptRun): void => {
    editAttempts([id], { type: 'deleted' });
    undo.offer(t.deleted, () => editAttempts([id], { type: 'restored' }));
    shieldLastTap();
  };
  const move = ({ attempt }: AttemptRun, player: string | null): void => {
    const name = throwerFinder(appStore.getState().players)(player)?.name ?? t.noName;
    editAttempts([attempt.id], { type: 'assigned', player });
    undo.offer(t.movedTo(name), () =>
      editAttempts([attempt.id], { type: 'assigned', player: playerOfAttempt(attempt) }),
    );
  };

  const row = (run: AttemptRun): JSX.Element => {
    const { at } = startOf(run.attempt);
    const headline = headlineOf(run);
    return (
      <li key={run.attempt.id} class="flex items-center rounded-xl bg-surface py-1 pr-1 pl-3">
        <div class="min-w-0 flex-1 leading-tight">
          <p class="flex items-center gap-1.5 font-bold">
            {headline}
            {run === best && (
              <span class="text-accent">
                <Icon name="trophy" />
                <span class="sr-only">{t.personalBest}</span>
              </span>
            )}
          </p>
          <p class="text-muted text-sm">
            {formatShortDate(at)} · {formatTime(at)}
          </p>
        </div>
        {!run.ending && (
          <LinkButton to={attemptRoute(run.attempt.id)} tone="quiet" size="bare">
            <Icon name="play" />
            <span class="sr-only">{t.resume}</span>
          </LinkButton>
        )}
        <IconButton
          icon="person"
          label={punctuation.labelled(t.move, headline)}
          onClick={() => setMoving(run)}
        />
        <IconButton
          icon="trash"
          label={punctuation.labelled(t.delete, headline)}
          onClick={() => remove(run)}
        />
      </li>
    );
  };

  return (
    <Section title={t.attempts}>
      {undo.line}
      <Paged label={t.attempts} items={runs.toReversed()} size={PAGE}>
        {(page) => (
          <ul aria-label={t.attempts} class="flex flex-col gap-1.5">
            {page.map(row)}
          </ul>
        )}
      </Paged>
      {moving && (
        <ThrowerDialog
          title={t.whose}
          onPick={(player) => move(moving, player)}
          onClose={() => setMoving(null)}
        />
      )}
    </Section>
  );
}
