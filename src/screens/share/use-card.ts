import { useMemo } from 'preact/hooks';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Player } from '../../domain/core/player.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import { now } from '../../store/clock-and-ids.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { drawResultCard } from './result-card.ts';
import { type ShareSummary, summarise } from './summary.ts';

async function readMilestones(games: readonly MatchDisplay[]): Promise<string[]> {
  await afterPaint();
  return (await import('./milestones.ts')).milestoneLines(games);
}

/**
 * What the card says, and its picture. Milestones need the whole club, so they are looked for only
 * once the picture can be sent, and it is drawn again if there are any.
 */
export function useCard(
  games: readonly MatchDisplay[],
  players: ReadonlyMap<string, Player>,
  /** Changes when the games do. */
  content: string,
  isWanted: boolean,
): { summary: ShareSummary; card: File | null | undefined } {
  const draw = (summary: ShareSummary): Promise<File | null> =>
    drawResultCard(summary).catch(() => null);
  const plain = useMemo(() => summarise(games, players, now()), [content]);
  const card = useLoaded(() => (isWanted ? draw(plain) : undefined), [plain]);
  const fuller = useLoaded(async () => {
    const lines = card === undefined ? [] : await readMilestones(games).catch(() => []);
    if (lines.length === 0) return undefined;
    const summary = { ...plain, highlights: [...lines, ...plain.highlights] };
    return { plain, summary, card: (await draw(summary)) ?? card };
  }, [card]);
  return fuller?.plain === plain ? fuller : { summary: plain, card };
}
