import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { LIMITS } from '../../../core/limits.ts';
import {
  dealTeams,
  drawTeams,
  inPlayingOrder,
  moveToTeam,
  type Team,
} from '../../../core/teams.ts';
import { matchText } from '../../../i18n/match.ts';
import { setupText as t } from '../../../i18n/setup.ts';
import '../../../components/select.css';

interface TeamsProps {
  roster: readonly string[];
  teams: readonly Team[];
  problem: string | null;
  onChange: (teams: Team[]) => void;
}

type CardProps = Omit<TeamsProps, 'problem'> & { team: Team; number: number };

function TeamCard({ roster, teams, team, number, onChange }: CardProps): JSX.Element {
  const place = inPlayingOrder(roster, teams).indexOf(team) + 1;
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
        placeholder={matchText.team(team.players)}
        value={team.name}
        onInput={({ currentTarget }) =>
          onChange(teams.with(number, { ...team, name: currentTarget.value }))
        }
        class={`${FIELD} font-semibold`}
      />
      {team.players.map((player) => (
        <div key={player} class="flex items-center justify-between gap-2 pl-1">
          <bdi class="truncate font-semibold">{player}</bdi>
          <select
            aria-label={t.teamOf(player)}
            value={number}
            onChange={({ currentTarget }) =>
              onChange(moveToTeam(teams, player, Number(currentTarget.value)))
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

export function Teams({ problem, ...props }: TeamsProps): JSX.Element {
  const { roster, teams, onChange } = props;
  const most = Math.min(LIMITS.maxSides, Math.max(teams.length, roster.length));
  const counts = Array.from({ length: most - 1 }, (_, index) => index + LIMITS.minSides);
  return (
    <section aria-label={t.teams} class="grid grid-cols-1 gap-2">
      <div class="flex gap-2 text-sm">
        <select
          aria-label={t.teamCount}
          value={teams.length}
          onChange={({ currentTarget }) =>
            onChange(dealTeams(roster, Number(currentTarget.value), teams))
          }
          class="min-h-11 grow rounded-xl bg-raised px-3 font-semibold text-base"
        >
          {counts.map((count) => (
            <option key={count} value={count}>
              {t.teamsCounted(count)}
            </option>
          ))}
        </select>
        <Button class="grow" onClick={() => onChange(drawTeams(teams, Math.random))}>
          <Icon name="shuffle" />
          {t.draw}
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
