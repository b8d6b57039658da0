import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LinkButton } from '../../../components/Button.tsx';
import { Icon, type IconName } from '../../../components/Icon.tsx';
import { IconPin, PinBadge } from '../../../components/lawn/PinBadge.tsx';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { bestOf } from '../rules/practice/bests.ts';
import { type DrillType, TARGET } from '../rules/practice/drills.ts';
import type { Run } from '../rules/practice/run.ts';
import { bestWords, seriesWords } from './words.ts';

const ICONS: Record<Exclude<DrillType, 'fifty'>, IconName> = {
  pin: 'eye',
  order: 'sort',
  finishing: 'flag',
  ghost: 'people',
};

/** Of the series that was last thrown. The two drills that run to 50 share theirs. */
function latestBest(runs: readonly Run[], type: DrillType): string | null {
  const isToFifty = type === 'fifty' || type === 'ghost';
  const drill = isToFifty
    ? ({ type: 'fifty' } as const)
    : runs.findLast((run) => run.drill.type === type)?.drill;
  const best = drill && bestOf(runs, drill);
  if (!best) return null;
  const [words, series] = [bestWords(drill, best.value), seriesWords(drill)];
  return series ? punctuation.noted(words, series) : words;
}

interface DrillCardProps {
  type: DrillType;
  runs: readonly Run[];
  onStart: () => void;
}

export function DrillCard({ type, runs, onStart }: DrillCardProps): JSX.Element {
  const id = useId();
  const best = latestBest(runs, type);
  return (
    <li class={`practice-drill ${type === 'fifty' ? 'lawn' : ''}`}>
      <button type="button" aria-label={t.drills[type]} aria-describedby={id} onClick={onStart}>
        {type === 'fifty' ? (
          <PinBadge number={TARGET} />
        ) : (
          <IconPin>
            <Icon name={ICONS[type]} />
          </IconPin>
        )}
        <span class="min-w-0">
          <b>{t.drills[type]}</b>
          <span id={id} class="block text-sm">
            <span class="block text-muted">{t.about[type]}</span>{' '}
            {best && <span class="block font-bold text-accent">{best}</span>}
          </span>
        </span>
      </button>
      {runs.some(({ drill }) => drill.type === type) && (
        <LinkButton to={`/practice/progress/${type}`} tone="quiet" size="bare">
          <Icon name="chart" />
          <span class="sr-only">{punctuation.labelled(t.progress, t.drills[type])}</span>
        </LinkButton>
      )}
    </li>
  );
}
