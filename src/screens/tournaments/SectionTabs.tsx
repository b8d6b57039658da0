import type { JSX } from 'preact';
import { isKnockout } from '../../domain/tournaments/settings.ts';
import type { ShownTournament } from '../../domain/tournaments/shown.ts';
import { tournamentPlayText as t } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { tournamentRoute } from './scope.ts';

export type SectionName = keyof typeof t.sections;

/** Those of the sections that this tournament has. */
export function tabsOf<Name extends SectionName>(
  { settings: { format }, knockout }: ShownTournament,
  sections: Record<Name, unknown>,
): Name[] {
  const hasBracket =
    format === 'groups' || knockout?.fixtures.some(({ stage }) => stage.kind === 'winners');
  const without = isKnockout(format) ? 'table' : !hasBracket && 'bracket';
  return (Object.keys(sections) as Name[]).filter((tab) => tab !== without);
}

interface SectionTabsProps {
  view: ShownTournament;
  tabs: readonly SectionName[];
  current: SectionName;
  /** What the first is called, where it is not for playing. */
  first?: string;
}

export function SectionTabs({ view, tabs, current, first }: SectionTabsProps): JSX.Element {
  return (
    <nav aria-label={view.settings.name} class="club-tabs">
      {tabs.map((tab) => (
        <a
          key={tab}
          href={href(tab === 'play' ? tournamentRoute(view.id) : tournamentRoute(view.id, tab))}
          aria-current={tab === current ? 'page' : undefined}
        >
          {(tab === 'play' && first) || t.sections[tab]}
        </a>
      ))}
    </nav>
  );
}
