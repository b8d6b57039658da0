import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton, LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Section } from '../../components/Page.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { comparePlayOrder } from '../../core/fold.ts';
import { historyText as t } from '../../i18n/history.ts';
import { logChange } from '../../store/play.ts';
import { useApp } from '../../store/use-store.ts';
import { AbsenceNotice } from '../match/AbsentMatch.tsx';
import { useStored } from '../match/shown.ts';
import { standingsOf } from '../match/standings.ts';
import { ResultSummary } from './ResultSummary.tsx';
import { Tally } from './Tally.tsx';

function JustDeleted({ onUndo }: { onUndo: () => void }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  // The row is shorter than the card was, and focusing it also brings it into view.
  useLayoutEffect(() => row.current?.querySelector('button')?.focus(), []);
  return (
    <div ref={row}>
      <Notice text={t.deleted}>
        <Button onClick={onUndo}>{t.undo}</Button>
      </Notice>
    </div>
  );
}

interface SessionGamesProps {
  ids: readonly string[];
  empty: JSX.Element;
  /** Buttons that act on the whole session. */
  children?: ComponentChildren;
}

export function SessionGames({ ids, empty, children }: SessionGamesProps): JSX.Element | null {
  const { shown, absences } = useStored(ids);
  const players = useApp((state) => state.players);
  // A game deleted here leaves its Undo in its place for as long as the screen is open.
  const [deletedHere, setDeletedHere] = useState<string[]>([]);
  if (!shown) return null;

  const games = shown
    .filter(({ view }) => !view.contested && view.status !== 'playing')
    .filter(({ view }) => !view.deleted || deletedHere.includes(view.id))
    .sort((a, b) => comparePlayOrder(b.view, a.view));
  const standings = standingsOf(games, players);
  const setDeleted = (id: string, deleted: boolean): void => {
    setDeletedHere([...deletedHere, id]);
    logChange(id, { type: deleted ? 'deleted' : 'restored' });
    shieldLastTap();
  };

  return (
    <>
      <AbsenceNotice absences={absences} />
      {games.length === 0 ? (
        empty
      ) : (
        <div class="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
          <Section title={t.tally}>
            {standings.length > 0 && <Tally rows={standings} />}
            <div class="flex flex-wrap gap-2 *:grow">{children}</div>
          </Section>
          <Section title={t.gamesHeading}>
            <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
              {games.map((game) => {
                const { id, deleted } = game.view;
                return deleted ? (
                  <JustDeleted key={id} onUndo={() => setDeleted(id, false)} />
                ) : (
                  <ResultSummary key={id} shown={game}>
                    <LinkButton to={`/game/${id}`} class="grow">
                      {t.open}
                    </LinkButton>
                    <IconButton
                      icon="trash"
                      label={t.delete}
                      onClick={() => setDeleted(id, true)}
                    />
                  </ResultSummary>
                );
              })}
            </div>
          </Section>
        </div>
      )}
    </>
  );
}
