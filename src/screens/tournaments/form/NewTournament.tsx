import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../../components/Button.tsx';
import { leaveForm } from '../../../components/leave-form.ts';
import { CARD } from '../../../components/Page.tsx';
import { FormError } from '../../../components/TextField.tsx';
import type { Club } from '../../../domain/club/club.ts';
import type { TournamentSettings } from '../../../domain/tournaments/settings.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { tournamentFormText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { href } from '../../../platform/paths.ts';
import { rulesFor } from '../../../store/rules.ts';
import { createTournament } from '../../../store/tournaments/tournaments.ts';
import { SubPage } from '../../club/SubPage.tsx';
import { type GameParts, tournamentRoute } from '../scope.ts';
import { checkSettings, entrantSize } from './checks.ts';
import { DeskFields } from './DeskFields.tsx';
import { defaultsOf, GAME_TITLES } from './defaults.ts';
import { EntrantsField } from './EntrantsField.tsx';
import { ExpectedFinish } from './ExpectedFinish.tsx';
import { firstDraft, keepDraft, type TournamentDraft } from './first-draft.ts';
import { KindField } from './KindField.tsx';
import { type EventKind, kindOf, withKind } from './kinds.ts';
import { PartnerFields } from './PartnerFields.tsx';
import { PickRow } from './PickRow.tsx';
import { progressiveSettings } from './presets.ts';
import { DrawFields, MoreFields, NameAndFormat, RulesFields } from './SettingsFields.tsx';
import { type EntrantsInput, useEntrants } from './use-entrants.tsx';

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
  const parts = games.get(game) as GameParts;
  const { setup, shape } = parts;

  const change = (
    changes: Partial<TournamentDraft>,
    changedSettings: Partial<TournamentSettings> = {},
  ): void => {
    setDraft((old) => {
      const changed = { ...old, ...changes, settings: { ...old.settings, ...changedSettings } };
      keepDraft(model, changed);
      return changed;
    });
    setProblem(null);
  };
  const input: EntrantsInput = {
    club,
    size: entrantSize(settings.format, shape),
    draft: draft.entrants,
    onChange: (entrants) => change({ entrants }),
  };
  const read = useEntrants(input);
  const fields = {
    settings,
    onChange: (changes: Partial<TournamentSettings>) => change({}, changes),
  };
  const pickGame = (picked: string): void =>
    change(
      { game: picked },
      {
        options: rulesFor(picked)?.defaultOptions,
        knockoutOptions: null,
        rated: true,
        ...(settings.progressive && progressiveSettings(games.get(picked) as GameParts)),
      },
    );

  const pickKind = (kind: EventKind): void => {
    const changed = withKind(draft, kind, defaultsOf(club.settings), games);
    keepDraft(model, changed);
    setDraft(changed);
    setProblem(null);
  };

  const create = async (): Promise<string | null> => {
    const checked = checkSettings(settings, game, shape);
    if (!checked.ok) return checked.code;
    if (!read.lineups.ok) return read.lineups.code;
    const started = status === 'running';
    const created = await createTournament({
      game,
      settings: checked.value,
      entrants: read.lineups.value,
      seeding,
      started,
    });
    if (!created.ok) return tournamentText.problems[created.code];
    keepDraft(model, null);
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
      <KindField kind={kindOf(settings)} games={games} onPick={pickKind} />
      <form noValidate onSubmit={submit} class="tournament-form">
        <div class={CARD}>
          <NameAndFormat {...fields} hasPairs={shape.players.max > 1} />
          <PickRow label={t.game} words={GAME_TITLES} value={game} onPick={pickGame} />
        </div>
        <div class={CARD}>
          <EntrantsField {...input} read={read} />
        </div>
        <div class={CARD}>
          <DrawFields {...fields} field={read.count} game={draft.game} />
          <PartnerFields {...fields} parts={parts} />
          <ExpectedFinish settings={settings} game={game} shape={shape} field={read.count} />
          <details class="tournament-fold">
            <summary>{t.more}</summary>
            <div class="flex flex-col gap-3">
              <RulesFields {...fields} setup={setup} />
              <PickRow
                label={t.seeding}
                words={t.seedings}
                value={seeding}
                onPick={(by) => change({ seeding: by })}
              />
              <PickRow
                label={t.status}
                words={t.statuses}
                value={status}
                onPick={(to) => change({ status: to })}
              />
              <DeskFields {...fields} game={game} />
              <MoreFields {...fields} />
            </div>
          </details>
        </div>
        <div>
          <FormError text={problem} />
          <Button type="submit" tone="accent" size="large">
            {t.create}
          </Button>
        </div>
      </form>
    </SubPage>
  );
}
