import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import {
  inSequence,
  pairAgain,
  roundToPairAgain,
  type TournamentCommand,
} from '../../../domain/tournaments/commands.ts';
import { creditMissedRounds } from '../../../domain/tournaments/endings/commands.ts';
import { HALF_POINT } from '../../../domain/tournaments/endings/limits.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { endingText as t } from '../../../i18n/endings.ts';

interface MissedRounds {
  /** False unless it is a late entry to a Swiss. */
  field: JSX.Element | false;
  /** Gives the chosen points to the entrants with these ids. */
  command(ids: readonly string[]): TournamentCommand;
}

/** The points that a Swiss latecomer gets for the rounds missed. Without `entrant`, for new ones. */
export function useMissedRounds(view: TournamentView, entrant?: Entrant): MissedRounds {
  const before = entrant?.credit ?? 0;
  const [points, setPoints] = useState(before);
  const [pairsAgain, setPairsAgain] = useState(true);
  const isLate =
    view.settings.format === 'swiss' && (entrant ? entrant.lateOrder > 0 : view.started);
  const open = roundToPairAgain(view) ?? 0;
  // A round that is out was paired without these points.
  const isStale = points !== before && open > 1;
  return {
    field: isLate && (
      <div class="flex flex-col gap-1.5">
        <p class="font-bold">{t.missed}</p>
        <Radios
          inline
          label={t.missed}
          items={[
            { value: '0', label: t.nothing },
            { value: String(HALF_POINT), label: t.half },
          ]}
          value={String(points)}
          onPick={(value) => setPoints(Number(value))}
        />
        <p class="text-muted text-sm">{t.missedHelp}</p>
        {isStale && (
          <Switch label={t.pairAgain(open)} checked={pairsAgain} onChange={setPairsAgain} />
        )}
      </div>
    ),
    command: (ids) =>
      inSequence(
        ...(points === before ? [] : [creditMissedRounds(ids, points)]),
        ...(isStale && pairsAgain ? [pairAgain] : []),
      ),
  };
}
