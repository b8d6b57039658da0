import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AvatarPerson } from '../../../components/Avatar.tsx';
import { progressOf } from '../../../domain/tournaments/analytics.ts';
import { deciderOf } from '../../../domain/tournaments/knockout.ts';
import { isPlayerTable } from '../../../domain/tournaments/player-tables.ts';
import { tournamentTableText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { personFor } from '../../club/MemberLink.tsx';
import { SummaryDialog } from '../../share/SummaryDialog.tsx';
import type { ShareSummary } from '../../share/summary.ts';
import type { ScopeProps, TournamentScope } from '../scope.ts';
import { figuresOf, figureText } from '../tables/player-columns.ts';
import {
  dateOf,
  entrantName,
  fixtureTitle,
  joined,
  matchName,
  recordText,
  resultText,
  subtitleOf,
} from '../words.ts';

function avatarOf(...[club, entrant]: Parameters<typeof entrantName>): AvatarPerson {
  const first = club.memberOf.get(entrant.players[0] ?? '');
  return { name: entrantName(club, entrant), hue: first ? personFor(first).hue : 0 };
}

function summarise(scope: TournamentScope): ShareSummary {
  const { club, view } = scope;
  const { name, criteria } = view.settings;
  const onPoints = !view.knockout && criteria[0] === 'points';
  const [deciding] = isPlayerTable(view.settings) ? figuresOf(view) : [];
  const final = view.knockout && deciderOf(view.knockout);
  const { done, total } = progressOf(view);
  return {
    headline: view.champion ? t.wonBy(entrantName(club, view.champion), name) : name,
    subtitle: subtitleOf(view),
    playedAt: dateOf(view),
    winners: view.champion ? [avatarOf(club, view.champion)] : [],
    rows: view.ranking.map(({ entrant, place, tally }) => ({
      ...avatarOf(club, entrant),
      place,
      figure: deciding
        ? figureText(tally, deciding)
        : onPoints
          ? String(tally.points)
          : recordText(tally),
    })),
    games: [],
    highlights: [
      final?.result && view.champion
        ? joined(fixtureTitle(view, final), matchName(scope, final), resultText(final.result))
        : joined(
            tournamentText.entrants(view.ranking.length),
            tournamentText.progress(done, total),
          ),
    ],
  };
}

/** The ranking as the same card and text that a day's games are shared by. */
export function ShareResults({
  scope,
  onClose,
}: ScopeProps & { onClose: () => void }): JSX.Element {
  const summary = useMemo(() => summarise(scope), [scope.view]);
  return <SummaryDialog title={t.share} summary={summary} onClose={onClose} />;
}
