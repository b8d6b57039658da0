import type { Append } from '../../domain/records/changes.ts';
import { planVoids, type Voided } from '../../domain/records/voids.ts';
import { tournamentText as t } from '../../i18n/tournaments.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { currentClub, isReadingClub, loadedClub, readClub } from '../../store/club/club.ts';
import { rulesFor } from '../../store/rules.ts';
import { previewChanges } from '../../store/saving/commit.ts';
import { openMatches } from '../../store/saving/reading.ts';
import { ask } from './ask.tsx';
import { fixtureTitle, joined, matchName, resultText } from './words.ts';

/** Lists the matches, if there are any. `shownIn` is the tournament that needs no naming. */
export async function agreesToVoid(voided: readonly Voided[], shownIn?: string): Promise<boolean> {
  const club = currentClub();
  if (!club || voided.length === 0) return true;
  const body = (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll a long list */}
      <ul tabIndex={0} class="flex flex-col gap-2 rounded-2xl bg-surface p-3">
        {voided.map(({ view, fixture }) => (
          <li key={view.id + fixture.id} class="leading-tight">
            <b class="block">{matchName({ club, view }, fixture)}</b>{' '}
            <span class="text-muted text-sm">
              {joined(
                view.id !== shownIn && view.settings.name,
                fixtureTitle(view, fixture),
                fixture.result ? resultText(fixture.result) : t.live,
              )}
            </span>
          </li>
        ))}
      </ul>
      <p class="text-muted text-sm">{t.voidHelp}</p>
    </>
  );
  return ask({ title: t.voidTitle(voided.length), action: t.voidConfirm, body });
}

/** The further changes that have to go with these, or null if the user declines what they void. */
export async function confirmedMarks(changes: readonly Change[]): Promise<Append[] | null> {
  if (isReadingClub()) await readClub();
  const [club, after] = await Promise.all([loadedClub(), previewChanges(changes)]);
  // Changes that no longer fit are refused by the commit, which says so.
  if (!after.ok) return [];
  const plan = planVoids(club, after.value, rulesFor, now());
  if (!(await agreesToVoid(plan.voided))) return null;
  await openMatches(plan.changes.map(({ id }) => id));
  return plan.changes;
}
