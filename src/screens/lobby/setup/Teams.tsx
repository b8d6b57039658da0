import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { LIMITS } from '../../../domain/core/limits.ts';
import { labelOf } from '../../../domain/core/names.ts';
import {
  dealTeams,
  drawTeams,
  inPlayingOrder,
  moveToTeam,
  type Team,
} from '../../../domain/core/teams.ts';
import { matchText, setupText as t } from '../../../i18n/play.ts';
import { lobbyText } from '../../../i18n/shell.ts';
import type { RosterSeat } from '../../../storage/device/roster.ts';
import { idsOf, seatsOf } from './plan.ts';
import '../../../components/select.css';

interface TeamsProps {
  roster: readonly RosterSeat[];
  teams: readonly Team[];
  game: string;
  /** The players whom a draw spreads over the teams. */
  apart: readonly string[];
  problem: string | null;
  onChange: (teams: Team[]) => void;
  /** For teams that replace the whole arrangement. */
  onDeal: (teams: Team[]) => void;
}

type CardProps = Omit<TeamsProps, 'problem' | 'onDeal' | 'game' | 'apart'> & {
  team: Team;
  number: number;
};

function TeamCard({ roster, teams, team, number, onChange }: CardProps): JSX.Element {
  const place = inPlayingOrder(idsOf(roster), teams).indexOf(team) + 1;
  const seats = seatsOf(roster, team.players);
  return (
    <li class="grid min-w-0 grid-cols-1 content-start gap-1.5 rounded-2xl bg-surface p-2.5">
      <p class="flex justify-between gap-2 text-sm">
        <b>{t.team(number + 1)}</b>{' '}
        <span class="text-muted">{place > 0 ? t.throws(place) : t.emptyTeam}</span>
      </p>
      <input
        type="text"
        autocomplete="off"
        aria-label={matchText.teamName(number + 1)}
        placeholder={matchText.team(seats.map(labelOf))}
        value={team.name}
        onInput={({ currentTarget }) =>
          onChange(teams.with(number, { ...team, name: currentTarget.value }))
        }
        class={`${FIELD} font-semibold`}
      />
      {seats.map((seat) => (
        <div key={seat.id} class="flex items-center justify-between gap-2 pl-1">
          <bdi class="truncate font-semibold">{labelOf(seat)}</bdi>
          <select
            aria-label={t.teamOf(labelOf(seat))}
            value={number}
            onChange={({ currentTarget }) =>
              onChange(moveToTeam(teams, seat.id, Number(currentTarget.value)))
            }
            class="min-h-11 shrink-0 rounded-xl bg-raised px-2"
          >
            {teams.map((_, other) => (
              <option key={other} value={other}>
                {t.team(other + 1)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </li>
  );
}

export function Teams({ game, apart, problem, onDeal, ...props }: TeamsProps): JSX.Element {
  const { roster, teams } = props;
  const most = Math.min(LIMITS.maxSides, Math.max(teams.length, roster.length));
  const counts = Array.from({ length: most - 1 }, (_, index) => index + LIMITS.minSides);
  const balance = async (): Promise<void> => {
    const { ladderOf, loadedClub } = await import('../../../store/club/club.ts');
    const club = await loadedClub();
    const { careers } = ladderOf(club, game);
    const strength = (id: string): number => careers.get(id)?.rating ?? club.settings.start;
    onDeal(drawTeams(teams, Math.random, { apart, strength }));
  };
  return (
    <section aria-label={t.teams} class="grid grid-cols-1 gap-2">
      <div class="flex flex-wrap gap-2 text-sm">
        <select
          aria-label={t.teamCount}
          value={teams.length}
          onChange={({ currentTarget }) =>
            onDeal(dealTeams(idsOf(roster), Number(currentTarget.value), teams))
          }
          class="min-h-11 grow rounded-xl bg-raised px-3 font-semibold text-base"
        >
          {counts.map((count) => (
            <option key={count} value={count}>
              {t.teamsCounted(count)}
            </option>
          ))}
        </select>
        <Button
          class="grow"
          data-once
          onClick={() => onDeal(drawTeams(teams, Math.random, { apart }))}
        >
          <Icon name="shuffle" />
          {t.draw}
        </Button>
        <Button
          class="grow"
          data-once
          onClick={() => balance().catch(() => showToast(lobbyText.startFailed))}
        >
          <Icon name="chart" />
          {t.balance}
        </Button>
      </div>
      <ol class="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {teams.map((team, number) => (
          <TeamCard key={number} {...props} team={team} number={number} />
        ))}
      </ol>
      {problem && (
        <p role="alert" class="font-semibold text-danger text-sm">
          {problem}
        </p>
      )}
    </section>
  );
}
