import { withScore } from '../../components/with-score.ts';
import type { People } from '../../domain/club/club.ts';
import type { GameResult } from '../../domain/club/public.ts';
import type { MatchStanding } from '../../domain/club/summary.ts';
import { labelOf } from '../../domain/core/names.ts';
import { byPlace } from '../../domain/core/places.ts';
import { clubText as t } from '../../i18n/club.ts';

export function namesOf({ memberOf }: People, ids: readonly string[]): string[] {
  return ids.map((id) => labelOf(memberOf.get(id) ?? { name: t.unknownPlayer }));
}

/** Each side with its score, best first. */
export function scoredSides(club: People, { sides, places, scores }: GameResult): string[] {
  return byPlace(places).map((side) =>
    withScore(t.side(namesOf(club, sides[side] ?? [])), scores[side]),
  );
}

/** Such as "Aino 50 · Ben 37". */
export function scoreLine(club: People, match: GameResult): string {
  return scoredSides(club, match).join(' · ');
}

/** Such as "Unrated"; nothing for a standing that needs no remark. */
export function standingWord(standing: MatchStanding): string | undefined {
  const words: Partial<Record<MatchStanding, string>> = t.standings;
  return words[standing];
}
