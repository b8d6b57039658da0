import type { IconName } from '../../components/Icon.tsx';
import type { Activity, ToldEvent } from '../../domain/club/activity.ts';
import type { Club } from '../../domain/club/club.ts';
import type { Revision } from '../../domain/club/revisions.ts';
import type { SeasonChange } from '../../domain/club/season.ts';
import type { SettingEvent } from '../../domain/club/settings.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText, playersText, activityText as t } from '../../i18n/club.ts';
import { guestText } from '../../i18n/guests.ts';
import { punctuation } from '../../i18n/play.ts';
import { seasonText } from '../../i18n/seasons.ts';
import { namesOf, scoreLine, standingWord } from './match-words.ts';

interface ActivityLine {
  icon: IconName;
  text: string;
  detail?: string;
  /** Where it can be looked at, or taken back. */
  to: string;
}

const REVISION_ICONS = {
  edited: 'pencil',
  reopened: 'undo',
  deleted: 'trash',
  restored: 'undo',
} as const;

function describeRevision({ type, aspects, scoresBefore, scoresAfter }: Revision): string {
  if (type !== 'edited' || aspects.length === 0) return t.revisions[type];
  const changes = aspects.map((aspect) =>
    aspect === 'scores'
      ? t.scoreChange(scoresBefore.join('–') || '–', scoresAfter.join('–') || '–')
      : t.aspects[aspect],
  );
  return t.changed(t.revisions[type], punctuation.series(changes));
}

function describePlayer(club: Club, name: string, event: ToldEvent): string {
  if (event.type === 'renamed') return t.renamed(name, event.name);
  if (event.type === 'merged') return t.merged(name, namesOf(club, [event.into]).join());
  if (event.type === 'seeded') return t.seeded(name, titleOf(event.game), event.rating);
  if (event.type === 'created' && event.guest) return guestText.came(name);
  if (event.type === 'madeMember' || event.type === 'madeGuest') return guestText[event.type](name);
  return t.player[event.type](name);
}

function describeSetting(event: Exclude<SettingEvent, SeasonChange>): string {
  if (event.type === 'named') return t.named(event.name);
  if (event.type === 'startSet') return t.startSet(event.rating);
  if (event.type === 'tournamentDefaultsSet') return t.tournamentDefaultsSet;
  return event.type === 'kSet' ? t.kSet(event.k) : t.partnershipsSet(event.tracked);
}

export function describeActivity(club: Club, activity: Activity): ActivityLine {
  if (activity.kind === 'setting') {
    const { event } = activity;
    if (!('season' in event))
      return { icon: 'sliders', text: describeSetting(event), to: '/settings/club' };
    const name = club.settings.seasons?.find(({ id }) => id === event.season)?.name ?? '';
    return {
      icon: 'trophy',
      text: seasonText.changes[event.type](name),
      to: `/club/seasons/${event.season}`,
    };
  }
  if (activity.kind === 'import') {
    const { file, matches, players, undoneAt } = activity;
    const made = [
      matches.length > 0 && clubText.games(matches.length),
      players.length > 0 && playersText.players(players.length),
    ];
    const text = (undoneAt === undefined ? t.imported : t.importUndone)(file);
    return { icon: 'upload', text, detail: made.filter(Boolean).join(' · '), to: '/import' };
  }
  if (activity.kind === 'player') {
    const { member, name, event } = activity;
    const icon = event.type === 'created' ? 'plus' : event.type === 'deleted' ? 'trash' : 'pencil';
    return { icon, text: describePlayer(club, name, event), to: `/club/players/${member.id}` };
  }
  const { match } = activity;
  const common = { detail: scoreLine(club, match), to: `/replay/${match.id}` };
  if (activity.kind === 'result')
    return {
      icon: 'trophy',
      text: t.result(titleOf(match.game), standingWord(match.standing)),
      ...common,
    };
  const { revision } = activity;
  return { icon: REVISION_ICONS[revision.type], text: describeRevision(revision), ...common };
}
