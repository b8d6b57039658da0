import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Section } from '../../../components/Page.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { admitNoShow, noShowsOf } from '../../../domain/tournaments/desk/check-in.ts';
import { checkInText as t } from '../../../i18n/desk.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { runCommand } from '../confirm.ts';
import type { ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';

/** Those who were dropped at the start, each with the way back in. */
export function NoShows({ scope: { club, view } }: ScopeProps): JSX.Element | null {
  const mayAdmit = useIsOrganiser() && view.status !== 'finished';
  // A spreadsheet from another club names those who played, and so brings no no-show along.
  const noShows = noShowsOf(view).filter(({ players }) =>
    players.every((id) => club.memberOf.has(id)),
  );
  if (noShows.length === 0) return null;
  return (
    <Section title={t.noShows}>
      <ul class="flex max-w-xl flex-col gap-1.5">
        {noShows.map((entrant) => (
          <li key={entrant.id} class="flex items-center gap-2 rounded-2xl bg-surface p-1.5 pl-3">
            <span class="min-w-0 grow py-1 leading-tight">
              <bdi class="font-bold">{entrantName(club, entrant)}</bdi>{' '}
              {view.checkedIn.has(entrant.id) && (
                <span class="block text-danger text-sm">{t.cameAfterAll}</span>
              )}
            </span>
            {mayAdmit && (
              <Button
                class="shrink-0"
                aria-description={entrantName(club, entrant)}
                onClick={() =>
                  runCommand(view.id, (current) => admitNoShow(current, entrant.id), shieldLastTap)
                }
              >
                {t.admit}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
