import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { Button } from '../../components/Button.tsx';
import { Choice } from '../../components/Choice.tsx';
import { Notice } from '../../components/Notice.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { type Club, type Member, memberFrom, sideOf } from '../../domain/club/club.ts';
import { exists } from '../../domain/club/summary.ts';
import {
  certainCandidate,
  formerNames,
  type PlayerCandidate,
} from '../../domain/core/find-player.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { Player } from '../../domain/core/player.ts';
import { clubText, namesText as t } from '../../i18n/club.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { formatList } from '../../i18n/format.ts';
import { guestText } from '../../i18n/guests.ts';
import { personFor } from './MemberLink.tsx';
import { namesOf } from './match-words.ts';

const COMPANY_SHOWN = 3;

/** What tells a member from others of the name: when they last played, and with whom. */
function describe(club: Club, member: Member): string {
  const former = formerNames(member.records, member.name);
  const last = club.matches.findLast((match) => exists(match) && sideOf(match, member) >= 0);
  const company = last?.sides.flat().filter((id) => club.memberOf.get(id) !== member) ?? [];
  const names = formatList(namesOf(club, company.slice(0, COMPANY_SHOWN)));
  return [
    member.status !== 'active' && clubText.statuses[member.status],
    member.isGuest && guestText.guest,
    former.length > 0 && t.formerly(formatList(former)),
    last
      ? t.lastPlayed(formatShortDate(last.playedAt), names)
      : t.joined(formatShortDate(member.createdAt)),
  ]
    .filter(Boolean)
    .join(' · ');
}

export interface WhoIsItProps {
  club: Club;
  typed: string;
  candidates: readonly PlayerCandidate[];
  /** Null for somebody new. */
  onPick: (member: Member | null) => void;
}

/** Asks whom a typed name means or, where that is certain, says so and offers somebody else. */
export function WhoIsIt({ club, typed, candidates, onPick }: WhoIsItProps): JSX.Element {
  const memberOf = (player: Player): Member => club.memberOf.get(player.id) ?? memberFrom(player);
  const pick = (member: Member | null): void => {
    onPick(member);
    shieldLastTap();
  };
  const certain = certainCandidate(candidates);
  if (certain) {
    return (
      <Notice text={t.takenAs(typed, labelOf(memberOf(certain)))}>
        <Button onClick={() => pick(null)}>{t.somebodyElse}</Button>
      </Notice>
    );
  }
  return (
    <fieldset
      aria-label={t.who(typed)}
      class="flex min-w-0 flex-col gap-1.5 rounded-2xl border-2 border-accent p-2"
    >
      <p role="status" class="wrap-anywhere px-1 font-bold">
        {t.who(typed)}
      </p>
      {candidates
        .map(({ player }) => memberOf(player))
        .sort((a, b) => (a.namesake ?? 0) - (b.namesake ?? 0))
        .map((member) => (
          <Choice
            key={member.id}
            label={labelOf(member)}
            detail={describe(club, member)}
            picture={<Avatar person={personFor(member)} />}
            onClick={() => pick(member)}
          />
        ))}
      <Button onClick={() => pick(null)}>{t.somebodyNew}</Button>
    </fieldset>
  );
}
