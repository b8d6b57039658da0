import type { JSX } from 'preact';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SheetLinks } from '../../components/SheetLinks.tsx';
import { Switch } from '../../components/Switch.tsx';
import { sheetLinkText } from '../../i18n/play.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { setKeepRecords } from '../../store/play/sessions.ts';
import { useApp } from '../../store/use-store.ts';
import { AlertsPanel } from './AlertsPanel.tsx';
import { BackupPanel, SetAsidePanel } from './BackupPanel.tsx';
import { ClubPanel } from './ClubPanel.tsx';
import { DevicePanel } from './DevicePanel.tsx';
import { LanguagePanel } from './LanguagePanel.tsx';
import { PinPanel } from './PinPanel.tsx';
import { ThemePanel } from './ThemePanel.tsx';
import { TournamentPanel } from './TournamentPanel.tsx';

export default function SettingsScreen(): JSX.Element {
  const ready = useApp((state) => state.ready);
  const keep = useApp(({ index }) => index.keepRecords !== false);
  return (
    <Page title={t.title}>
      {ready && (
        <div class="gap-3 *:mb-3 *:break-inside-avoid md:columns-2">
          <ThemePanel />
          <LanguagePanel />
          <BackupPanel />
          <Panel title={t.records}>
            <Switch
              label={t.keepRecords}
              help={keep ? t.keepOn : t.keepOff}
              checked={keep}
              onChange={setKeepRecords}
            />
          </Panel>
          <DevicePanel />
          <ClubPanel />
          <TournamentPanel />
          <AlertsPanel />
          <PinPanel />
          <Panel title={sheetLinkText.title}>
            <p class="text-muted">{sheetLinkText.help}</p>
            <SheetLinks />
          </Panel>
          <SetAsidePanel />
        </div>
      )}
    </Page>
  );
}
