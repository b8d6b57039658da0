import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { fixMismatch, mismatchOf } from '../../../domain/tournaments/pairing.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { punctuation } from '../../../i18n/play.ts';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { runCommand } from '../confirm.ts';
import type { ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';

/** Says who has no place in the draw or in the open round, and offers a new pairing. */
export function Mismatchs({ scope: { club, view } }: ScopeProps): JSX.Element {
  const mismatch = mismatchOf(view);
  const named = (entrants: readonly Entrant[]): string =>
    punctuation.series(entrants.map((entrant) => entrantName(club, entrant)));
  return (
    <>
      {mismatch && (
        <Notice text={t.mismatch(mismatch.round, named(mismatch.entrants))}>
          <Button
            tone="accent"
            onClick={() =>
              runCommand(
                view.id,
                fixMismatch,
                shieldLastTap,
                mismatch.afresh ? t.removed.pairing : undefined,
              )
            }
          >
            {mismatch.afresh ? t.actions.pairAgain.label : t.seatThem}
          </Button>
        </Notice>
      )}
      {view.unseated.length > 0 && <Notice urgent text={t.unseated(named(view.unseated))} />}
    </>
  );
}
