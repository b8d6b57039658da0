import type { SERVER_META } from '../domain/core/api.ts';

// Importing the value would bring its whole file into the first load.
const SELECTOR: `[name=${typeof SERVER_META}]` = '[name=fifty-server]';

/** A `MailDelivery` if a Fifty server sent this page. The static build has none. */
export const serverMail = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(SELECTOR)?.content;
