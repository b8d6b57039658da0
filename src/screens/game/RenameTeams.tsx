import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { FIELD } from '../../components/Page.tsx';
import { amend } from '../../domain/core/commands.ts';
import { readTeamNames } from '../../domain/core/teams.ts';
import { formatList } from '../../i18n/format.ts';
import { matchText, gameText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import type { Perform } from './perform.ts';

interface RenameTeamsProps {
  shown: MatchDisplay;
  act: Perform;
  onClose: () => void;
}

export function RenameTeams({ shown, act, onClose }: RenameTeamsProps): JSX.Element {
  const { view, sides } = shown;
  const [typed, setTyped] = useState(sides.map((_, side) => view.setup.names?.[side] ?? ''));
  const names = readTeamNames(typed);
  const save = (event: Event): void => {
    event.preventDefault();
    if (names.ok) act(() => amend({ names: names.value }), onClose);
  };
  return (
    <Dialog title={t.renameTeams} onClose={onClose}>
      <form onSubmit={save} class="grid grid-cols-1 gap-3">
        {sides.map(({ players }, side) => (
          <div key={side} class="grid grid-cols-1 gap-1">
            <p class="truncate text-muted text-sm">{formatList(players)}</p>
            <input
              type="text"
              aria-label={matchText.teamName(side + 1)}
              placeholder={matchText.team(players)}
              value={typed[side]}
              onInput={({ currentTarget }) => setTyped(typed.with(side, currentTarget.value))}
              class={FIELD}
            />
          </div>
        ))}
        {!names.ok && (
          <p role="alert" class="font-semibold text-danger">
            {matchText.teamNameProblems[names.code]}
          </p>
        )}
        <Button type="submit" tone="accent" size="large" disabled={!names.ok}>
          {t.saveNames}
        </Button>
      </form>
    </Dialog>
  );
}
