import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useLoaded } from '../../../components/use-loaded.ts';
import { LIMITS } from '../../../core/limits.ts';
import { seatInTeams } from '../../../core/teams.ts';
import { titleOf } from '../../../games/registry.ts';
import { setupText as t } from '../../../i18n/setup.ts';
import { changeDraft, draftStore } from '../../../store/draft.ts';
import { useApp, useStore } from '../../../store/use-store.ts';
import { RulesRow } from '../RulesRow.tsx';
import { adoptAddress, gameOf, loadSetup } from './load.ts';
import { lineupProblem, sidesOf } from './plan.ts';
import { SetupDialog } from './SetupDialog.tsx';
import { Teams } from './Teams.tsx';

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
  const onOpen = (): void => onToggle(true);
  if (loaded?.game !== game) return <RulesRow summary="" onOpen={onOpen} />;

  const { setup } = loaded;
  const choices = setup.read(draft.choices);
  const sides = sidesOf(draft, setup, roster);
  const rated = draft.rated ?? setup.isRatedByDefault(choices, sides);
  const summary = [titleOf(game), setup.summary(choices, sides), !rated && t.unrated];
  return (
    <>
      {setup.seating && (
        <div>
          <p class="font-bold">{sides.map(({ name }) => name).join(t.against)}</p>
          <p class="text-muted text-sm">{setup.seating.help}</p>
        </div>
      )}
      {draft.teams && !setup.seating && (
        <Teams
          roster={roster}
          teams={seatInTeams(roster, draft.teams)}
          problem={roster.length > 1 ? lineupProblem(draft, setup, roster) : null}
          onChange={(teams) => changeDraft({ teams })}
        />
      )}
      <RulesRow summary={summary.filter(Boolean).join(' · ')} onOpen={onOpen} />
      {open && <SetupDialog roster={roster} loaded={loaded} onClose={() => onToggle(false)} />}
    </>
  );
}
