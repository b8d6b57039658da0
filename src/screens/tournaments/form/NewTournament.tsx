import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Club } from '../../../club/club.ts';
import { Button } from '../../../components/Button.tsx';
import { leaveForm } from '../../../components/leave-form.ts';
import { CARD } from '../../../components/Page.tsx';
import { Problem } from '../../../components/TextField.tsx';
import { checkName } from '../../../core/names.ts';
import { tournamentText } from '../../../i18n/tournament.ts';
import { tournamentFormText as t } from '../../../i18n/tournament-form.ts';
import { dayOf, makeDay } from '../../../platform/calendar.ts';
import { href } from '../../../platform/paths.ts';
import { rulesFor } from '../../../store/rules.ts';
import { now } from '../../../store/sources.ts';
import { createTournament } from '../../../store/tournaments.ts';
import { makeEntrantList } from '../../../tournaments/entrant-list.ts';
import { defaultSettings, type Seeding, type Settings } from '../../../tournaments/settings.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { SubPage } from '../../club/SubPage.tsx';
import { type GameParts, tournamentRoute } from '../scope.ts';
import { namedLineups } from '../words.ts';
import { checkSettings, entrantSize, readEntrants } from './checks.ts';
import { defaultsOf, GAME_TITLES } from './defaults.ts';
import { EntrantsField } from './EntrantsField.tsx';
import { DrawFields, NameAndFormat, PickRow, RulesFields } from './SettingsFields.tsx';

interface Draft {
  game: string;
  settings: Settings;
  entrants: string;
  seeding: Seeding;
  status: keyof typeof t.statuses;
}

function firstDraft(club: Club, model: TournamentView | undefined): Draft {
  const date = makeDay(dayOf(now()));
  if (model) {
    const copy = t.copyOf(model.settings.name);
    const name = checkName(copy, []).ok ? copy : model.settings.name;
    const entrants = makeEntrantList(namedLineups(club, model.entrants));
    const settings = { ...model.settings, name, date };
    return { game: model.game, settings, entrants, seeding: model.seeding, status: 'running' };
  }
  const { game, seeding, criteria, ...chosen } = defaultsOf(club.settings);
  const options = rulesFor(game)?.defaultOptions;
  const settings = defaultSettings({
    name: '',
    date,
    options,
    ...chosen,
    ...(criteria && { criteria }),
  });
  return { game, settings, entrants: '', seeding, status: 'running' };
}

interface NewTournamentProps {
  club: Club;
  games: ReadonlyMap<string, GameParts>;
  /** The tournament to clone. */
  model: TournamentView | undefined;
}

export function NewTournament({ club, games, model }: NewTournamentProps): JSX.Element {
  const { route } = useLocation();
  const [draft, setDraft] = useState(() => firstDraft(club, model));
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  const { game, settings, seeding, status } = draft;
  // The game is only ever one of the registry's.
  const { setup, shape } = games.get(game) as GameParts;
  const size = entrantSize(settings.format, shape);
  const entrants = useMemo(
    () => readEntrants(club, draft.entrants, size),
    [draft.entrants, size.min, size.max],
  );
  const typed = entrants.ok ? entrants.value : [];

  const change = (changes: Partial<Draft>, changedSettings: Partial<Settings> = {}): void => {
    setDraft((old) => ({ ...old, ...changes, settings: { ...old.settings, ...changedSettings } }));
    setProblem(null);
  };
  const fields = { settings, onChange: (changes: Partial<Settings>) => change({}, changes) };
  const pickGame = (picked: string): void =>
    change(
      { game: picked },
      { options: rulesFor(picked)?.defaultOptions, knockoutOptions: null, rated: true },
    );

  const create = async (): Promise<string | null> => {
    const checked = checkSettings(settings, game, shape);
    if (!checked.ok) return checked.code;
    if (!entrants.ok) return entrants.code;
    const started = status === 'running';
    const created = await createTournament({
      game,
      settings: checked.value,
      entrants: typed,
      seeding,
      started,
    });
    if (!created.ok) return tournamentText.problems[created.code];
    leaveForm(route, href(tournamentRoute(created.value)));
    return null;
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const refusal = await create();
    busy.current = refusal === null;
    setProblem(refusal);
  };

  return (
    <SubPage title={t.title} back={tournamentRoute()} backLabel={tournamentText.all}>
      <form noValidate onSubmit={submit} class="tournament-form">
        <div class={CARD}>
          <NameAndFormat {...fields} />
          <PickRow label={t.game} words={GAME_TITLES} value={game} onPick={pickGame} />
          <RulesFields {...fields} setup={setup} />
        </div>
        <div class={CARD}>
          <EntrantsField
            club={club}
            size={size}
            text={draft.entrants}
            typed={typed}
            onChange={(text) => change({ entrants: text })}
          />
          <PickRow
            label={t.seeding}
            words={t.seedings}
            value={seeding}
            onPick={(by) => change({ seeding: by })}
          />
        </div>
        <div class={CARD}>
          <DrawFields {...fields} field={typed.length} />
          <PickRow
            label={t.status}
            words={t.statuses}
            value={status}
            onPick={(to) => change({ status: to })}
          />
        </div>
        <div>
          <Problem text={problem} />
          <Button type="submit" tone="accent" size="large">
            {t.create}
          </Button>
        </div>
      </form>
    </SubPage>
  );
}
