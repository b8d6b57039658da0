import type { JSX } from 'preact';
import { Icon } from '../../../components/Icon.tsx';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { molkkyPlayText } from '../../../i18n/molkky.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { PIN_THROWS, TARGET } from '../rules/practice/drills.ts';
import { aimOf, ghostScore, type PracticeThrow, type Run } from '../rules/practice/run.ts';
import { bestWords, goalWords } from './words.ts';

function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="practice-bar">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

function shareDone({ drill, score, throws }: Run): number {
  if (drill.type === 'pin') return throws.length / PIN_THROWS;
  return score / (drill.type === 'order' ? PIN_COUNT : TARGET);
}

/** The score, which is the number of hits where one pin is the aim. */
export function Board({ run, best }: { run: Run; best: number | undefined }): JSX.Element {
  const { drill, score, throws } = run;
  return (
    <LawnCard class="practice-board">
      <div class="min-w-0">
        <p class="font-bold text-xl leading-tight">{goalWords(run)}</p>
        <p class="text-muted text-sm leading-tight">
          {drill.type === 'pin' ? t.throwsOf(throws.length, PIN_THROWS) : t.throws(throws.length)}
        </p>
        {best !== undefined && (
          <p class="text-muted text-sm leading-tight">{bestWords(drill, best)}</p>
        )}
      </div>
      <p class="flex items-baseline gap-1.5">
        {aimOf(run) !== null && <span class="text-muted text-sm">{t.hits}</span>}
        <span class="practice-score" data-testid="score">
          {score}
        </span>
      </p>
      <Bar share={shareDone(run)} />
      {drill.type === 'ghost' && (
        <p class="practice-ghost">
          {t.ghost}
          <Bar share={ghostScore(run) / TARGET} />
          <b data-testid="ghost-score">{ghostScore(run)}</b>
        </p>
      )}
    </LawnCard>
  );
}

function Thrown({ points, from, to, aim }: PracticeThrow): JSX.Element {
  const isMiss = aim === null ? points === 0 : points !== aim;
  return (
    <li data-setback={isMiss || to < from}>
      {isMiss ? <Icon name="close" /> : points}
      {isMiss && <span class="sr-only">{molkkyPlayText.miss}</span>}
      {to < from && <small> → {to}</small>}
    </li>
  );
}

/** The latest throw is last, and the list keeps to its end if there is no room for all. */
export function ThrowList({ run: { throws } }: { run: Run }): JSX.Element {
  return (
    <div class="practice-throws">
      {throws.length > 0 && (
        <ol aria-label={t.columns.throws}>
          {throws.map((thrown, number) => (
            <Thrown key={number} {...thrown} />
          ))}
        </ol>
      )}
    </div>
  );
}
