import type { JSX } from 'preact';
import { Section } from '../../components/Page.tsx';
import { hasEnded } from '../../domain/club/summary.ts';
import { historyText as t } from '../../i18n/results.ts';
import { useClub } from '../../store/club/club.ts';
import { Timeline } from '../club/results/Timeline.tsx';

/** `today` is the current session, which stands above. */
export function EarlierResults({ today }: { today: readonly string[] }): JSX.Element | null {
  const club = useClub();
  const shown = new Set(today);
  if (!club?.matches.some((match) => hasEnded(match) && !shown.has(match.id))) return null;
  return (
    <Section title={t.earlier}>
      <Timeline club={club} shownAbove={today} />
    </Section>
  );
}
