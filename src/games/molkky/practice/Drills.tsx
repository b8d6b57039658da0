import type { JSX } from 'preact';
import { BackupReminder } from '../../../components/BackupReminder.tsx';
import { Button, buttonClass, LinkButton } from '../../../components/Button.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { Page } from '../../../components/Page.tsx';
import { useUndo } from '../../../components/UndoLine.tsx';
import { attemptsToBackUp } from '../../../domain/club/reminders.ts';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { timeOf } from '../../../store/club/preferences.ts';
import { editAttempts, practiceStore } from '../../../store/practice/attempts.ts';
import { rememberThrower } from '../../../store/practice/thrower.ts';
import { useStore } from '../../../store/use-store.ts';
import { DRILL_TYPES } from '../rules/practice/drills.ts';
import { attemptRoute } from './addresses.ts';
import { DrillCard } from './DrillCard.tsx';
import { HitRates } from './HitRates.tsx';
import { Keeping } from './Keeping.tsx';
import { clubLeft } from './own-space.ts';
import { ThrowerButton } from './ThrowerButton.tsx';
import { type Thrower, useRememberedThrower, useRuns } from './use-practice.ts';
import { useStart } from './use-start.tsx';

/** Somebody may practise for a while before they give their name. */
function Unnamed({ thrower, isNew }: { thrower: Thrower; isNew: boolean }): JSX.Element | null {
  const undo = useUndo();
  const ids = useRuns(null).map(({ attempt }) => attempt.id);
  const take = (): void => {
    editAttempts(ids, { type: 'assigned', player: thrower.id });
    undo.offer(t.movedTo(thrower.name), () =>
      editAttempts(ids, { type: 'assigned', player: null }),
    );
  };
  if (!isNew || ids.length === 0) return undo.line;
  return (
    <Notice text={t.unnamed(ids.length)}>
      <Button onClick={take}>{t.takeUnnamed}</Button>
    </Notice>
  );
}

/** The first page: the five drills, and one person's figures. */
export function Drills(): JSX.Element {
  const { attempts, read, newer } = useStore(practiceStore, (state) => state);
  const thrower = useRememberedThrower();
  const runs = useRuns(thrower);
  const { start, question } = useStart(runs);
  const latest = runs.at(-1);
  const club = clubLeft();
  const unsaved = attemptsToBackUp(attempts.values(), timeOf('backed-up'), now());
  return (
    <Page title={t.title} actions={<ThrowerButton thrower={thrower} onPick={rememberThrower} />}>
      {read === 'failed' && <Notice urgent text={t.absent.unavailable} />}
      {newer.length > 0 && <Notice text={t.someNewer} />}
      {club && (
        <Notice text={t.fromClub}>
          {/* A target keeps the router out of it: a club's space needs a page of its own. */}
          <a href={club} target="_top" class={buttonClass({})}>
            {t.backToClub}
          </a>
        </Notice>
      )}
      {unsaved > 0 && <BackupReminder text={t.backupDue(unsaved)} later={t.later} />}
      {thrower && <Unnamed key={thrower.id} thrower={thrower} isNew={runs.length === 0} />}
      {latest && !latest.ending && (
        <Notice
          text={punctuation.labelled(
            t.drills[latest.drill.type],
            t.unfinished(latest.throws.length),
          )}
        >
          <LinkButton to={attemptRoute(latest.attempt.id)}>{t.resume}</LinkButton>
        </Notice>
      )}
      <div class="practice-columns">
        <ul aria-label={t.allDrills} class="flex flex-col gap-2">
          {DRILL_TYPES.map((type) => (
            <DrillCard key={type} type={type} runs={runs} onStart={() => start(type)} />
          ))}
        </ul>
        <HitRates key={thrower?.id} runs={runs} />
      </div>
      <Keeping />
      {question}
    </Page>
  );
}
