import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Invitation } from '../../../components/lawn/Invitation.tsx';
import { Section } from '../../../components/Page.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { progressOf } from '../../../domain/tournaments/analytics.ts';
import { pairNextRound } from '../../../domain/tournaments/commands.ts';
import { isCalling } from '../../../domain/tournaments/desk/calling.ts';
import { entrantsIn, type Fixture } from '../../../domain/tournaments/fixture.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import { dueFixtures, isInKnockout } from '../../../domain/tournaments/view.ts';
import { checkInText } from '../../../i18n/desk.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { clubDatabase } from '../../../platform/space.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { runCommand } from '../confirm.ts';
import { CourtNotices } from '../desk/CourtNotices.tsx';
import { StartButton } from '../desk/StartButton.tsx';
import { Finish, UpNext } from '../desk/UpNext.tsx';
import { FormatPicture } from '../FormatPicture.tsx';
import { MatchDays } from '../league/MatchDays.tsx';
import { NightActions, NightLead, NightOver } from '../night/NightControls.tsx';
import { Progress } from '../Progress.tsx';
import { type SectionProps, tournamentRoute } from '../scope.ts';
import { Brackets } from '../tables/Bracket.tsx';
import { FinalRanking, Standings } from '../tables/Standings.tsx';
import { fixtureTitle } from '../words.ts';
import { Champion } from './Champion.tsx';
import { FixtureCard } from './FixtureCard.tsx';
import { FixtureRow } from './FixtureRow.tsx';
import { Mismatchs } from './Mismatches.tsx';
import { Idle } from './Rounds.tsx';
import { useLatest } from './use-latest.ts';

const LATEST = 4;

function Due({ scope, game, onOpen }: SectionProps): JSX.Element {
  const { view } = scope;
  const heading = useRef<HTMLHeadingElement>(null);
  const isOrganiser = useIsOrganiser();
  const isNight = view.settings.format === 'clubNight';
  const due = dueFixtures(view);
  const { done, total } = progressOf(view);
  // Where rounds overlap, whoever sits one out may be on a court in another.
  const overlap = isCalling(view.settings) && due.some((one) => one.round !== due[0]?.round);
  const round = !overlap && view.rounds.find(({ number }) => number === due[0]?.round);
  // The card that had the focus is gone, and the next one is under the finger.
  const moveOn = (): void => {
    heading.current?.focus({ preventScroll: true });
    shieldLastTap();
  };
  // Half-typed scores must not pass to other entrants when a correction changes the sides.
  const keyOf = (fixture: Fixture): string =>
    [fixture, ...entrantsIn(fixture)].map(({ id }) => id).join();
  const cardsOf = (fixtures: Fixture[]): JSX.Element => (
    <ul class="fixture-cards">
      {fixtures.map((fixture) => (
        <FixtureCard
          key={keyOf(fixture)}
          scope={scope}
          fixture={fixture}
          onOpen={onOpen}
          onSaved={moveOn}
        />
      ))}
    </ul>
  );
  return (
    <section class="flex min-w-0 flex-col gap-2">
      <div class="flex items-baseline justify-between gap-2">
        <h2 ref={heading} tabIndex={-1} class="font-bold text-lg">
          {view.nextRound && view.nextRound > 1 ? t.roundOver(view.nextRound - 1) : t.toPlay}
        </h2>
        <p role="status" class="text-muted text-sm">
          {tournamentText.progress(done, total)}
        </p>
      </div>
      <Progress done={done} total={total} />
      <Finish scope={scope} />
      {clubDatabase && <CourtNotices scope={scope} />}
      <Mismatchs scope={scope} />
      {isNight && <NightLead scope={scope} game={game} onDrawn={moveOn} />}
      {view.nextRound && isOrganiser && !isNight && (
        <>
          <p class="text-muted">{t.roundOverHelp}</p>
          <Button
            tone="accent"
            size="large"
            onClick={() => runCommand(view.id, pairNextRound, moveOn)}
          >
            {t.nextRound}
          </Button>
        </>
      )}
      {isLeague(view.settings) ? (
        <MatchDays scope={scope}>{cardsOf}</MatchDays>
      ) : (
        <>
          {cardsOf(due)}
          {round && <Idle scope={scope} round={round} />}
        </>
      )}
      {isNight && <NightActions scope={scope} game={game} onDrawn={moveOn} />}
    </section>
  );
}

function Latest({ scope, onOpen }: SectionProps): JSX.Element | null {
  const played = useLatest(scope.view).slice(0, LATEST);
  if (played.length === 0) return null;
  return (
    <Section title={t.latest}>
      <p class="text-muted text-sm">{t.latestHelp}</p>
      <div class="fixture-list">
        {played.map((fixture) => (
          <FixtureRow
            key={fixture.id}
            scope={scope}
            fixture={fixture}
            caption={fixtureTitle(scope.view, fixture)}
            onOpen={onOpen}
          />
        ))}
      </div>
    </Section>
  );
}

export function Play(props: SectionProps): JSX.Element {
  const { scope } = props;
  const { view } = scope;
  const isOrganiser = useIsOrganiser();
  if (view.status === 'planned') {
    return (
      <Invitation
        title={t.planned}
        help={t.plannedHelp}
        picture={<FormatPicture format={view.settings.format} />}
      >
        <LinkButton to={tournamentRoute(view.id, 'entrants')} size="large">
          {tournamentText.entrants(view.entrants.length)}
        </LinkButton>
        {isOrganiser && (
          <>
            <LinkButton to={tournamentRoute(view.id, 'check-in')} size="large">
              {checkInText.open}
            </LinkButton>
            <StartButton scope={scope} />
          </>
        )}
      </Invitation>
    );
  }
  const finished = view.status === 'finished';
  const overview = (): JSX.Element => {
    if (finished && view.knockout) return <FinalRanking scope={scope} />;
    return isInKnockout(view) ? <Brackets {...props} /> : <Standings scope={scope} />;
  };
  return (
    <div class="tournament-play">
      <div>
        {finished ? <Champion scope={scope} /> : <Due {...props} />}
        {finished && view.settings.format === 'clubNight' && <NightOver scope={scope} />}
        <UpNext {...props} />
        {!finished && <Latest {...props} />}
        {finished && overview()}
      </div>
      <div>{finished ? <Latest {...props} /> : overview()}</div>
    </div>
  );
}
