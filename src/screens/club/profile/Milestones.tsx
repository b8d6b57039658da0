import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { IconDisc } from '../../../components/IconDisc.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { featMilestones, playedBy, resultMilestones } from '../../../domain/club/milestones.ts';
import { inPlayOrder, type MatchSummary } from '../../../domain/club/summary.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { milestoneText as t } from '../../../i18n/progress.ts';
import { href } from '../../../platform/paths.ts';
import { knowsHistory } from '../../../store/club/whole-history.ts';
import { syncStore } from '../../../store/sync/status.ts';
import { useStore } from '../../../store/use-store.ts';
import type { Counted } from '../count-matches.ts';
import { scoreLine } from '../match-words.ts';
import { milestoneTitle } from '../milestone-words.ts';
import type { MemberProps } from '../scope.ts';

interface MilestonesProps extends MemberProps {
  /** All of the member's matches, since a first is a first of all time. */
  counted: readonly Counted[];
  isShown(match: MatchSummary): boolean;
}

export function Milestones(props: MilestonesProps): JSX.Element | null {
  const { scope, member, counted, isShown } = props;
  const { club, game, part } = scope;
  useStore(syncStore, ({ progress }) => progress?.way);
  const all = useMemo(
    () => [
      ...resultMilestones(playedBy(club, member, game), member),
      ...featMilestones(counted, part.figures?.feats ?? []),
    ],
    [club, member, counted],
  );
  if (!knowsHistory(club, member.records)) return null;
  const shown = all
    .filter(({ match }) => isShown(match))
    .sort((a, b) => inPlayOrder(b.match, a.match));
  return (
    <Panel title={t.title}>
      {shown.length === 0 ? (
        <p class="text-muted">{all.length > 0 ? t.noneInPeriod : t.none}</p>
      ) : (
        <ul aria-label={t.title} class="club-list">
          {shown.map((milestone) => (
            <li key={milestoneTitle(milestone)}>
              <a href={href(`/replay/${milestone.match.id}`)}>
                <IconDisc name={milestone.kind === 'games' ? 'flag' : 'trophy'} />
                <span class="min-w-0 grow">
                  <b class="block font-semibold">{milestoneTitle(milestone)}</b>{' '}
                  <span class="line-clamp-2 text-muted text-sm lg:line-clamp-none">
                    {scoreLine(club, milestone.match)}
                  </span>{' '}
                  <span class="block text-muted text-xs">
                    {formatShortDate(milestone.match.playedAt)}
                  </span>
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
