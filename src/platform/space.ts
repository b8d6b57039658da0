// A page is in one space for as long as it lives: the device's own, or a club's under /c/SLUG/.
import { readPreference } from './preferences.ts';
import { serverMail } from './server.ts';

const inApp = globalThis.location?.pathname?.slice(import.meta.env.BASE_URL.length);
const named = /^c\/([^/]+)/.exec(inApp)?.[1];

export const clubSlug: string | undefined = named && serverMail() && named;

/** Set if this device keeps the club for one of its members. Anybody else is a visitor. */
export const clubDatabase: string | undefined =
  (clubSlug && readPreference(`c/${clubSlug}/database`)) || undefined;

/** What this space's routes begin with, and the names of its own preferences. */
export const SPACE = clubSlug ? `c/${clubSlug}/` : '';

/** A court card's space stands where a club's does, at an address that no club can have. */
export const isCourt = clubSlug?.includes('_');

export const isVisitor = Boolean(clubSlug && !clubDatabase);
