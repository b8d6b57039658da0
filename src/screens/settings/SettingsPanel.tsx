import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../../components/Icon.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { IconPin } from '../../components/lawn/PinBadge.tsx';
import './settings.css';

interface SettingsPanelProps {
  icon: IconName | JSX.Element;
  title: string;
  children: ComponentChildren;
}

/** A group of settings, under a strip of lawn with its icon on a pin. */
export function SettingsPanel({ icon, title, children }: SettingsPanelProps): JSX.Element {
  return (
    <section class="settings-panel">
      <LawnCard class="flex items-center gap-3">
        <IconPin>{typeof icon === 'string' ? <Icon name={icon} /> : icon}</IconPin>
        <h2 class="min-w-0 font-bold text-xl leading-tight">{title}</h2>
      </LawnCard>
      <div>{children}</div>
    </section>
  );
}
