import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { CARD, Section } from '../../components/Page.tsx';
import { Pill } from '../../components/Pill.tsx';
import { matchText as t } from '../../i18n/match.ts';
import { useApp } from '../../store/use-store.ts';
import { AbsenceNotice } from '../match/AbsentMatch.tsx';
import { headlineOf, type Shown, useStored } from '../match/shown.ts';

function LiveCard({ shown, first }: { shown: Shown; first?: boolean }): JSX.Element {
  const { view, ui, sides } = shown;
  return (
    <div class={`${CARD} flex flex-col gap-2`}>
      <div class="flex items-center justify-between gap-3">
        <Pill tone="accent">{t.live}</Pill>
        <p class="truncate text-muted text-sm">
          {ui.progress(view.state)} · {headlineOf(shown)}
        </p>
      </div>
      <ui.MiniBoard state={view.state} sides={sides} />
      <LinkButton to={`/game/${view.id}`} tone={first ? 'accent' : 'plain'} size="large">
        {t.continue}
      </LinkButton>
    </div>
  );
}

export function GameInProgress(): JSX.Element | null {
  const { shown, absences } = useStored(useApp(({ index }) => index.unfinished));
  const [current] = shown ?? [];
  if (!current) return <AbsenceNotice absences={absences} />;
  return (
    <section aria-label={t.inProgress} class="grid min-w-0 grid-cols-1 gap-2">
      <AbsenceNotice absences={absences} />
      <LiveCard shown={current} first />
    </section>
  );
}

export function OtherGames(): JSX.Element | null {
  const others = useStored(useApp(({ index }) => index.unfinished)).shown?.slice(1) ?? [];
  if (others.length === 0) return null;
  return (
    <Section title={t.liveGames}>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {others.map((shown) => (
          <LiveCard key={shown.view.id} shown={shown} />
        ))}
      </div>
    </Section>
  );
}
