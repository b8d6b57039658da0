import type { JSX } from 'preact';
import { memberFrom } from '../../domain/club/club.ts';
import { isFinished, type MatchSummary } from '../../domain/club/summary.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import { isClubKind, KIND_NAMES } from '../../domain/records/kinds.ts';
import type { Held } from '../../domain/records/sync/protocol.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { titleOf } from '../../games/registry.ts';
import { formatDate, formatList } from '../../i18n/format.ts';
import { punctuation } from '../../i18n/play.ts';
import { heldText as t } from '../../i18n/sync.ts';
import { scoreLine, standingWord } from '../club/match-words.ts';

interface HeldContentsProps {
  club: ClubWithTournaments;
  held: Held;
}

/** The club's own version of the match, or the result that has its fixture. */
function countingFor(
  club: ClubWithTournaments,
  { id, fixture }: MatchSummary,
): MatchSummary | undefined {
  const isRival = (other: MatchSummary): boolean =>
    other.id !== id &&
    isFinished(other) &&
    other.fixture?.tournament === fixture?.tournament &&
    other.fixture?.id === fixture?.id;
  return (fixture && club.matches.find(isRival)) ?? club.matches.find((own) => own.id === id);
}

function Line({
  label,
  club,
  match,
}: {
  label: string;
  club: ClubWithTournaments;
  match: MatchSummary;
}): JSX.Element {
  const { standing, playedAt, game, fixture } = match;
  const remark =
    standing === 'playing' ? t.inPlay : standing === 'deleted' ? t.deleted : standingWord(standing);
  const event = club.tournaments.get(fixture?.tournament ?? '')?.settings.name;
  return (
    <div class="min-w-0 grow basis-52 rounded-xl bg-page px-3 py-2">
      <dt class="font-semibold text-muted text-sm">{label}</dt>
      <dd class="font-bold">{scoreLine(club, match)}</dd>
      <dd class="text-muted text-sm">
        {[event ?? titleOf(game), formatDate(playedAt), remark].filter(Boolean).join(' · ')}
      </dd>
    </div>
  );
}

/** What a held change would do, beside what counts now. */
export function HeldContents({ club: own, held }: HeldContentsProps): JSX.Element {
  const { matches, names, counts } = held;
  // A guest who came with it is in no club yet.
  const guests = Object.entries(names).map(
    ([id, name]) => [id, memberFrom(newPlayer(id, name, 0, undefined, true))] as const,
  );
  const club = { ...own, memberOf: new Map([...guests, ...own.memberOf]) };
  const unshown = KIND_NAMES.filter(isClubKind).filter(
    (kind) => (counts[kind] ?? 0) > (kind === 'match' ? matches.length : 0),
  );
  const listed = (kind: (typeof unshown)[number]): string =>
    kind === 'player' && guests.length === counts.player
      ? formatList(Object.values(names))
      : String(counts[kind]);
  return (
    <>
      {matches.map((match) => {
        const counting = countingFor(club, match);
        return (
          <dl key={match.id} class="flex flex-wrap gap-2">
            {counting && <Line label={t.countsNow} club={club} match={counting} />}
            <Line label={t.proposed} club={club} match={match} />
          </dl>
        );
      })}
      {unshown.map((kind) => (
        <p key={kind}>{punctuation.labelled(t.kinds[kind], listed(kind))}</p>
      ))}
    </>
  );
}
