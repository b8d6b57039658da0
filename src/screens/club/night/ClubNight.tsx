import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { careerOf } from '../../../club/ladder.ts';
import { type Entrant, planNight, playersNeeded } from '../../../club/night.ts';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { Problem } from '../../../components/TextField.tsx';
import { including } from '../../../core/play-session.ts';
import { clubText } from '../../../i18n/club.ts';
import { nightText as t } from '../../../i18n/club-night.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { changeNight, nightStore } from '../../../store/club-night.ts';
import { now } from '../../../store/sources.ts';
import { useStore } from '../../../store/use-store.ts';
import { GamePicker } from '../GamePicker.tsx';
import { AddMember } from '../players/AddMember.tsx';
import { Stepper } from '../Stepper.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type ScopeProps } from '../scope.ts';
import { Tick } from '../Tick.tsx';
import { NightDraw } from './NightDraw.tsx';

const GAME_BOUNDS = { min: 1, max: 32 };
/** More sides than this wait long for their turn. */
const USUAL_SIDES = 4;

const idsOf = (entrants: readonly Pick<Entrant, 'id'>[]): string[] => entrants.map(({ id }) => id);

export function ClubNight({ scope }: ScopeProps): JSX.Element {
  const { club, game, ladder } = scope;
  const { shape } = scope.part;
  const night = useStore(nightStore, (state) => state);
  const [refused, setRefused] = useState(false);
  const [asking, setAsking] = useState(false);

  const members = club.members
    .filter(({ status }) => status === 'active')
    .sort((a, b) => compareNames(a.name, b.name));
  const here = members.filter(({ id }) => night.here.includes(id));
  const teamSize = Math.min(Math.max(night.teamSize, shape.players.min), shape.players.max);
  const full = Math.floor(here.length / (Math.min(shape.sides.max, USUAL_SIDES) * teamSize));
  const games = night.games ?? Math.min(Math.max(full, GAME_BOUNDS.min), GAME_BOUNDS.max);
  const options = { games, teamSize, balanced: night.balanced };
  const needed = playersNeeded(options, shape);
  const draw = night.draw?.game === game ? night.draw : null;
  const isPlaying = (): boolean =>
    club.matches.some(
      ({ id, standing }) =>
        standing === 'playing' && draw?.tables.some(({ match }) => match === id),
    );
  const tick = (id: string, on: boolean): void =>
    changeNight({ here: including(night.here, id, on) });

  const split = (): void => {
    setAsking(false);
    const entrants = here.map((member) => ({
      id: member.id,
      rating: careerOf(ladder, member).rating,
    }));
    const plan = planNight(entrants, options, shape, Math.random);
    setRefused(!plan.ok);
    if (!plan.ok) return;
    const tables = plan.value.games.map((sides) => ({ sides: sides.map(idsOf), match: null }));
    changeNight({ draw: { at: now(), game, tables, resting: idsOf(plan.value.resting) } });
    // The draw appears above the form, which is where it is wanted on coming back from a game.
    requestAnimationFrame(() => scrollTo(0, 0));
  };

  return (
    <SubPage title={clubText.night} back={clubRoute(game)}>
      <GamePicker scope={scope} />
      <div aria-live="polite" class="empty:hidden">
        {draw && <NightDraw scope={scope} draw={draw} />}
      </div>
      <div class="club-panels">
        <Panel title={t.who}>
          <div class="flex items-center">
            <b class="mr-auto">{t.here(here.length)}</b>
            <Button tone="quiet" onClick={() => changeNight({ here: idsOf(members) })}>
              {t.all}
            </Button>
            <Button tone="quiet" onClick={() => changeNight({ here: [] })}>
              {t.none}
            </Button>
          </div>
          <div class="club-here">
            {members.map(({ id, name }) => (
              <Tick key={id} checked={night.here.includes(id)} onChange={(on) => tick(id, on)}>
                <bdi class="truncate">{name}</bdi>
              </Tick>
            ))}
          </div>
          <AddMember
            club={club}
            label={t.newcomer}
            action={t.add}
            onAdded={({ id }) => tick(id, true)}
          />
        </Panel>
        <Panel title={t.how}>
          <div class="club-steppers">
            <Stepper
              label={t.games}
              value={games}
              bounds={GAME_BOUNDS}
              onChange={(games) => changeNight({ games })}
            />
            <Stepper
              label={t.teamSize}
              value={teamSize}
              bounds={shape.players}
              onChange={(teamSize) => changeNight({ teamSize })}
            />
          </div>
          <Switch
            label={t.balanced}
            help={t.balancedHelp}
            checked={night.balanced}
            onChange={(balanced) => changeNight({ balanced })}
          />
          <Problem text={refused && here.length < needed ? t.tooFew(needed, here.length) : null} />
          <Button
            tone={draw ? 'plain' : 'accent'}
            size="large"
            onClick={() => (isPlaying() ? setAsking(true) : split())}
          >
            <Icon name="shuffle" />
            {draw ? t.drawAgain : t.draw}
          </Button>
        </Panel>
      </div>
      {asking && (
        <FormDialog
          title={t.stillPlaying}
          action={t.drawAgain}
          onSubmit={() => {
            split();
            return null;
          }}
          onClose={() => setAsking(false)}
        >
          <p>{t.stillPlayingHelp}</p>
        </FormDialog>
      )}
    </SubPage>
  );
}
