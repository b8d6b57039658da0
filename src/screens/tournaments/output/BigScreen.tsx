import { chunk } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton, LinkButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { Section, useTitle } from '../../../components/Page.tsx';
import { type CourtQueue, courtQueues } from '../../../domain/tournaments/courts.ts';
import { isInKnockout } from '../../../domain/tournaments/view.ts';
import { courtText } from '../../../i18n/courts.ts';
import { displayText, punctuation } from '../../../i18n/play.ts';
import { tournamentTableText as t, tournamentPlayText } from '../../../i18n/tournaments.ts';
import { toggleFullScreen } from '../../../platform/full-screen.ts';
import { keepAwake } from '../../../platform/wake-lock.ts';
import { Champion } from '../play/Champion.tsx';
import { FixtureRow } from '../play/FixtureRow.tsx';
import { type ShownProps, type ShownScope, tournamentRoute } from '../scope.ts';
import { bracketsOf, currentColumn, Drawing } from '../tables/Bracket.tsx';
import { LeagueTable, leagueName, RankingTable } from '../tables/Standings.tsx';
import { fixtureTitle, joined, matchName, placeName, subtitleOf } from '../words.ts';
import './big-screen.css';

const PAGE_MS = 10_000;
const A_PAGE = { courts: 8, rows: 10, bracket: 4 };
const A_COLUMN = 4;

interface Slide {
  title: string;
  content: JSX.Element;
}

function Court({ scope, queue }: ShownProps & { queue: CourtQueue }): JSX.Element | undefined {
  const { view } = scope;
  const [fixture, next] = queue.fixtures;
  return (
    fixture && (
      <li data-testid="court" class="min-w-0">
        <FixtureRow
          scope={scope}
          fixture={fixture}
          caption={joined(placeName(view, queue.court), fixture.time, fixtureTitle(view, fixture))}
        />
        <p class="min-h-5 truncate px-2 text-muted text-sm">
          {next && punctuation.labelled(courtText.upNext, matchName(scope, next))}
        </p>
      </li>
    )
  );
}

function courtSlides(scope: ShownScope): Slide[] {
  const queues = scope.view.status === 'running' ? courtQueues(scope.view) : [];
  return chunk(queues, A_PAGE.courts).map((page) => ({
    title: tournamentPlayText.toPlay,
    content: (
      <ul class={`grid grid-cols-1 gap-2 ${queues.length > A_COLUMN ? 'sm:grid-cols-2' : ''}`}>
        {page.map((queue) => (
          <Court key={queue.court} scope={scope} queue={queue} />
        ))}
      </ul>
    ),
  }));
}

/** A tall bracket is shown in slices, each of a few matches and those that they lead to. */
function bracketSlides(scope: ShownScope): Slide[] {
  return bracketsOf(scope.view).flatMap(({ title, columns }) => {
    const coming = columns.slice(currentColumn(columns)).slice(0, 3);
    const slices = Math.ceil((coming[0]?.length ?? 0) / A_PAGE.bracket);
    const sliced = coming
      .filter(({ length }) => length >= slices)
      .map((column) => chunk(column, Math.ceil(column.length / slices)));
    return Array.from({ length: slices }, (_, slice) => ({
      title,
      content: <Drawing scope={scope} columns={sliced.map((parts) => parts[slice] ?? [])} />,
    }));
  });
}

function tableSlides(scope: ShownScope): Slide[] {
  const { view } = scope;
  if (view.status === 'finished' && view.knockout) {
    return chunk(view.ranking, A_PAGE.rows).map((rows) => ({
      title: t.finalRanking,
      content: <RankingTable scope={scope} rows={rows} />,
    }));
  }
  if (isInKnockout(view)) return bracketSlides(scope);
  return view.leagues.flatMap((league, group) =>
    chunk(league.standings, A_PAGE.rows).map((rows) => ({
      title: leagueName(view, group),
      content: (
        <LeagueTable scope={scope} league={league} rows={rows} label={leagueName(view, group)} />
      ),
    })),
  );
}

function Slides({
  slides,
  turns,
}: {
  slides: readonly Slide[];
  turns: number;
}): JSX.Element | null {
  const page = turns % slides.length;
  const slide = slides[page];
  if (!slide) return null;
  return (
    <Section title={joined(slide.title, slides.length > 1 && t.page(page + 1, slides.length))}>
      {slide.content}
    </Section>
  );
}

/** For a TV or a projector. Nobody is there to scroll, so what does not fit is shown in slides. */
export function BigScreen({
  scope,
  notice,
}: ShownProps & { notice?: ComponentChildren }): JSX.Element {
  const { view } = scope;
  const [turns, setTurns] = useState(0);
  const [paused, setPaused] = useState(false);
  useTitle(view.settings.name);
  useEffect(keepAwake, []);
  useEffect(() => {
    const timer = paused ? undefined : setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [paused]);
  return (
    <div data-display class="big-screen">
      <LawnCard class="flex items-center rounded-2xl px-3 py-1.5">
        <div class="min-w-0 grow">
          <h1 tabIndex={-1} class="font-extrabold text-2xl leading-tight sm:text-3xl">
            <bdi>{view.settings.name}</bdi>
          </h1>
          <p class="text-muted text-sm">{subtitleOf(view)}</p>
        </div>
        <IconButton
          icon={paused ? 'play' : 'pause'}
          label={paused ? t.turnPages : t.holdPage}
          onClick={() => setPaused(!paused)}
        />
        {document.fullscreenEnabled && (
          <IconButton icon="expand" label={displayText.fullScreen} onClick={toggleFullScreen} />
        )}
        <LinkButton to={tournamentRoute(view.id)} tone="quiet" size="bare">
          <Icon name="close" />
          <span class="sr-only">{t.closeDisplay}</span>
        </LinkButton>
      </LawnCard>
      {notice}
      <div>
        {view.status === 'finished' && <Champion scope={scope} />}
        <Slides slides={courtSlides(scope)} turns={turns} />
        <Slides slides={tableSlides(scope)} turns={turns} />
      </div>
    </div>
  );
}
