import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { CARD, Section } from '../../components/Page.tsx';
import { Pill } from '../../components/Pill.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Match } from '../../domain/core/match.ts';
import { chooseVersion, firstDifference, openChoice } from '../../domain/core/versions.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { formatDate, formatTime } from '../../i18n/format.ts';
import { mergeText as t } from '../../i18n/results.ts';
import { now } from '../../store/clock-and-ids.ts';
import { useMatches } from '../../store/play/use-matches.ts';
import { rulesFor } from '../../store/rules.ts';
import { commit } from '../../store/saving/commit.ts';
import { readAllPlayers } from '../../store/saving/reading.ts';
import { useApp } from '../../store/use-store.ts';
import { headlineOf, type MatchDisplay, scoreLineOf, useShown } from '../match/match-display.ts';
import { confirmVoids } from '../match/tournament-hooks.ts';

/** The entry before the difference, the one that differs, and a few after it. */
const SHOWN_AFTER = 3;

function Moves({
  shown: { view, ui, sides },
  from,
}: {
  shown: MatchDisplay;
  from: number;
}): JSX.Element {
  const steps = view.steps.filter(({ struck }) => !struck);
  if (steps.length === 0) return <p class="text-muted text-sm">{t.noMoves}</p>;
  const first = Math.max(0, from - 1);
  return (
    <ol class="grid content-start gap-1 text-sm">
      {steps.slice(first, from + SHOWN_AFTER).map((step, offset) => (
        <li
          key={step.id}
          aria-current={first + offset === from || undefined}
          class="rounded-lg px-1.5 py-1 text-muted ring-accent ring-inset aria-[current]:font-bold aria-[current]:text-ink aria-[current]:ring-2"
        >
          <span class="tabular-nums">{first + offset + 1}.</span> {ui.describe(step, sides)}
        </li>
      ))}
      {steps.length <= from && <li class="px-1.5 py-1 font-bold">{t.endsHere}</li>}
    </ol>
  );
}

async function choose(match: Match, position: number): Promise<void> {
  const changes = await confirmVoids([
    mergeRecord('match', chooseVersion(match, position, rulesFor, now())),
  ]);
  if (!changes) return;
  await commit([...changes, { type: 'filed', joinToday: 'recent', at: now() }], () => {
    showToast(t.chosen);
    shieldLastTap();
  });
}

function Choice({ match }: { match: Match }): JSX.Element | null {
  const open = useMemo(() => openChoice(match, rulesFor), [match]);
  const views = open.map(({ view }) => view);
  const versions = useShown(
    views,
    useApp((state) => state.players),
  );
  if (!versions?.length) return null;
  const from = firstDifference(views);
  return (
    <div class="grid gap-2">
      <p class="font-semibold">{from === null ? t.sameMoves : t.firstDifference(from + 1)}</p>
      <div class="grid grid-cols-2 gap-2 lg:grid-cols-[repeat(auto-fit,minmax(0,24rem))]">
        {versions.map((shown, index) => {
          const { setup, rated } = shown.view;
          return (
            <article
              key={open[index]?.position}
              class={`${CARD} row-span-4 grid min-w-0 grid-cols-1 grid-rows-subgrid gap-2 wrap-anywhere max-[24rem]:p-2`}
            >
              <div>
                <Pill tone={index === 0 ? 'accent' : 'muted'}>
                  {index === 0 ? t.countsNow : t.otherVersion}
                </Pill>
                <h3 class="mt-1 font-bold text-lg leading-tight">{headlineOf(shown)}</h3>
              </div>
              <div class="text-sm">
                <p>{scoreLineOf(shown)}</p>
                <p class="text-muted">
                  {formatDate(setup.playedAt)}, {formatTime(setup.playedAt)}
                  {!rated && ` · ${t.unrated}`}
                </p>
              </div>
              {from === null ? <div /> : <Moves shown={shown} from={from} />}
              <Button
                class="py-1 leading-tight"
                onClick={() => choose(match, open[index]?.position ?? 0)}
              >
                {t.useVersion}
              </Button>
            </article>
          );
        })}
      </div>
    </div>
  );
}

/** The games that went more than one way, side by side where they first differ. */
export function VersionChoices(): JSX.Element | null {
  const { views } = useMatches(useApp(({ index }) => index.contested));
  const contested = views.filter(({ match }) => match.versions);
  // Another version may name players whom the one that counts does not.
  useLoaded(
    () => (contested.length > 0 ? readAllPlayers().catch(() => 0) : undefined),
    [contested.length],
  );
  if (contested.length === 0) return null;
  return (
    <Section title={t.versions}>
      <p class="text-muted">{t.versionsHelp}</p>
      {contested.map(({ id, match }) => (
        <Choice key={id} match={match} />
      ))}
    </Section>
  );
}
