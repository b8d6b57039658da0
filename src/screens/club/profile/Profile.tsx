import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { IconButton, LinkButton } from '../../../components/Button.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { MessagePage } from '../../../components/Page.tsx';
import { sideOf } from '../../../domain/club/club.ts';
import { careerOf } from '../../../domain/club/ladder.ts';
import { hasEnded } from '../../../domain/club/summary.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { NoGames } from '../Empty.tsx';
import { GamePicker } from '../GamePicker.tsx';
import { personFor } from '../MemberLink.tsx';
import { ManageMember } from '../players/ManageMember.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type MemberProps, type ScopeProps } from '../scope.ts';
import { GameFigures, Headline } from './Figures.tsx';
import { Partners, Rivals } from './PartnersAndRivals.tsx';
import { RatingHistory } from './RatingHistory.tsx';
import { RecentGames } from './RecentGames.tsx';
import { Tournaments } from './Tournaments.tsx';

function MemberProfile({ scope, member }: MemberProps): JSX.Element {
  const { club, game, ladder } = scope;
  const [managing, setManaging] = useState(false);
  const played = useMemo(
    () => club.matches.filter((match) => sideOf(match, member) >= 0 && hasEnded(match)),
    [club, member],
  );
  const matches = played.filter((match) => match.game === game).reverse();
  // A result can be dated before the day on which its player was typed in.
  const since = Math.min(member.createdAt, played[0]?.playedAt ?? Infinity);
  const { ratedGames, totals } = careerOf(ladder, member);
  const hasPlayed = totals.games > 0;
  const props = { scope, member };

  const heading = (
    <>
      {ladder.withheld && <Avatar person={personFor(member)} class="size-14 text-xl" />}
      <div class="min-w-0 grow">
        <h1 tabIndex={-1} class="line-clamp-2 font-bold text-2xl leading-tight sm:text-3xl">
          <bdi>{labelOf(member)}</bdi>
        </h1>
        <p class="text-muted text-sm leading-tight">
          {member.status !== 'active' && (
            <b class="text-danger">{clubText.statuses[member.status]} · </b>
          )}
          {t.since(formatShortDate(since))}
        </p>
      </div>
      <IconButton
        icon="pencil"
        tone="plain"
        label={t.manage}
        class="shrink-0"
        onClick={() => setManaging(true)}
      />
    </>
  );
  return (
    <SubPage title={labelOf(member)} back={clubRoute(game)} heading={heading}>
      <GamePicker scope={scope} />
      {ladder.withheld ? <MissingNotice missing={ladder.withheld} /> : <Headline {...props} />}
      {!hasPlayed && !ladder.withheld && <NoGames game={game} />}
      <div key={game} class="club-panels">
        {ratedGames > 0 && <RatingHistory {...props} />}
        {hasPlayed && <GameFigures {...props} />}
        {hasPlayed && club.settings.partnerships && <Partners {...props} />}
        {hasPlayed && <Rivals {...props} />}
        <Tournaments {...props} />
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
