import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { submitTypedFields } from '../../../components/typed-fields.ts';
import { LIMITS } from '../../../domain/core/limits.ts';
import { dealTeams } from '../../../domain/core/teams.ts';
import type { GameSetup } from '../../../games/game-setup.ts';
import { GAMES, titleOf } from '../../../games/registry.ts';
import { matchText, setupText as t } from '../../../i18n/play.ts';
import type { LobbyDraft } from '../../../storage/device/draft.ts';
import type { RosterSeat } from '../../../storage/device/roster.ts';
import { draftStore } from '../../../store/play/draft.ts';
import { gameOf, loadSetup, withGame } from './load.ts';
import { idsOf, sidesOf } from './plan.ts';
import { Question } from './Question.tsx';

/** A draft with the setup of its game. */
export interface SetupEdit {
  draft: LobbyDraft;
  setup: GameSetup;
}

interface SetupDialogProps {
  roster: readonly RosterSeat[];
  from: SetupEdit;
  onDone: (draft: LobbyDraft) => void;
  /** With what is thrown away, if anything was changed. */
  onCancel: (discarded: SetupEdit | null) => void;
}

function opened({ draft, setup }: SetupEdit): SetupEdit {
  return { draft: { ...draft, choices: setup.read(draft.choices) }, setup };
}

/** Works on a copy, which only Done applies. */
export function SetupDialog({ roster, from, onDone, onCancel }: SetupDialogProps): JSX.Element {
  const [edit, setEdit] = useState(() => opened(from));
  const { draft, setup } = edit;
  const change = (changes: Partial<LobbyDraft>): void =>
    setEdit((state) => ({ ...state, draft: { ...state.draft, ...changes } }));
  // A look at another game, or at singles, loses nothing that was set for this one.
  const byGame = useRef(new Map<string, LobbyDraft>()).current;
  const pickGame = async (game: string): Promise<void> => {
    byGame.set(gameOf(draft), draft);
    const next = byGame.get(game) ?? withGame(draft, game);
    setEdit(opened({ draft: next, setup: await loadSetup(game) }));
  };
  const teamCount = Math.max(LIMITS.minSides, Math.ceil(roster.length / LIMITS.playersPerSide));
  const teams =
    (!from.setup.seating && from.draft.teams) || dealTeams(idsOf(roster), teamCount, []);

  const { choices } = draft;
  const sides = sidesOf(draft, setup, roster);
  const question = setup.question?.(choices, sides);
  const problem = setup.problem(choices, sides);
  const ratedByDefault = setup.isRatedByDefault(choices, sides);
  const done = async (): Promise<void> => {
    if (await submitTypedFields())
      onDone({ ...draft, choices: dequal(choices, setup.read(null)) ? null : choices });
  };
  const close = (): void => {
    const stored = opened({ draft: draftStore.getState(), setup });
    onCancel(dequal(draft, stored.draft) ? null : edit);
  };

  const footer = (
    <>
      {question ? (
        <Question question={question} onAnswer={(next) => change({ choices: next })} />
      ) : (
        problem && (
          <p role="alert" class="basis-full font-semibold text-danger text-sm">
            {problem}
          </p>
        )
      )}
      <Button
        tone="accent"
        size="large"
        class="basis-full"
        disabled={!!(question || problem)}
        onClick={done}
      >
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
          onChange={(on) => change({ teams: on ? teams : null })}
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
