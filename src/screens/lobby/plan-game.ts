import { showToast } from '../../components/Toast.tsx';
import { LIMITS } from '../../domain/core/limits.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { readPreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import type { MatchPlan } from '../../store/play/play.ts';
import { currentRoster } from '../../store/play/roster.ts';
import { resolveNames } from './resolve-names.ts';

/** A casual game needs none of the setup's code, so a family never loads it. */
export function isUsualGame(): boolean {
  return !readPreference(`${SPACE}setup`) && !/[?&](rules|game)=/.test(location.search);
}

export const loadSetup = (): Promise<typeof import('./setup/index.ts')> =>
  onceTranslated(() => import('./setup/index.ts'));

/** The match that the roster would play. Null if there is none yet, or the setup has to `ask`. */
export async function planFromRoster(
  ask = (): void => undefined,
  hasSetup = !isUsualGame(),
): Promise<MatchPlan | null> {
  const [doubt] = (await resolveNames()).doubts;
  const roster = currentRoster();
  if (doubt) {
    showToast(t.unanswered(doubt));
    return null;
  }
  if (hasSetup || roster.length > LIMITS.maxSides)
    return (await loadSetup()).planOrExplain(roster, ask);
  const sides = roster.map((seat) => [seat]);
  return sides.length < LIMITS.minSides ? null : { game: DEFAULT_GAME, sides };
}
