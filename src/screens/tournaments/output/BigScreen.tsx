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
import { expectedText, finishText, useMovingTimes } from '../desk/expected-times.ts';
import { likelyNext, NextRow } from '../desk/UpNext.tsx';
import { Champion } from '../play/Champion.tsx';
import { FixtureRow } from '../play/FixtureRow.tsx';
import { type ShownProps, type ShownScope, tournamentRoute } from '../scope.ts';
import { Drawing } from '../tables/Bracket.tsx';
import { bracketsOf, currentColumn, slicesOf } from '../tables/bracket-parts.ts';
import { LeagueTable, leagueName, RankingTable } from '../tables/Standings.tsx';
import { fixtureTitle, joined, matchName, placeName, subtitleOf } from '../words.ts';
import { type NameLength, nameLength } from './name-length.ts';
import { useScreenFit } from './use-screen-fit.ts';
import './big-screen.css';

const PAGE_MS = 10_000;
const A_COLUMN = 4;

/** How many courts, rows of a table, and matches and rounds of a bracket go on one slide. */
type Page = Record<'courts' | 'rows' | 'matches' | 'rounds', number>;

const PAGES: Record<NameLength, Page> = {
  short: { courts: 8, rows: 10, matches: 4, rounds: 3 },
  long: { courts: 4, rows: 8, matches: 4, rounds: 2 },
  longest: { courts: 2, rows: 4, matches: 2, rounds: 2 },
};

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
          caption={joined(
            placeName(view, queue.court),
            fixture.time ?? expectedText(view, fixture),
            fixtureTitle(view, fixture),
          )}
        />
        <p class="min-h-5 px-2 text-muted text-sm">
          {next && punctuation.labelled(courtText.upNext, matchName(scope, next))}
        </p>
      </li>
    )
  );
}

function courtSlides(scope: ShownScope, { courts }: Page): Slide[] {
  const queues = scope.view.status === 'running' ? courtQueues(scope.view) : [];
  const isWide = Math.min(queues.length, courts) > A_COLUMN;
  return chunk(queues, courts).map((page) => ({
    title: tournamentPlayText.toPlay,
    content: (
      <ul class={`grid grid-cols-1 gap-2 ${isWide ? 'sm:grid-cols-2' : ''}`}>
        {page.map((queue) => (
          <Court key={queue.court} scope={scope} queue={queue} />
        ))}
      </ul>
    ),
  }));
}

function nextSlides(scope: ShownScope, { courts }: Page): Slide[] {
  const next = likelyNext(scope.view).slice(0, courts);
  const rows = next.map((fixture) => <NextRow key={fixture.id} scope={scope} fixture={fixture} />);
  const content = <div class="flex flex-col gap-2">{rows}</div>;
  return next.length > 0 ? [{ title: courtText.upNext, content }] : [];
}

/** The brackets that have a match left. A tall one is shown in slices. */
function bracketSlides(scope: ShownScope, { matches, rounds }: Page): Slide[] {
  return bracketsOf(scope.view)
    .filter(({ columns }) => columns.flat().some(({ result }) => !result))
    .flatMap(({ title, columns }) =>
      slicesOf(columns.slice(currentColumn(columns)), { columns: rounds, rows: matches }).map(
        (slice) => ({ title, content: <Drawing scope={scope} columns={slice} /> }),
      ),
    );
}

function tableSlides(scope: ShownScope, page: Page): Slide[] {
  const { view } = scope;
  if (view.status === 'finished' && view.knockout) {
    return chunk(view.ranking, page.rows).map((rows) => ({
      title: t.finalRanking,
      content: <RankingTable scope={scope} rows={rows} />,
    }));
  }
  if (isInKnockout(view)) return bracketSlides(scope, page);
  return view.leagues.flatMap((league, group) =>
    chunk(league.standings, page.rows).map((rows) => ({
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
  useScreenFit();
  useMovingTimes(view);
  const page = PAGES[nameLength(scope)];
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
          <p class="text-muted text-sm">{joined(subtitleOf(view), finishText(view))}</p>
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
        <Slides slides={courtSlides(scope, page)} turns={turns} />
        <Slides slides={[...tableSlides(scope, page), ...nextSlides(scope, page)]} turns={turns} />
      </div>
    </div>
  );
}
