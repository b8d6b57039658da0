import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Panel } from '../../../components/Panel.tsx';
import type { MatchSummary } from '../../../domain/club/summary.ts';
import { titleOf } from '../../../games/registry.ts';
import { profileText } from '../../../i18n/club.ts';
import { progressText as t } from '../../../i18n/progress.ts';
import { personFor } from '../MemberLink.tsx';
import type { MemberProps } from '../scope.ts';
import { BreakdownPanel } from './Breakdown.tsx';
import { FormPanel } from './Form.tsx';
import { Milestones } from './Milestones.tsx';
import { Basis, Tile } from './Tile.tsx';
import { useClubCounts, useOwnCounts } from './use-counts.ts';

interface ProgressProps extends MemberProps {
  /** The club's finished matches of this game in the period that is shown, in order. */
  matches: readonly MatchSummary[];
}

/** The panels that come from the moves of a member's matches: their figures and milestones. */
export function Progress({ scope, member, matches }: ProgressProps): JSX.Element {
  const counted = useOwnCounts({ scope, member });
  const club = useClubCounts(scope, matches, counted !== undefined);
  const ids = useMemo(() => new Set(matches.map(({ id }) => id)), [matches]);
  const isShown = ({ id }: MatchSummary): boolean => ids.has(id);
  const report = useMemo(() => {
    const own = (counted ?? []).flatMap(({ match, counts }) =>
      isShown(match) ? { playedAt: match.playedAt, counts } : [],
    );
    return scope.part.figures?.report(own, club ?? []);
  }, [counted, club, ids]);
  return (
    <>
      {report && (
        <Panel title={profileText.figures(titleOf(scope.game))}>
          <dl class="club-tiles" aria-busy={!club}>
            {report.figures.map((figure) => (
              <Tile key={figure.label} label={figure.label} value={figure.value}>
                <Basis figure={counted ? figure : { ...figure, sample: '…', lack: '' }} />
              </Tile>
            ))}
          </dl>
          <p class="text-muted text-sm">
            {profileText.figuresHelp}{' '}
            {report.figures.some((figure) => figure.club) &&
              report.clubSample &&
              t.clubHelp(report.clubSample)}
          </p>
        </Panel>
      )}
      {report?.breakdown && <BreakdownPanel breakdown={report.breakdown} player={member.id} />}
      {report?.form && <FormPanel form={report.form} look={personFor(member)} />}
      {counted && <Milestones scope={scope} member={member} counted={counted} isShown={isShown} />}
    </>
  );
}
