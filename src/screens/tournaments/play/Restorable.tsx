import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { restoreResult } from '../../../domain/records/fixture-changes.ts';
import { restorable } from '../../../domain/tournaments/restorable.ts';
import { orientation, resultOf } from '../../../domain/tournaments/results.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { forFixture, runChanges } from '../confirm.ts';
import type { FixtureProps } from '../scope.ts';
import { resultText } from '../words.ts';

interface RestorableProps extends FixtureProps {
  /** Also those that were removed on purpose. */
  withRemoved?: boolean;
  onDone: () => void;
}

/** Offers each earlier result of these two sides in place of playing again. */
export function Restorable({
  scope: { view },
  fixture,
  withRemoved,
  onDone,
}: RestorableProps): JSX.Element {
  const { removed, personOf } = view.context;
  const offers = restorable(view, fixture).map((match) => {
    const isRemoved = removed.includes(match);
    if (isRemoved && !withRemoved) return null;
    const order = orientation(match, fixture, personOf);
    const result = match.finished ? resultText(resultOf(match, order)) : tournamentText.live;
    const restore = forFixture(fixture, (current, open) =>
      restoreResult(current, open, match.id, now()),
    );
    return (
      <Notice key={match.id} text={isRemoved ? t.removedResult(result) : t.voidResult(result)}>
        <Button onClick={() => runChanges(view.id, restore, { onDone })}>{t.restore}</Button>
      </Notice>
    );
  });
  return <>{offers}</>;
}
