import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { IconButton, LinkButton } from '../../../components/Button.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { MessagePage } from '../../../components/Page.tsx';
import { sideOf } from '../../../domain/club/club.ts';
import { partnersOf } from '../../../domain/club/partners-and-rivals.ts';
import { ALL_TIME, isWithin } from '../../../domain/club/period.ts';
import { headlineOf, memberSince } from '../../../domain/club/profile.ts';
import { seasonPeriod } from '../../../domain/club/season.ts';
import { hasEnded } from '../../../domain/club/summary.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { placesOf } from '../../../domain/seasons/table.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { tablesOf } from '../../../store/club/seasons.ts';
import { useMayManage } from '../../../store/sync/role.ts';
import { useSeasonScope } from '../../seasons/chosen-season.ts';
import { NoGamesInSeason, SeasonFilter } from '../../seasons/SeasonFilter.tsx';
import { SeasonPlaces, Titles } from '../../seasons/SeasonPlaces.tsx';
import { NoGames } from '../Empty.tsx';
import { GamePicker } from '../GamePicker.tsx';
import { personFor } from '../MemberLink.tsx';
import { ManageMember } from '../players/ManageMember.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type MemberProps, type ScopeProps } from '../scope.ts';
import { GuestNotice } from './GuestNotice.tsx';
import { HeadlineCard } from './HeadlineCard.tsx';
import { Partners, Rivals } from './PartnersAndRivals.tsx';
import { ProfileName } from './ProfileName.tsx';
import { Progress } from './Progress.tsx';
import { RatingHistory } from './RatingHistory.tsx';
import { RecentGames } from './RecentGames.tsx';
import { Tournaments } from './Tournaments.tsx';

function MemberProfile({ scope: whole, member }: MemberProps): JSX.Element {
  const { scope, season, seasons } = useSeasonScope(whole);
  const { club, game, ladder } = scope;
  const [managing, setManaging] = useState(false);
  const mayManage = useMayManage();
  const played = useMemo(
    () => club.matches.filter((match) => sideOf(match, member) >= 0 && hasEnded(match)),
    [club, member],
  );
  const period = season ? seasonPeriod(season) : ALL_TIME;
  const matches = played
    .filter((match) => match.game === game && isWithin(period, match.playedAt))
    .reverse();
  const places = placesOf(tablesOf(club, game), member.id);
  const since = useMemo(() => memberSince(club, member), [club, member]);
  const headline = useMemo(() => headlineOf(club, ladder, member), [ladder, member]);
  const { ratedGames, games } = headline;
  const hasPlayed = games > 0;
  const props = { scope, member };

  const heading = (
    <>
      {ladder.withheld && <Avatar person={personFor(member)} class="size-14 text-xl" />}
      <ProfileName member={member} since={since} />
      {mayManage(member) && (
        <IconButton
          icon="pencil"
          tone="plain"
          label={t.manage}
          class="shrink-0"
          onClick={() => setManaging(true)}
        />
      )}
    </>
  );
  return (
    <SubPage title={labelOf(member)} back={clubRoute(game)} heading={heading}>
      <GamePicker scope={scope} />
      <SeasonFilter seasons={seasons} />
      <GuestNotice member={member} />
      <Titles places={places} />
      {ladder.withheld ? (
        <MissingNotice missing={ladder.withheld} />
      ) : (
        <HeadlineCard member={member} headline={headline} />
      )}
      {!hasPlayed &&
        !ladder.withheld &&
        (season ? <NoGamesInSeason name={season.name} /> : <NoGames game={game} />)}
      <div key={`${game}/${season?.id}`} class="club-panels">
        {ratedGames > 0 && !member.isGuest && <RatingHistory {...props} />}
        {hasPlayed && <Progress {...props} matches={ladder.matches} />}
        {hasPlayed && club.settings.partnerships && !member.isGuest && (
          <Partners game={game} rows={partnersOf(club, ladder, member)} />
        )}
        {hasPlayed && <Rivals {...props} />}
        <SeasonPlaces places={places} />
        <Tournaments scope={whole} member={member} season={season} />
        {matches.length > 0 && <RecentGames {...props} matches={matches} />}
      </div>
      {managing && <ManageMember {...props} onClose={() => setManaging(false)} />}
    </SubPage>
  );
}

export function Profile({ scope, id }: ScopeProps & { id: string }): JSX.Element {
  const member = scope.club.memberOf.get(id);
  if (member) return <MemberProfile scope={scope} member={member} />;
  return (
    <MessagePage icon="chart" title={t.missing} help={t.missingHelp}>
      <LinkButton to="/club" tone="accent">
        {clubText.back}
      </LinkButton>
    </MessagePage>
  );
}
