import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Section } from '../../components/Page.tsx';
import { Radios } from '../../components/Radios.tsx';
import {
  CHANNELS,
  type Channel,
  channelFor,
  type Inbox,
  NOTIFICATION_KINDS,
  type NotificationKind,
} from '../../domain/records/sync/notifications.ts';
import { notificationText as t } from '../../i18n/notifications.ts';
import { chooseChannel } from '../../store/notifications/inbox.ts';
import { toastFailure } from '../clubs/attempts.ts';

interface ChannelPanelProps {
  inbox: Inbox;
  whose: 'choices' | 'defaults';
}

function ChannelRow({
  inbox,
  whose,
  kind,
}: ChannelPanelProps & { kind: NotificationKind }): JSX.Element {
  const [sending, setSending] = useState<Channel>();
  const isOwn = whose === 'choices';
  const pick = async (channel: Channel): Promise<void> => {
    setSending(channel);
    await toastFailure(chooseChannel(whose, kind, channel));
    setSending((latest) => (latest === channel ? undefined : latest));
  };
  return (
    <div class="flex flex-col gap-1">
      <span aria-hidden="true" class="font-semibold">
        {t.kinds[kind]}
      </span>
      <Radios
        inline
        label={t.kinds[kind]}
        items={CHANNELS.map((value) => ({ value, label: t.channels[value] }))}
        value={sending ?? channelFor(isOwn ? inbox : { ...inbox, choices: {} }, kind)}
        onPick={(channel) => pick(channel as Channel)}
      />
    </div>
  );
}

/** In the app, by mail or not at all, for each kind. */
export function ChannelPanel(props: ChannelPanelProps): JSX.Element {
  const isOwn = props.whose === 'choices';
  return (
    <Section title={isOwn ? t.own : t.defaults}>
      <p class="text-muted text-sm">{isOwn ? t.ownHelp : t.defaultsHelp}</p>
      {NOTIFICATION_KINDS.map((kind) => (
        <ChannelRow key={kind} {...props} kind={kind} />
      ))}
    </Section>
  );
}
