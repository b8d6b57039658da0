import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { submitTypedFields } from '../../components/typed-fields.ts';
import { useUndo } from '../../components/UndoLine.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type { Result } from '../../domain/core/result.ts';
import { DEFAULT_GAME, loadGameUi } from '../../games/registry.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import { readPreference } from '../../platform/preferences.ts';
import type { MatchPlan } from '../../store/play/play.ts';
import { addToRoster, currentRoster, type RosterProblem } from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { NameForm, useNameField } from './NameForm.tsx';
import { Questions } from './Questions.tsx';
import { Roster } from './Roster.tsx';
import { OrderButtons, RecentPlayers } from './RosterShortcuts.tsx';
import { RulesRow } from './RulesRow.tsx';
import { resolveNames, resolveNamesSoon } from './resolve-names.ts';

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

/** A casual game needs none of the setup's code, so a family never loads it. */
function isUsualGame(): boolean {
  return !readPreference('setup') && !/[?&](rules|game)=/.test(location.search);
}

const loadSetup = (): Promise<typeof import('./setup/index.ts')> =>
  onceTranslated(() => import('./setup/index.ts'));

function addName(typed: string): Result<string, RosterProblem> {
  const added = addToRoster(typed);
  if (added.ok) resolveNamesSoon();
  return added;
}

/** What is in the name field, which is still there after a look at another screen. */
let unsent = '';

export function NewGame(): JSX.Element {
  const { route } = useLocation();
  const ready = useApp((state) => state.ready);
  const size = useApp(({ index }) => index.roster.length);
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
  const needsSetup = settingUp || !isUsualGame();
  const setup = useLoaded(() => (needsSetup ? loadSetup() : undefined), [needsSetup]);
  const [hasPlayers, enough] = [size > 0, size + Number(isTyping) >= fewest];

  // Fetched while names are typed, so that Start has nothing to wait for.
  useEffect(() => {
    if (hasPlayers) loadPlay().catch(() => undefined);
  }, [hasPlayers]);

  // A name that was typed but not added is meant to play, unless it is already there.
  const takeName = (): boolean => !isTyping || (field.submit() ?? 'duplicate') === 'duplicate';

  const planGame = async (): Promise<MatchPlan | null> => {
    if (!(await submitTypedFields())) return null;
    const [doubt] = (await resolveNames()).doubts;
    const roster = currentRoster();
    if (doubt) showToast(t.unanswered(doubt));
    if (doubt || roster.length < fewest) return null;
    return setup || needsSetup || roster.length > LIMITS.maxSides
      ? (await loadSetup()).planOrExplain(roster, () => setSettingUp(true))
      : { game: DEFAULT_GAME, sides: roster.map((seat) => [seat]) };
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

  return (
    <section class="flex min-w-0 flex-col gap-2.5">
      <h1 tabIndex={-1} class="font-bold text-2xl sm:text-3xl">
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
      <Questions />
      {/* Start sticks within this, and so never covers the name field. */}
      <div class="flex min-w-0 flex-col gap-2.5">
        {hasPlayers ? (
          <Roster offerUndo={undo.offer} />
        ) : (
          ready &&
          game === DEFAULT_GAME && <p class="py-1 text-lg text-muted leading-snug">{t.intro}</p>
        )}
        {undo.line}
        <RecentPlayers />
        {size > 1 && <OrderButtons />}
        {setup ? (
          <setup.Setup open={settingUp} onToggle={setSettingUp} onGame={setGame} />
        ) : (
          <RulesRow summary={isUsualGame() ? t.usualGame : ''} onOpen={() => setSettingUp(true)} />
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
      <LinkButton
        to={game === DEFAULT_GAME ? '/rules' : `/rules/${game}`}
        tone="quiet"
        class="self-center text-sm underline"
      >
        {game === DEFAULT_GAME ? t.rulesLink : t.otherRulesLink}
      </LinkButton>
    </section>
  );
}
