import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { submitTypedFields } from '../../components/typed-fields.ts';
import { useUndo } from '../../components/UndoLine.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { listedNames } from '../../domain/core/names.ts';
import type { Result } from '../../domain/core/result.ts';
import { DEFAULT_GAME, loadGameUi } from '../../games/registry.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import type { MatchPlan } from '../../store/play/play.ts';
import { addToRoster, currentRoster, type RosterProblem } from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { GameTiles } from './GameTiles.tsx';
import { Lawn } from './Lawn.tsx';
import { ListOffer } from './ListOffer.tsx';
import { NameForm, useNameField } from './NameForm.tsx';
import { isUsualGame, loadSetup, planFromRoster } from './plan-game.ts';
import { Questions } from './Questions.tsx';
import { Roster } from './Roster.tsx';
import { OrderButtons, RecentPlayers } from './RosterShortcuts.tsx';
import { RulesRow } from './RulesRow.tsx';
import { resolveNamesSoon } from './resolve-names.ts';

/** A long roster must not push Start off the screen. */
const IN_REACH =
  'sticky bottom-[calc(4rem+env(safe-area-inset-bottom))] z-2 shadow-lg lg:bottom-3 short:static';

async function loadPlay(): Promise<typeof import('../../store/play/play.ts')> {
  const [play] = await onceTranslated(() =>
    Promise.all([
      import('../../store/play/play.ts'),
      import('../game/GameScreen.tsx'),
      loadGameUi(DEFAULT_GAME),
    ]),
  );
  return play;
}

function addName(typed: string): Result<string, RosterProblem> {
  const added = addToRoster(typed);
  if (added.ok) resolveNamesSoon();
  return added;
}

/** What is in the name field, which is still there after a look at another screen. */
let unsent = '';

/** The most names beside which a phone shows the lawn whole, and at all. */
const LAWN_UP_TO = { full: 2, low: 4 };

/** The game in progress is its children, and takes the lawn's place. */
export function NewGame({ children }: { children: ComponentChildren }): JSX.Element {
  const { route } = useLocation();
  const ready = useApp((state) => state.ready);
  const size = useApp(({ index }) => index.roster.length);
  const hasCurrent = useApp(({ index }) => index.unfinished.length > 0);
  const field = useNameField(unsent, addName, true);
  unsent = field.typed;
  const isTyping = field.typed.trim() !== '';
  const undo = useUndo();
  const starting = useRef(false);
  const [settingUp, setSettingUp] = useState(false);
  const [{ id: game, fewest }, setGame] = useState({
    id: DEFAULT_GAME,
    fewest: LIMITS.minSides as number,
  });
  const [hasPicked, setPicked] = useState(false);
  const needsSetup = settingUp || hasPicked || !isUsualGame();
  const setup = useLoaded(() => (needsSetup ? loadSetup() : undefined), [needsSetup]);
  const [hasPlayers, enough] = [size > 0, size + Number(isTyping) >= fewest];

  // Fetched while names are typed, so that Start has nothing to wait for.
  useEffect(() => {
    if (hasPlayers) loadPlay().catch(() => undefined);
  }, [hasPlayers]);

  // A name that was typed but not added is meant to play, unless it is already there.
  const takeName = (): boolean => !isTyping || (field.submit() ?? 'duplicate') === 'duplicate';

  const planGame = async (): Promise<MatchPlan | null> => {
    // What looks like several names gets its offer before any game starts.
    const isList = listedNames(field.typed).length > 0;
    if (!(await submitTypedFields()) || isList || currentRoster().length < fewest) return null;
    return planFromRoster(() => setSettingUp(true), !!setup || needsSetup);
  };
  const pick = (id: string): void => {
    setPicked(true);
    loadSetup()
      .then(({ switchGame }) => switchGame(id))
      .catch(() => showToast(t.startFailed));
  };
  const start = async (): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    try {
      const plan = await planGame();
      if (plan) route(href(`/game/${await (await loadPlay()).startMatchFor(plan)}`));
      else starting.current = false;
    } catch {
      starting.current = false;
      showToast(t.startFailed);
    }
  };

  const room = size > LAWN_UP_TO.low ? 'none' : size > LAWN_UP_TO.full ? 'low' : 'full';
  return (
    <>
      <div class="flex min-w-0 flex-col gap-2.5 lg:gap-3">
        {children}
        {!hasCurrent && <Lawn game={game} room={room} />}
        <GameTiles game={game} onPick={pick} />
      </div>
      <section class="flex min-w-0 flex-col gap-2.5 lg:row-span-2 lg:pt-2">
        <h1 tabIndex={-1} class="font-bold text-xl lg:text-3xl">
          {t.heading}
        </h1>
        <NameForm
          field={field}
          id="player-name"
          label={t.playerName}
          autoFocus={ready && !hasPlayers}
          take={takeName}
        >
          <Button type="submit" class="shrink-0" onMouseDown={(event) => event.preventDefault()}>
            <Icon name="plus" class="size-5 max-[22rem]:hidden" />
            {t.addPlayer}
          </Button>
        </NameForm>
        <ListOffer field={field} />
        <Questions />
        {/* Start sticks within this, and so never covers the name field. */}
        <div class="flex min-w-0 flex-col gap-2.5">
          {hasPlayers ? (
            <Roster offerUndo={undo.offer} />
          ) : (
            ready &&
            game === DEFAULT_GAME && (
              <p class="text-muted leading-snug not-tall:order-last">{t.intro}</p>
            )
          )}
          {undo.line}
          <RecentPlayers />
          {size > 1 && <OrderButtons offerUndo={undo.offer} />}
          {setup ? (
            <setup.Setup open={settingUp} onToggle={setSettingUp} onGame={setGame} />
          ) : (
            <RulesRow
              summary={isUsualGame() ? t.usualGame : ''}
              onOpen={() => setSettingUp(true)}
            />
          )}
          <Button
            tone="accent"
            size="large"
            class={enough ? IN_REACH : undefined}
            disabled={!enough}
            onClick={start}
          >
            {t.start}
          </Button>
        </div>
        {size === 1 && !enough && <p class="text-center text-muted text-sm">{t.needTwo}</p>}
        <div class="flex flex-wrap justify-center">
          {game === DEFAULT_GAME && (
            <LinkButton to="/practice" tone="quiet" class="text-sm underline">
              {t.practise}
            </LinkButton>
          )}
          <LinkButton
            to={game === DEFAULT_GAME ? '/rules' : `/rules/${game}`}
            tone="quiet"
            class="text-sm underline"
          >
            {game === DEFAULT_GAME ? t.rulesLink : t.otherRulesLink}
          </LinkButton>
        </div>
      </section>
    </>
  );
}
