import type { ComponentChildren, JSX } from 'preact';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Section } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import type { MissingRecord } from '../../domain/club/missing-records.ts';
import { comparePlayOrder } from '../../domain/core/fold.ts';
import type { Player } from '../../domain/core/player.ts';
import { historyText as t } from '../../i18n/results.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { standingsOf } from '../match/standings.ts';
import { Tally } from './Tally.tsx';

const PAGE_SIZE = 8;

interface DayResultsProps {
  games: readonly MatchDisplay[];
  players: ReadonlyMap<string, Player>;
  /** Buttons that act on all the games. */
  actions: ComponentChildren;
  /** Lost tournaments, without which nobody knows whether all of the games count. */
  missing?: readonly MissingRecord[];
  card: (game: MatchDisplay) => JSX.Element;
}

/** The tally and the games, newest first: the same for one's own session and for a shared one. */
export function DayResults({
  games,
  players,
  actions,
  missing = [],
  card,
}: DayResultsProps): JSX.Element {
  const standings = missing.length > 0 ? [] : standingsOf(games, players);
  return (
    <div class="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div class="flex flex-col gap-4 lg:flex-col-reverse lg:gap-3">
        <div class="flex flex-wrap gap-2 *:grow">{actions}</div>
        <MissingNotice missing={missing} />
        {standings.length > 0 && (
          <Section title={t.tally}>
            <Tally rows={standings} />
          </Section>
        )}
      </div>
      <Section title={t.gamesHeading}>
        <Paged
          label={t.gamesHeading}
          items={games.toSorted((a, b) => comparePlayOrder(b.view, a.view))}
          size={PAGE_SIZE}
        >
          {(page) => <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">{page.map(card)}</div>}
        </Paged>
      </Section>
    </div>
  );
}
