import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useUndo } from '../../../components/UndoLine.tsx';
import { useLoaded } from '../../../components/use-loaded.ts';
import { LIMITS } from '../../../domain/core/limits.ts';
import { seatInTeams, type Team } from '../../../domain/core/teams.ts';
import { titleOf } from '../../../games/registry.ts';
import { setupText as t } from '../../../i18n/play.ts';
import type { LobbyDraft } from '../../../storage/device/draft.ts';
import { changeDraft, draftStore } from '../../../store/play/draft.ts';
import { useApp, useStore } from '../../../store/use-store.ts';
import { RulesRow } from '../RulesRow.tsx';
import { adoptAddress, gameOf, loadSetup } from './load.ts';
import { idsOf, lineupProblem, sidesOf } from './plan.ts';
import { SetupDialog, type SetupEdit } from './SetupDialog.tsx';
import { Teams } from './Teams.tsx';
import './lineup.css';

interface SetupProps {
  open: boolean;
  onToggle: (open: boolean) => void;
  onGame: (game: { id: string; fewest: number }) => void;
}

export function Setup({ open, onToggle, onGame }: SetupProps): JSX.Element {
  const { url } = useLocation();
  const roster = useApp(({ index }) => index.roster);
  const draft = useStore(draftStore, (state) => state);
  const game = gameOf(draft);
  const loaded = useLoaded(async () => {
    await adoptAddress();
    return { game, setup: await loadSetup(game) };
  }, [game, url]);
  const fewest = loaded?.setup.seating?.fewest ?? LIMITS.minSides;
  useLayoutEffect(() => onGame({ id: game, fewest }), [game, fewest]);
  const undo = useUndo();
  const [resumed, setResumed] = useState<SetupEdit | null>(null);
  const onOpen = (): void => onToggle(true);
  if (loaded?.game !== game) return <RulesRow summary="" onOpen={onOpen} />;

  const { setup } = loaded;
  const choices = setup.read(draft.choices);
  const sides = sidesOf(draft, setup, roster);
  const rated = draft.rated ?? setup.isRatedByDefault(choices, sides);
  const teams = draft.teams && !setup.seating ? seatInTeams(idsOf(roster), draft.teams) : null;
  const hasLineup = sides.length > 0 && Boolean(teams ?? setup.seating);
  const summary = [
    titleOf(game),
    setup.summary(choices, sides),
    teams && t.teamsCounted(Math.max(sides.length, LIMITS.minSides)),
    !rated && t.unrated,
  ];

  const close = (): void => {
    undo.withdraw();
    setResumed(null);
    onToggle(false);
  };
  const apply = (next: LobbyDraft): void => {
    close();
    changeDraft(next);
    const losesChoices = gameOf(next) !== game && draft.choices !== null;
    if (losesChoices || (teams && !next.teams)) undo.offer(t.replaced, () => changeDraft(draft));
  };
  const cancel = (discarded: SetupEdit | null): void => {
    close();
    if (!discarded) return;
    undo.offer(t.discarded, () => {
      setResumed(discarded);
      onToggle(true);
    });
  };
  const changeTeams = (next: Team[]): void => {
    undo.withdraw();
    changeDraft({ teams: next });
  };
  const dealAgain = (next: Team[]): void => {
    changeDraft({ teams: next });
    undo.offer(t.dealtAgain, () => changeDraft({ teams: draft.teams }));
  };
  return (
    <>
      {setup.seating && <p class="text-muted text-sm">{setup.seating.help}</p>}
      {teams && (
        <Teams
          roster={roster}
          teams={teams}
          game={game}
          apart={setup.keptApart?.(choices) ?? []}
          problem={roster.length > 1 ? lineupProblem(draft, setup, roster) : null}
          onChange={changeTeams}
          onDeal={dealAgain}
        />
      )}
      {undo.line}
      <div class={hasLineup ? 'lineup' : 'flex flex-col'}>
        {hasLineup && (
          <p
            data-testid="lineup"
            class="line-clamp-2 text-center font-bold leading-tight lg:line-clamp-none"
          >
            {sides.map(({ name }) => name).join(t.against)}
          </p>
        )}
        <RulesRow summary={summary.filter(Boolean).join(' · ')} onOpen={onOpen} />
      </div>
      {open && (
        <SetupDialog
          roster={roster}
          from={resumed ?? { draft, setup }}
          onDone={apply}
          onCancel={cancel}
        />
      )}
    </>
  );
}
