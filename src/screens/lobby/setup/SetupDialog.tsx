import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { sameContent } from '../../../core/content.ts';
import { LIMITS } from '../../../core/limits.ts';
import { dealTeams } from '../../../core/teams.ts';
import type { GameSetup } from '../../../games/game-setup.ts';
import { GAMES, titleOf } from '../../../games/registry.ts';
import { matchText } from '../../../i18n/match.ts';
import { setupText as t } from '../../../i18n/setup.ts';
import { changeDraft, type Draft, draftStore } from '../../../store/draft.ts';
import { gameOf, loadSetup, withGame } from './load.ts';
import { sidesOf } from './plan.ts';

interface SetupDialogProps {
  roster: readonly string[];
  loaded: { game: string; setup: GameSetup };
  onClose: () => void;
}

function opened(draft: Draft, setup: GameSetup): { draft: Draft; setup: GameSetup } {
  return { draft: { ...draft, choices: setup.read(draft.choices) }, setup };
}

/** Works on a copy, because a number that is half typed must not become the rules. */
export function SetupDialog({ roster, loaded, onClose }: SetupDialogProps): JSX.Element {
  const [{ draft, setup }, setState] = useState(() => opened(draftStore.getState(), loaded.setup));
  const change = (changes: Partial<Draft>): void =>
    setState((state) => ({ ...state, draft: { ...state.draft, ...changes } }));
  const pickGame = async (game: string): Promise<void> =>
    setState(opened(withGame(draft, game), await loadSetup(game)));

  const { choices } = draft;
  const sides = sidesOf(draft, setup, roster);
  const problem = setup.problem(choices, sides);
  const ratedByDefault = setup.isRatedByDefault(choices, sides);
  const close = (): void => {
    if (problem) showToast(t.notChanged(problem));
    else
      changeDraft({ ...draft, choices: sameContent(choices, setup.read(null)) ? null : choices });
    onClose();
  };
  const teamCount = Math.max(LIMITS.minSides, Math.ceil(roster.length / LIMITS.playersPerSide));

  const footer = (
    <>
      {problem && (
        <p role="alert" class="basis-full font-semibold text-danger text-sm">
          {problem}
        </p>
      )}
      <Button tone="accent" size="large" disabled={problem !== null} onClick={close}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={t.title} onClose={close} footer={footer}>
      {Object.keys(GAMES).length > 1 && (
        <Radios
          inline
          label={t.game}
          value={gameOf(draft)}
          items={Object.keys(GAMES).map((value) => ({ value, label: titleOf(value) }))}
          onPick={pickGame}
        />
      )}
      <setup.Form choices={choices} sides={sides} onChange={(next) => change({ choices: next })} />
      {!setup.seating && (
        <Switch
          label={t.playInTeams}
          help={t.teamsHelp}
          checked={draft.teams !== null}
          onChange={(on) => change({ teams: on ? dealTeams(roster, teamCount, []) : null })}
        />
      )}
      {sides.every(({ players }) => players.length > 0) && (
        <Switch
          label={matchText.rated}
          help={matchText.ratedHelp}
          checked={draft.rated ?? ratedByDefault}
          onChange={(rated) => change({ rated: rated === ratedByDefault ? null : rated })}
        />
      )}
    </Dialog>
  );
}
