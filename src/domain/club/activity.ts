import type { PlayerEvent } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import type { Club, Member } from './club.ts';
import type { Revision } from './revisions.ts';
import type { SettingEvent } from './settings.ts';
import type { MatchSummary } from './summary.ts';

/** What an import made. The feed has one line for all of it. */
export interface ImportMade {
  id: string;
  at: Seconds;
  undoneAt?: Seconds;
  file: string;
  matches: readonly string[];
  players: readonly string[];
}

/** A new avatar is no news. */
export type ToldEvent = Exclude<PlayerEvent, { type: 'styled' }>;

export type Activity = { at: Seconds } & (
  | { kind: 'result'; match: MatchSummary }
  | { kind: 'revision'; match: MatchSummary; revision: Revision }
  /** `name` is what the player was called just before. `id` is that of the record. */
  | { kind: 'player'; member: Member; id: string; name: string; event: ToldEvent }
  | { kind: 'setting'; event: SettingEvent }
  | ({ kind: 'import' } & ImportMade)
);

function memberActivity(member: Member): Activity[] {
  return member.records.flatMap(({ id, events }) => {
    let name = '';
    return events.flatMap((event): Activity[] => {
      if (event.type === 'styled') return [];
      if (event.type === 'created') name = event.name;
      const activity = { kind: 'player', at: event.at, member, id, name, event } as const;
      if (event.type === 'renamed') name = event.name;
      return [activity];
    });
  });
}

function matchActivity(match: MatchSummary): Activity[] {
  const revisions = match.revisions.map(
    (revision): Activity => ({ kind: 'revision', at: revision.at, match, revision }),
  );
  const unfinished = match.standing === 'playing';
  // A game that was deleted before it ended never had a result.
  const hadResult = !unfinished && (match.standing !== 'deleted' || revisions.length > 0);
  return hadResult ? [{ kind: 'result', at: match.endedAt, match }, ...revisions] : revisions;
}

/** Everything that has happened to the club, the latest first. */
export function activityOf(club: Club, imports: readonly ImportMade[] = []): Activity[] {
  const byRecord = new Map(
    imports.flatMap((one) => [...one.matches, ...one.players].map((id) => [id, one] as const)),
  );
  const isOfImport = (activity: Activity): boolean => {
    if (activity.kind === 'setting' || activity.kind === 'import') return false;
    const source = byRecord.get(
      activity.kind === 'player' ? activity.member.id : activity.match.id,
    );
    if (!source) return false;
    return activity.kind === 'result' || [source.at, source.undoneAt].includes(activity.at);
  };
  return [
    ...club.members.flatMap(memberActivity),
    ...club.settingsLog.events.map((event): Activity => ({ kind: 'setting', at: event.at, event })),
    ...club.matches.flatMap(matchActivity),
    ...imports.map((one): Activity => ({ ...one, kind: 'import' })),
  ]
    .filter((activity) => !isOfImport(activity))
    .sort((a, b) => a.at - b.at)
    .reverse();
}
