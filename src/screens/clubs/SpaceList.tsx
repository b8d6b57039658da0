import type { JSX } from 'preact';
import { Avatar, avatarFor } from '../../components/Avatar.tsx';
import { Icon } from '../../components/Icon.tsx';
import { IconDisc } from '../../components/IconDisc.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { rootHref } from '../../platform/paths.ts';
import { clubSlug } from '../../platform/space.ts';
import { accountStore } from '../../store/account/session.ts';
import { refreshClubs } from '../../store/clubs/joining.ts';
import type { KeptClub } from '../../store/clubs/kept.ts';
import { clubHref, keptClubs } from '../../store/clubs/on-device.ts';
import { useStore } from '../../store/use-store.ts';

/** Those that this device keeps, and then also those that the server adds. */
export function useKeptClubs(): KeptClub[] {
  const account = useStore(accountStore, (state) => state.account?.id);
  useLoaded(refreshClubs, [account]);
  return keptClubs();
}

interface SpaceProps {
  to: string;
  name: string;
  detail: string;
  isOpen: boolean;
  picture: JSX.Element;
}

/** Another space is another page, and the router leaves a link with a target to the browser. */
function Space({ to, name, detail, isOpen, picture }: SpaceProps): JSX.Element {
  return (
    <li class="border-raised not-first:border-t">
      <a
        href={to}
        target="_top"
        aria-current={isOpen || undefined}
        class="flex min-h-14 items-center gap-3 px-1 py-2 -outline-offset-3 hover:bg-raised active:bg-raised"
      >
        {picture}
        <span class="min-w-0 grow leading-tight">
          <bdi class="block font-semibold">{name}</bdi>{' '}
          <span class="text-muted text-sm">{detail}</span>
        </span>
        <Icon
          name={isOpen ? 'check' : 'next'}
          class={isOpen ? 'size-5 text-accent' : 'size-4 text-muted'}
        />
      </a>
    </li>
  );
}

export function SpaceList({ clubs }: { clubs: readonly KeptClub[] }): JSX.Element {
  return (
    <ul>
      <Space
        to={rootHref('/')}
        name={t.thisPhone}
        detail={t.thisPhoneHelp}
        isOpen={!clubSlug}
        picture={<IconDisc name="home" />}
      />
      {clubs.map((club) => (
        <Space
          key={club.slug}
          to={clubHref(club)}
          name={club.name}
          detail={t.roles[club.membership.role]}
          isOpen={club.slug === clubSlug}
          picture={<Avatar person={avatarFor(club.name, undefined)} />}
        />
      ))}
    </ul>
  );
}
