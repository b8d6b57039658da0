import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { IconButton } from '../../components/Button.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Pill } from '../../components/Pill.tsx';
import { CLUB_ROLES, mayRemove } from '../../domain/core/club-api.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { compareNames } from '../../i18n/figures.ts';
import { MemberDialog } from './MemberDialog.tsx';
import { faceOf, type ScopeProps } from './scope.ts';

export function MemberList({ scope }: ScopeProps): JSX.Element {
  const { members, own } = scope;
  const [open, setOpen] = useState<string>();
  const managed = members.find(({ player }) => player === open);
  const rows = members
    .map((member) => ({ ...member, face: faceOf(scope, member.player) }))
    .sort(
      (a, b) =>
        CLUB_ROLES.indexOf(b.role) - CLUB_ROLES.indexOf(a.role) ||
        compareNames(a.face.name, b.face.name),
    );
  return (
    <Panel title={t.memberCount(members.length)}>
      <Paged label={t.members} items={rows} size={50}>
        {(page) => (
          <ul aria-label={t.members}>
            {page.map(({ player, role, email, face }) => (
              <li
                key={player}
                class="flex min-h-14 items-center gap-3 border-raised py-1.5 not-first:border-t"
              >
                <Avatar person={face} />
                <div class="min-w-0 grow leading-tight">
                  <p class="flex flex-wrap items-center gap-x-2">
                    <bdi class="min-w-0 font-semibold">{face.name}</bdi>{' '}
                    <Pill tone={role === 'member' ? 'muted' : 'accent'}>{t.roles[role]}</Pill>
                  </p>
                  {email && <p class="text-muted text-sm">{email}</p>}
                </div>
                {mayRemove(own.role, role) && (
                  <IconButton
                    icon={own.role === 'owner' ? 'pencil' : 'trash'}
                    label={own.role === 'owner' ? t.manage(face.name) : t.removeOne(face.name)}
                    onClick={() => setOpen(player)}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {managed && (
        <MemberDialog scope={scope} member={managed} onClose={() => setOpen(undefined)} />
      )}
    </Panel>
  );
}
