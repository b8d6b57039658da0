import type { ComponentType, JSX } from 'preact';
import { Icon, type IconName } from '../../components/Icon.tsx';
import { IconDisc } from '../../components/IconDisc.tsx';
import { Page } from '../../components/Page.tsx';
import { SheetLinks } from '../../components/SheetLinks.tsx';
import { Switch } from '../../components/Switch.tsx';
import { clubsText } from '../../i18n/clubs.ts';
import { notificationText } from '../../i18n/notifications.ts';
import { sheetLinkText } from '../../i18n/play.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { href } from '../../platform/paths.ts';
import { serverMail } from '../../platform/server.ts';
import { clubDatabase } from '../../platform/space.ts';
import { setKeepRecords } from '../../store/play/sessions.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { useApp } from '../../store/use-store.ts';
import { SubPage } from '../club/SubPage.tsx';
import { NotFound } from '../NotFound.tsx';
import { AlertsPanel } from './AlertsPanel.tsx';
import { BackupPanel, SetAsidePanel } from './BackupPanel.tsx';
import { ClubPanel } from './ClubPanel.tsx';
import { DevicePanel } from './DevicePanel.tsx';
import { LanguagePanel } from './LanguagePanel.tsx';
import { PinPanel } from './PinPanel.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';
import { ThemePanel } from './ThemePanel.tsx';
import { TournamentPanel } from './TournamentPanel.tsx';

function RecordsPanel(): JSX.Element {
  const keep = useApp(({ index }) => index.keepRecords !== false);
  return (
    <SettingsPanel icon="chart" title={t.records}>
      <Switch
        label={t.keepRecords}
        help={keep ? t.keepOn : t.keepOff}
        checked={keep}
        onChange={setKeepRecords}
      />
    </SettingsPanel>
  );
}

function SheetsPanel(): JSX.Element {
  return (
    <SettingsPanel icon="sheet" title={sheetLinkText.title}>
      <p class="text-muted">{sheetLinkText.help}</p>
      <SheetLinks />
    </SettingsPanel>
  );
}

const PAGES = {
  device: { icon: 'home', panels: clubDatabase ? [DevicePanel] : [DevicePanel, RecordsPanel] },
  sounds: { icon: 'clock', panels: [AlertsPanel] },
  club: { icon: 'people', panels: [ClubPanel] },
  tournaments: { icon: 'trophy', panels: [TournamentPanel] },
  pin: { icon: 'lock', panels: [PinPanel] },
  spreadsheets: { icon: 'sheet', panels: [SheetsPanel] },
} satisfies Record<keyof typeof t.pages, { icon: IconName; panels: ComponentType[] }>;

/** In a club, roles take the place of the PIN. */
function usePages(): (keyof typeof PAGES)[] {
  const hidden = [
    ...(clubDatabase ? ['pin'] : []),
    ...(useIsOrganiser() ? [] : ['club', 'tournaments']),
  ];
  return (Object.keys(PAGES) as (keyof typeof PAGES)[]).filter((name) => !hidden.includes(name));
}

interface PageLinkProps {
  to: string;
  icon: IconName;
  label: string;
  isCurrent?: boolean;
}

function PageLink({ to, icon, label, isCurrent }: PageLinkProps): JSX.Element {
  return (
    <a
      href={href(to)}
      aria-current={isCurrent ? 'page' : undefined}
      class={`flex min-h-12 items-center gap-3 border-raised px-3.5 py-2 -outline-offset-3 not-first:border-t hover:bg-raised active:bg-raised ${isCurrent ? 'bg-raised font-extrabold' : 'font-semibold'}`}
    >
      <IconDisc name={icon} />
      <span class="min-w-0 grow">{label}</span>
      <Icon name="next" class="size-4 text-muted" />
    </a>
  );
}

function PageList({ current }: { current?: string }): JSX.Element {
  const pages = usePages();
  return (
    <nav aria-label={t.title} class="overflow-hidden rounded-2xl bg-surface">
      {clubDatabase && <PageLink to="/members" icon="person" label={clubsText.members} />}
      {clubDatabase && <PageLink to="/notifications" icon="bell" label={notificationText.title} />}
      {serverMail() && <PageLink to="/clubs" icon="shuffle" label={clubsText.clubs} />}
      {pages.map((name) => (
        <PageLink
          key={name}
          to={`/settings/${name}`}
          icon={PAGES[name].icon}
          label={t.pages[name]}
          isCurrent={name === current}
        />
      ))}
    </nav>
  );
}

export default function SettingsScreen({ page }: { page?: string }): JSX.Element {
  const ready = useApp((state) => state.ready);
  const known = usePages().find((name) => name === page);
  if (page === undefined) {
    return (
      <Page title={t.title}>
        {ready && (
          <div class="gap-3 *:mb-3 *:break-inside-avoid md:columns-2">
            <ThemePanel />
            <LanguagePanel />
            <PageList />
            <BackupPanel />
            <SetAsidePanel />
          </div>
        )}
      </Page>
    );
  }
  if (!known) return <NotFound />;
  return (
    <SubPage title={t.title} back="/settings" backLabel={t.allSettings}>
      <div class="grid grid-cols-1 items-start gap-3 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-5">
        <div class="max-lg:hidden">
          <PageList current={page} />
        </div>
        <div class="grid grid-cols-1 gap-3">
          {ready && PAGES[known].panels.map((Part) => <Part key={Part} />)}
        </div>
      </div>
    </SubPage>
  );
}
