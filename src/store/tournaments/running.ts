// Which tournaments are under way follows from all of their matches, and start-up reads none of
// them. So each screen that has the club leaves a note for the lobby.

import * as v from 'valibot';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';

const noteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ id: v.string(), name: v.string(), done: v.number(), total: v.number() })),
);

export type RunningTournament = v.InferOutput<typeof noteSchema>[number];

export function runningTournaments(): RunningTournament[] {
  const note = v.safeParse(noteSchema, readPreference(`${SPACE}running`));
  return note.success ? note.output : [];
}

export function noteRunning(running: readonly RunningTournament[]): void {
  const note = running.length > 0 ? JSON.stringify(running) : '';
  if (note !== (readPreference(`${SPACE}running`) ?? '')) writePreference(`${SPACE}running`, note);
}
