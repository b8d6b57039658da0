import * as english from './en/notifications.ts';
import { textOf } from './translations.ts';

export let { notificationText } = textOf('notifications', english, (translated) => {
  ({ notificationText } = translated);
});
