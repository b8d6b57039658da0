import type { JSX } from 'preact';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Section } from '../../components/Page.tsx';
import { progressOf } from '../../domain/tournaments/analytics.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import { isLeague } from '../../domain/tournaments/match-days.ts';
import { dueFixtures } from '../../domain/tournaments/view.ts';
import { tournamentPlayText, tournamentText } from '../../i18n/tournaments.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { Finish, UpNext } from '../tournaments/desk/UpNext.tsx';
import { FormatPicture } from '../tournaments/FormatPicture.tsx';
import { MatchDays } from '../tournaments/league/MatchDays.tsx';
import { Progress } from '../tournaments/Progress.tsx';
import { Champion } from '../tournaments/play/Champion.tsx';
import { FixtureRow } from '../tournaments/play/FixtureRow.tsx';
import type { ShownProps } from '../tournaments/scope.ts';
import { Brackets } from '../tournaments/tables/Bracket.tsx';
import { FinalRanking, Standings } from '../tournaments/tables/Standings.tsx';
import { entrantName, fixtureTitle, joined, whereText } from '../tournaments/words.ts';

function Due({ scope }: ShownProps): JSX.Element {
  const { view } = scope;
  const { done, total } = progressOf(view);
  const due = dueFixtures(view);
  const rowsOf = (fixtures: Fixture[]): JSX.Element => (
    <div class="fixture-list">
      {fixtures.map((fixture) => (
        <FixtureRow
          key={fixture.id}
          scope={scope}
          fixture={fixture}
          caption={joined(fixtureTitle(view, fixture), whereText(view, fixture))}
        />
      ))}
    </div>
  );
  return (
    <Section title={due.length > 0 ? tournamentPlayText.toPlay : t.betweenRounds}>
      <p class="text-muted text-sm">{tournamentText.progress(done, total)}</p>
      <Progress done={done} total={total} />
      <Finish scope={scope} />
      {isLeague(view.settings) ? <MatchDays scope={scope}>{rowsOf}</MatchDays> : rowsOf(due)}
    </Section>
  );
}

/** How a tournament stands: who is in it, what is being played, or who has won. */
export function Overview({ scope }: ShownProps): JSX.Element {
  const { club, view } = scope;
  if (view.status === 'planned') {
    return (
      <Invitation
        title={t.notStarted}
        help={joined(
          tournamentText.entrants(view.entrants.length),
          ...view.entrants.map((entrant) => entrantName(club, entrant)),
        )}
        picture={<FormatPicture format={view.settings.format} />}
      />
    );
  }
  const finished = view.status === 'finished';
  const hasTableLeft = view.leagues.some(({ fixtures }) => fixtures.some(({ result }) => !result));
  const KnockoutPart = finished ? FinalRanking : hasTableLeft ? Standings : Brackets;
  return (
    <div class="tournament-play">
      <div>
        {finished ? <Champion scope={scope} /> : <Due scope={scope} />}
        <UpNext scope={scope} />
      </div>
      <div>{view.knockout ? <KnockoutPart scope={scope} /> : <Standings scope={scope} />}</div>
    </div>
  );
}
