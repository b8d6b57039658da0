import type { PlayerEvent } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import type { Club, Member } from './club.ts';
import type { Revision } from './revisions.ts';
import type { SettingEvent } from './settings.ts';
import type { MatchSummary } from './summary.ts';

export type Activity = { at: Seconds } & (
  | { kind: 'result'; match: MatchSummary }
  | { kind: 'revision'; match: MatchSummary; revision: Revision }
  /** `name` is what the player was called just before. */
  | { kind: 'player'; member: Member; name: string; event: PlayerEvent }
  | { kind: 'setting'; event: SettingEvent }
);

function memberActivity(member: Member): Activity[] {
  return member.records.flatMap(({ events }) => {
    let name = '';
    return events.map((event): Activity => {
      if (event.type === 'created') name = event.name;
      const activity = { kind: 'player', at: event.at, member, name, event } as const;
      if (event.type === 'renamed') name = event.name;
      return activity;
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
export function activityOf(club: Club): Activity[] {
  return [
    ...club.members.flatMap(memberActivity),
    ...club.settingsLog.events.map((event): Activity => ({ kind: 'setting', at: event.at, event })),
    ...club.matches.flatMap(matchActivity),
  ]
    .sort((a, b) => a.at - b.at)
    .reverse();
}
