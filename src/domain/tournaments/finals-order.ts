import { type Fixture, isInBracket, isSideBracket } from './fixture.ts';

function isFinal({ stage }: Fixture): boolean {
  return stage.kind === 'winners' && stage.tier !== 'lower' && stage.level === stage.levels - 1;
}

/**
 * Reorders a round in which more than the final is played for. The final gets the first court or,
 * where the courts are too few for the round, the last turn.
 */
export function putFinalInPlace(fixtures: Fixture[], courts: number | null): void {
  const final = fixtures.find(isFinal);
  if (!final) return;
  const isBeside = ({ stage }: Fixture): boolean =>
    stage.kind === 'third' ||
    isSideBracket(stage) ||
    (isInBracket(stage) && stage.tier === 'lower');
  // A match that a late entry has brought about comes last, so that it moves no other.
  const drawn = fixtures.filter(({ lateOrder }) => lateOrder === final.lateOrder);
  if (!drawn.some(isBeside)) return;
  const others = drawn.filter((fixture) => fixture !== final);
  const ordered =
    drawn.length > (courts ?? Infinity) ? [...others.reverse(), final] : [final, ...others];
  fixtures.splice(fixtures.indexOf(drawn[0] ?? final), drawn.length, ...ordered);
}
