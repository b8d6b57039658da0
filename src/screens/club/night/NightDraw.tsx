import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Section } from '../../../components/Page.tsx';
import { FormError } from '../../../components/TextField.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { useLoaded } from '../../../components/use-loaded.ts';
import { remainingSides, stillActive } from '../../../domain/club/night.ts';
import { labelOf } from '../../../domain/core/names.ts';
import type { GameSetup } from '../../../games/game-setup.ts';
import { nightText as t } from '../../../i18n/club.ts';
import { formatList } from '../../../i18n/format.ts';
import { href } from '../../../platform/paths.ts';
import { type NightDrawState, noteStarted } from '../../../store/club/night.ts';
import { changeDraft, draftStore } from '../../../store/play/draft.ts';
import { startMatchFor } from '../../../store/play/play.ts';
import { useStore } from '../../../store/use-store.ts';
import { loadSetup } from '../../lobby/setup/load.ts';
import { Question } from '../../lobby/setup/Question.tsx';
import type { ScopeProps } from '../scope.ts';
import { Lineup } from './Lineup.tsx';
import { planFor } from './plan.ts';

interface TableProps extends ScopeProps {
  setup: GameSetup;
  position: number;
  drawn: string[][];
}

/** A game of the draw that has not been started. */
function WaitingTable({ scope, setup, position, drawn }: TableProps): JSX.Element {
  const { route } = useLocation();
  const starting = useRef(false);
  const [asking, setAsking] = useState(false);
  const draft = useStore(draftStore, (state) => state);
  const { sides, playable } = remainingSides(scope.club, drawn, scope.part.shape);
  const ids = sides.map((members) => members.map(({ id }) => id));
  const { summary, question } = planFor(scope.game, setup, draft, sides);
  const title = t.game(position + 1);

  const start = async (): Promise<void> => {
    const plan = planFor(scope.game, setup, draftStore.getState(), sides);
    setAsking(plan.question !== null);
    if (plan.question || starting.current) return;
    starting.current = true;
    try {
      const match = await startMatchFor(plan.match);
      noteStarted(position, ids, match);
      route(href(`/game/${match}`));
    } catch {
      showToast(t.startFailed);
      starting.current = false;
    }
  };
  const answer = (choices: unknown): void => {
    changeDraft({ choices });
    void start();
  };

  return (
    <>
      <Lineup scope={scope} position={position} sides={ids} match={null}>
        {playable ? (
          <>
            <p class="wrap-anywhere text-muted text-sm">{summary}</p>
            <Button tone="accent" onClick={start}>
              {t.start(position + 1)}
            </Button>
          </>
        ) : (
          <FormError text={t.tooFewLeft} />
        )}
      </Lineup>
      {asking && question && (
        <Dialog
          title={title}
          onClose={() => setAsking(false)}
          footer={<Question question={question} onAnswer={answer} />}
        />
      )}
    </>
  );
}

export function NightDraw({
  scope,
  draw,
}: ScopeProps & { draw: NightDrawState }): JSX.Element | null {
  const { club, game } = scope;
  const loaded = useLoaded(async () => ({ game, setup: await loadSetup(game) }), [game]);
  // The demo club may have been removed since the draw.
  const isGone = draw.tables.every(({ sides }) =>
    sides.flat().every((id) => !club.memberOf.has(id)),
  );
  if (isGone || loaded?.game !== game) return null;
  const resting = stillActive(club, draw.resting);

  return (
    <Section title={t.tonight}>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {draw.tables.map(({ sides, match }, position) => (
          <article key={position}>
            {match ? (
              <Lineup scope={scope} position={position} sides={sides} match={match}>
                <LinkButton to={`/game/${match}`}>{t.open(position + 1)}</LinkButton>
              </Lineup>
            ) : (
              <WaitingTable scope={scope} setup={loaded.setup} position={position} drawn={sides} />
            )}
          </article>
        ))}
      </div>
      {resting.length > 0 && (
        <p class="text-muted">{t.resting(formatList(resting.map(labelOf)))}</p>
      )}
    </Section>
  );
}
