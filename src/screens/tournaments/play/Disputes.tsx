import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { CARD } from '../../../components/Page.tsx';
import { Pill } from '../../../components/Pill.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { ok } from '../../../domain/core/result.ts';
import { resolveDispute } from '../../../domain/records/fixture-changes.ts';
import { mergeText } from '../../../i18n/results.ts';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { runChanges } from '../confirm.ts';
import type { ScopeProps } from '../scope.ts';
import { playedText } from '../words.ts';

/** Results from two phones that cannot all count. One dispute at a time, since it may settle others. */
export function Disputes({ scope: { club, view } }: ScopeProps): JSX.Element | null {
  const dispute = view.disputes.find(({ over }) => over === 'draw') ?? view.disputes[0];
  if (!dispute) return null;
  const keep = (list: 'counting' | 'waiting'): void =>
    runChanges(view.id, () => ok(resolveDispute(dispute, list, now())), {
      removed: t.removed.dispute,
      onDone: shieldLastTap,
    });
  return (
    <section class="grid max-w-3xl gap-2 rounded-2xl border-2 border-danger p-2">
      <p role="alert" class="px-1 font-semibold">
        {t.disputes[dispute.over]}
      </p>
      <div class="grid grid-cols-2 gap-2">
        {(['counting', 'waiting'] as const).map((list) => (
          <article
            key={list}
            class={`${CARD} flex min-w-0 flex-col gap-2 wrap-anywhere max-[24rem]:p-2`}
          >
            <div>
              <Pill tone={list === 'counting' ? 'accent' : 'muted'}>
                {list === 'counting' ? mergeText.countsNow : t.notCounted}
              </Pill>
            </div>
            <ul class="grid grow content-start gap-1 text-sm">
              {dispute[list].map((match) => (
                <li key={match.id}>{playedText(club, match)}</li>
              ))}
            </ul>
            <Button class="leading-tight" onClick={() => keep(list)}>
              {t.keepThese}
            </Button>
          </article>
        ))}
      </div>
    </section>
  );
}
