import type { JSX } from 'preact';
import { Radios } from '../../../components/Radios.tsx';
import { titleOf } from '../../../games/registry.ts';
import { leagueText } from '../../../i18n/leagues.ts';
import { tournamentFormText as t, tournamentText } from '../../../i18n/tournaments.ts';
import type { GameParts } from '../scope.ts';
import type { EventKind } from './kinds.ts';
import { progressiveGame } from './presets.ts';

interface KindFieldProps {
  kind: EventKind;
  games: ReadonlyMap<string, GameParts>;
  onPick: (kind: EventKind) => void;
}

export function KindField({ kind, games, onPick }: KindFieldProps): JSX.Element {
  const progressive = progressiveGame(games);
  const labels: Partial<Record<EventKind, string>> = {
    tournament: t.tournament,
    clubNight: tournamentText.formats.clubNight,
    league: leagueText.league,
    ...(progressive && { progressive: t.progressiveOf(titleOf(progressive)) }),
  };
  return (
    <div class="flex flex-col gap-1.5">
      <h2 class="font-bold">{t.kind}</h2>
      <Radios
        inline
        wraps
        label={t.kind}
        items={Object.entries(labels).map(([value, label]) => ({ value, label }))}
        value={kind}
        onPick={(picked) => onPick(picked as EventKind)}
      />
    </div>
  );
}
