import type { JSX } from 'preact';
import { Panel } from '../../components/Panel.tsx';
import { clubsText as t } from '../../i18n/clubs.ts';
import { answerClaim } from '../../store/clubs/people.ts';
import { ActionButton } from '../account/ActionButton.tsx';
import { faceOf, type ScopeProps } from './scope.ts';

/** The claims that wait for an organiser. */
export function ClaimsPanel({ scope }: ScopeProps): JSX.Element | null {
  const claiming = scope.members.filter(({ claim }) => claim);
  if (claiming.length === 0) return null;
  return (
    <Panel title={t.claims}>
      <p class="text-muted text-sm">{t.claimsHelp}</p>
      <ul class="flex flex-col gap-3">
        {claiming.map((member) => (
          <li key={member.player} class="flex flex-col gap-2">
            <p class="font-semibold leading-tight">
              {t.saysIs(member.name, faceOf(scope, member.claim ?? '').name)}{' '}
              <span class="block font-normal text-muted text-sm">{member.email}</span>
            </p>
            <div class="flex flex-wrap gap-2 *:grow">
              <ActionButton
                icon="close"
                label={t.decline}
                action={() => answerClaim(member, false)}
              />
              <ActionButton
                icon="check"
                label={t.confirm}
                action={() => answerClaim(member, true)}
              />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
