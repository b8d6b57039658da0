// Names are looked up as the mail is written, so a mail that waits holds none.
import type { Kysely } from 'kysely';
import { personOf, playerName } from '../../domain/core/player.ts';
import {
  type About,
  type NotificationKind,
  routeOf,
} from '../../domain/records/sync/notifications.ts';
import { tournamentState } from '../../domain/tournaments/state.ts';
import * as de from '../../i18n/de/notifications.ts';
import * as en from '../../i18n/en/notifications.ts';
import * as fi from '../../i18n/fi/notifications.ts';
import * as fr from '../../i18n/fr/notifications.ts';
import { isolate } from '../../i18n/isolate.ts';
import * as ja from '../../i18n/ja/notifications.ts';
import type { Language } from '../../i18n/language.ts';
import { detailsOf, headline } from '../../i18n/notification-words.ts';
import type { ClubRow } from '../clubs/access.ts';
import { readPlayers } from '../clubs/people.ts';
import type { Tables } from '../database/tables.ts';
import { readRows } from '../sync/ledger.ts';
import { recordIn } from '../sync/rows.ts';

const TEXTS: Record<Language, typeof en> = { en, de, fi, fr, ja };

const ITEMS_LISTED = 10;

/** So that no name can begin a line of its own. */
const inLine = (name: string): string => isolate(name.replace(/[\p{Cc}\s]+/gu, ' '));

export interface Letter {
  club: ClubRow;
  language: Language;
  kind: NotificationKind;
  /** Newest first. */
  abouts: About[];
}

/** `url` is the app's address, and `offLink` the page that turns this kind off. */
export async function writeMail(
  db: Kysely<Tables>,
  { club, language, kind, abouts }: Letter,
  url: string,
  offLink: string,
): Promise<{ subject: string; text: string }> {
  const t = TEXTS[language].notificationText;
  const listed = abouts.slice(0, ITEMS_LISTED);
  const named = listed.flatMap((about) =>
    'tournament' in about ? ({ kind: 'tournament', id: about.tournament } as const) : [],
  );
  const rows = await readRows(db, club.id, named);
  const players = await readPlayers(db, club.id);
  const names = {
    tournament(id: string): string | undefined {
      const body = rows.find((row) => row.id === id)?.body;
      return body && inLine(tournamentState(recordIn({ kind: 'tournament', body })).settings.name);
    },
    player(id: string): string | undefined {
      const person = personOf(players, id);
      return person && inLine(playerName(person));
    },
  };
  const space = `${url}c/${club.slug}`;
  const items = listed.map((about) =>
    [headline(t, about, inLine), ...detailsOf(t, about, names), space + routeOf(about)].join('\n'),
  );
  if (abouts.length > listed.length) items.push(`${t.mail.more}\n${space}/notifications`);
  const [only] = abouts.length === 1 ? abouts : [];
  const clubName = inLine(club.name);
  return {
    subject: `${only ? headline(t, only, inLine) : t.kinds[kind]} · ${clubName}`,
    text: `${[...items, `${t.mail.turnOff(clubName)}\n${offLink}`].join('\n\n')}\n`,
  };
}
