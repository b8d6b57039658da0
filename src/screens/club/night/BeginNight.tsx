import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { FormError } from '../../../components/TextField.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { submitTypedFields } from '../../../components/typed-fields.ts';
import { sideSizeOf, usualSideSize } from '../../../domain/tournaments/night/settings.ts';
import { defaultSettings, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { tournamentText } from '../../../i18n/tournaments.ts';
import { today } from '../../../platform/calendar.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { currentClub } from '../../../store/club/club.ts';
import { type NightForm, savedNightForm, saveNightForm } from '../../../store/club/night.ts';
import { rulesFor } from '../../../store/rules.ts';
import { createTournament } from '../../../store/tournaments/tournaments.ts';
import { defaultsOf } from '../../tournaments/form/defaults.ts';
import { RulesFields } from '../../tournaments/form/SettingsFields.tsx';
import { NightOptions, type RoundSettings } from '../../tournaments/night/NightOptions.tsx';
import type { GameParts } from '../../tournaments/scope.ts';
import type { ScopeProps } from '../scope.ts';
import { EarlierDraw } from './EarlierDraw.tsx';
import { activeMembers, WhoIsHere } from './WhoIsHere.tsx';

interface BeginNightProps extends ScopeProps {
  parts: GameParts;
  /** Of this game's last night, whose rules are played by again. */
  last: TournamentSettings | undefined;
  onBegun: (id: string) => void;
}

export function BeginNight({ scope, parts, last, onBegun }: BeginNightProps): JSX.Element {
  const { club, game, ladder } = scope;
  const [form, setForm] = useState(savedNightForm);
  const [rules, setRules] = useState<Partial<TournamentSettings>>({});
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  // A name that was only typed is ticked on drawing, before the next render.
  const latest = useRef(form);
  const change = (changes: Partial<NightForm>): void => {
    latest.current = { ...latest.current, ...changes };
    saveNightForm(latest.current);
    setForm(latest.current);
    setProblem(null);
  };
  const changeRound = ({ courts, sideSize, balanced }: Partial<RoundSettings>): void =>
    change({
      games: courts ?? form.games,
      teamSize: sideSize ?? form.teamSize,
      balanced: balanced ?? form.balanced,
    });

  const settingsFor = (here: number): TournamentSettings => {
    const { games, teamSize, balanced } = latest.current;
    const usual = defaultsOf(club.settings);
    return defaultSettings({
      name: `${tournamentText.formats.clubNight} ${formatShortDate(now())}`,
      date: today(),
      format: 'clubNight',
      options: last?.options ?? rulesFor(game)?.defaultOptions,
      rated: last?.rated ?? true,
      courts: games ?? (usual.game === game ? usual.courts : null),
      sideSize: sideSizeOf({ sideSize: teamSize ?? usualSideSize(here) }, parts.shape.players),
      balanced,
      ...rules,
    });
  };
  const begin = async (): Promise<string | null> => {
    const members = activeMembers(currentClub() ?? club, latest.current.here);
    const settings = settingsFor(members.length);
    const needed = 2 * sideSizeOf(settings);
    if (members.length < needed) return t.tooFew(needed, members.length);
    const created = await createTournament({
      game,
      settings,
      entrants: members.map(({ id, name }) => ({ name: null, seats: [{ name, id }] })),
      // The seed settles a full tie, which a rating should not.
      seeding: 'draw',
      started: true,
    });
    if (!created.ok) return tournamentText.problems[created.code];
    // Next week's guests are other people.
    const here = members.flatMap(({ id, isGuest }) => (isGuest ? [] : id));
    saveNightForm({ ...latest.current, here });
    shieldLastTap();
    onBegun(created.value);
    return null;
  };
  const press = async (): Promise<void> => {
    if (!(await submitTypedFields()) || busy.current) return;
    busy.current = true;
    const refusal = await begin();
    busy.current = refusal === null;
    setProblem(refusal);
  };

  const here = activeMembers(club, form.here).length;
  const settings = settingsFor(here);
  return (
    <>
      {form.draw?.game === game && <EarlierDraw club={club} draw={form.draw} />}
      <div class="club-panels">
        <Panel title={t.who}>
          <WhoIsHere club={club} here={form.here} onChange={(ids) => change({ here: ids })} />
        </Panel>
        <Panel title={t.how}>
          <RulesFields
            settings={settings}
            setup={parts.setup}
            onChange={(changes) => setRules({ ...rules, ...changes })}
          />
          <NightOptions
            game={game}
            allowed={parts.shape.players}
            here={here}
            settings={settings}
            onChange={changeRound}
          />
          {form.balanced && <MissingNotice missing={ladder.withheld} />}
          <FormError text={problem} />
          <Button tone="accent" size="large" data-once onClick={press}>
            <Icon name="shuffle" />
            {t.draw(1)}
          </Button>
        </Panel>
      </div>
    </>
  );
}
