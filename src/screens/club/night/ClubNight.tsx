import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { FormError } from '../../../components/TextField.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { submitTypedFields } from '../../../components/typed-fields.ts';
import { useUndo } from '../../../components/UndoLine.tsx';
import { careerOf } from '../../../domain/club/ladder.ts';
import {
  type NightPlayer,
  planNight,
  playersNeeded,
  stillActive,
} from '../../../domain/club/night.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { clubText, nightText as t } from '../../../i18n/club.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { changeNight, nightStore, setHere } from '../../../store/club/night.ts';
import { useStore } from '../../../store/use-store.ts';
import { GamePicker } from '../GamePicker.tsx';
import { MemberTick } from '../MemberTick.tsx';
import { Stepper } from '../Stepper.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type ScopeProps } from '../scope.ts';
import { Newcomer } from './Newcomer.tsx';
import { NightDraw } from './NightDraw.tsx';

const GAME_BOUNDS = { min: 1, max: 32 };
/** More sides than this wait long for their turn. */
const USUAL_SIDES = 4;

const idsOf = (entrants: readonly Pick<NightPlayer, 'id'>[]): string[] =>
  entrants.map(({ id }) => id);

export function ClubNight({ scope }: ScopeProps): JSX.Element {
  const { club, game, ladder } = scope;
  const { shape } = scope.part;
  const night = useStore(nightStore, (state) => state);
  const [refused, setRefused] = useState(false);
  const [asking, setAsking] = useState(false);
  const [presses, setPresses] = useState(0);
  const [ticksUndo, drawUndo] = [useUndo(), useUndo()];

  const members = club.members
    .filter(({ status }) => status === 'active')
    .sort((a, b) => compareNames(labelOf(a), labelOf(b)));
  const here = stillActive(club, night.here);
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
  const tickOnly = (ids: string[]): void => {
    changeNight({ here: ids });
    if (here.length > 0 && here.length !== ids.length)
      ticksUndo.offer(t.ticksReplaced, () => changeNight({ here: night.here }));
  };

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
    if (night.draw) drawUndo.offer(t.drawReplaced, () => changeNight({ draw: night.draw }));
    // The draw appears above the form, which is where it is wanted on coming back from a game.
    requestAnimationFrame(() => scrollTo(0, 0));
    shieldLastTap();
  };
  // Split waits for the next render, which has the newcomer whose name was only typed.
  useLayoutEffect(() => {
    if (presses === 0) return;
    if (isPlaying()) setAsking(true);
    else split();
  }, [presses]);
  const press = async (): Promise<void> => {
    if (await submitTypedFields()) setPresses((count) => count + 1);
  };

  return (
    <SubPage title={clubText.night} back={clubRoute(game)}>
      <GamePicker scope={scope} />
      {drawUndo.line}
      <div aria-live="polite" class="empty:hidden">
        {draw && <NightDraw scope={scope} draw={draw} />}
      </div>
      <div class="club-panels">
        <Panel title={t.who}>
          <div class="flex items-center">
            <b class="mr-auto">{t.here(here.length)}</b>
            <Button tone="quiet" onClick={() => tickOnly(idsOf(members))}>
              {t.all}
            </Button>
            <Button tone="quiet" onClick={() => tickOnly([])}>
              {t.none}
            </Button>
          </div>
          <div class="club-here">
            {members.map((member) => (
              <MemberTick
                member={member}
                key={member.id}
                checked={here.includes(member)}
                onChange={(on) => setHere(member, on)}
              />
            ))}
          </div>
          {ticksUndo.line}
          <Newcomer club={club} />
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
          {night.balanced && <MissingNotice missing={ladder.withheld} />}
          <FormError
            text={refused && here.length < needed ? t.tooFew(needed, here.length) : null}
          />
          <Button tone={draw ? 'plain' : 'accent'} size="large" data-once onClick={press}>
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
