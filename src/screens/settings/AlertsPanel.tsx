import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../../components/Switch.tsx';
import { clubSettingsText as t } from '../../i18n/club.ts';
import { playSound } from '../../platform/sounds.ts';
import { isOn, setOn } from '../../store/club/preferences.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

function AlertSwitch({ name }: { name: keyof typeof t.switches }): JSX.Element {
  const [checked, setChecked] = useState(isOn(name));
  const change = (on: boolean): void => {
    setOn(name, on);
    setChecked(on);
    if (on && name === 'sounds') playSound('win');
  };
  return <Switch {...t.switches[name]} checked={checked} onChange={change} />;
}

export function AlertsPanel(): JSX.Element {
  return (
    <SettingsPanel icon="clock" title={t.alerts}>
      <AlertSwitch name="sounds" />
      <AlertSwitch name="remind-backup" />
      <AlertSwitch name="remind-unfinished" />
    </SettingsPanel>
  );
}
