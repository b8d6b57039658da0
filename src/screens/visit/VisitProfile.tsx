import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { labelOf } from '../../domain/core/names.ts';
import type { ProfileWithSeasons } from '../../domain/seasons/table.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText, profileText } from '../../i18n/club.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { GamePicker } from '../club/GamePicker.tsx';
import { HeadlineCard } from '../club/profile/HeadlineCard.tsx';
import { Partners } from '../club/profile/PartnersAndRivals.tsx';
import { ProfileName } from '../club/profile/ProfileName.tsx';
import { GameLine } from '../club/profile/RecentGames.tsx';
import { SubPage } from '../club/SubPage.tsx';
import { clubRoute } from '../club/scope.ts';
import { NoGamesInSeason, SeasonFilter } from '../seasons/SeasonFilter.tsx';
import { SeasonPlaces, Titles } from '../seasons/SeasonPlaces.tsx';
import { Answered } from './Answered.tsx';
import { peopleOf, playedIn, useGameQuery, type VisitProps } from './scope.ts';

function Profile({ profile, ...visit }: VisitProps & { profile: ProfileWithSeasons }): JSX.Element {
  const { game, player, since, headline, recent, partners, seasons, places } = profile;
  const season = seasons.find(({ id }) => id === profile.season);
  const club = peopleOf(profile.people);
  return (
    <SubPage
      title={labelOf(player)}
      back={clubRoute(game)}
      heading={<ProfileName member={player} since={since} />}
    >
      <GamePicker scope={playedIn(visit, profile)} />
      <SeasonFilter seasons={seasons} />
      <Titles places={places} />
      <HeadlineCard member={player} headline={headline} />
      {recent.length === 0 ? (
        season ? (
          <NoGamesInSeason name={season.name} />
        ) : (
          <Invitation title={clubText.noGames(titleOf(game))} help={t.noGamesHelp} />
        )
      ) : (
        <div class="club-panels">
          <Panel title={profileText.recent}>
            <ul aria-label={profileText.recent} class="club-list">
              {recent.map((match, row) => (
                <li key={row} class="min-h-12 gap-3 px-3 py-2 leading-tight">
                  <GameLine club={club} member={player} match={match} change={match.change} />
                </li>
              ))}
            </ul>
          </Panel>
          {partners.length > 0 && <Partners game={game} rows={partners} />}
          <SeasonPlaces places={places} />
        </div>
      )}
    </SubPage>
  );
}

export function VisitProfile({ id, ...visit }: VisitProps & { id: string }): JSX.Element {
  const missing = (
    <MessagePage icon="chart" title={profileText.missing} help={t.missingHelp}>
      <LinkButton to="/club" tone="accent">
        {clubText.back}
      </LinkButton>
    </MessagePage>
  );
  return (
    <Answered<ProfileWithSeasons> route={`/players/${id}${useGameQuery()}`} missing={missing}>
      {(profile) => <Profile {...visit} profile={profile} />}
    </Answered>
  );
}
