// The same words in the app and in a mail, so they are handed their language's text.
import type { About } from '../domain/records/sync/notifications.ts';
import type { notificationText } from './en/notifications.ts';

type Text = typeof notificationText;

/** Undefined for an id that is not known. */
export interface Names {
  tournament(id: string): string | undefined;
  player(id: string): string | undefined;
}

/** `asShown` is for a name that somebody typed. */
export function headline(t: Text, about: About, asShown = (name: string) => name): string {
  if (about.kind === 'called')
    return about.place ? t.calledToPlace(asShown(about.place)) : t.calledTo(about.court);
  if (about.kind === 'changed') return about.match ? t.kinds.changed : t.manyChanged;
  if (about.kind === 'held') return about.isOwn ? t.ownHeld : t.kinds.held;
  return t.playsTomorrow;
}

export function detailsOf(t: Text, about: About, names: Names): string[] {
  if (about.kind === 'held') return [];
  if (about.kind === 'changed') {
    const author = names.player(about.by);
    return author ? [t.changedBy(author)] : [];
  }
  const opponents =
    about.kind === 'called' ? about.against.flatMap((id) => names.player(id) ?? []) : [];
  const against = opponents.length > 0 ? t.against(opponents) : undefined;
  return [names.tournament(about.tournament), against].flatMap((line) => line || []);
}
