import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useHeaderActions } from '../../components/header-action.ts';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { CARD, EmptyState, Section, useTitle } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Club } from '../../domain/club/club.ts';
import { exists } from '../../domain/club/summary.ts';
import type { CourtBrief } from '../../domain/records/sync/courts.ts';
import { courtText as t } from '../../i18n/courts.ts';
import { timetableText } from '../../i18n/desk.ts';
import { matchText, punctuation } from '../../i18n/play.ts';
import { heldText, syncText } from '../../i18n/sync.ts';
import { href } from '../../platform/paths.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { useClub } from '../../store/club/club.ts';
import { type KeptCard, openCard } from '../../store/courts/card.ts';
import { matchesLeft } from '../../store/courts/court-games.ts';
import { sendForOtherCards } from '../../store/courts/other-cards.ts';
import { loadRules } from '../../store/rules.ts';
import { scoreLine } from '../club/match-words.ts';
import { problemWords, useSync } from '../space/use-sync.ts';
import { joined, versus } from '../tournaments/words.ts';
import { CourtMatchCard, sideNamesOf, titleOf } from './CourtMatchCard.tsx';
import { placeOnCard } from './place-name.ts';
import { ScanPage } from './ScanPage.tsx';
import '../tournaments/tournaments.css';

const SHOWN = { next: 2, games: 5 };

interface CourtProps {
  club: Club;
  brief: CourtBrief;
}

function Problems(): JSX.Element {
  const { problem, held, unsent } = useSync();
  const reasons = [...new Set(held.map(({ reason }) => reason))];
  return (
    <>
      {problem === 'INVALID_TOKEN' && <Notice urgent text={t.refusals.unknown} />}
      {problem && problem !== 'INVALID_TOKEN' && <Notice text={problemWords(problem)} />}
      {problem && unsent > 0 && <p class="text-muted text-sm">{t.handOverHelp}</p>}
      {reasons.map((reason) => (
        <Notice key={reason} urgent text={punctuation.labelled(t.held, heldText.reasons[reason])} />
      ))}
    </>
  );
}

function Matches({ club, brief, court }: CourtProps & { court: number }): JSX.Element {
  const [match, ...later] = matchesLeft(brief, club.matches);
  if (brief.refusal)
    return <EmptyState icon="lock" title={t.closed} help={t.refusals[brief.refusal]} />;
  const help = brief.isCalling ? timetableText.waitForCall : t.noMatchHelp;
  if (!match) return <EmptyState icon="clock" title={t.noMatch} help={help} />;
  // Half-typed scores must not pass to the next match.
  const key = JSON.stringify([match.setup.fixture, match.setup.sides]);
  return (
    <>
      <CourtMatchCard
        key={key}
        club={club}
        match={match}
        court={court}
        title={titleOf(brief, match)}
      />
      {later.length > 0 && (
        <Section title={t.upNext}>
          {later.slice(0, SHOWN.next).map((one) => (
            <p key={one.setup.fixture?.id} class={`${CARD} leading-tight`}>
              <b class="block">{versus(sideNamesOf(club, one))}</b>{' '}
              <span class="text-muted text-sm">{titleOf(brief, one)}</span>
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

/** The way to a correction, and to the link that hands a game over. */
function Games({ club, brief }: CourtProps): JSX.Element | null {
  const current = matchesLeft(brief, club.matches)[0]?.live;
  const games = club.matches.filter((game) => exists(game) && game.id !== current);
  if (games.length === 0) return null;
  return (
    <Section title={t.games}>
      {games
        .slice(-SHOWN.games)
        .reverse()
        .map((game) => (
          <a
            key={game.id}
            href={href(`/game/${game.id}`)}
            class={`${CARD} flex items-center gap-2`}
          >
            <span class="min-w-0 grow font-semibold">
              {joined(
                scoreLine(club, game),
                game.standing === 'playing' && heldText.inPlay,
                (game.fixture?.isVoid || brief.voided.includes(game.id)) && matchText.voidMatch,
              )}
            </span>
            <Icon name="next" />
          </a>
        ))}
    </Section>
  );
}

function Court({ card: { court } }: { card: KeptCard }): JSX.Element {
  const { court: brief } = useSync();
  const club = useClub();
  const hasRules = useLoaded(() => loadRules().then(() => true), []);
  const place = placeOnCard(court, brief);
  useTitle(place);
  useEffect(keepAwake, []);
  useEffect(() => {
    // A second scan brings the token again.
    if (location.hash) history.replaceState(null, '', location.pathname);
    void sendForOtherCards();
    addEventListener('online', sendForOtherCards);
    return () => removeEventListener('online', sendForOtherCards);
  }, []);
  return (
    <div class="mx-auto flex w-full max-w-xl flex-col gap-3 px-3 pt-2 pb-8">
      <div>
        <h1 tabIndex={-1} class="font-bold text-2xl leading-tight sm:text-3xl">
          {place}
        </h1>
        <bdi class="text-muted">{brief?.event.name ?? syncText.catchingUp}</bdi>
      </div>
      <Problems />
      {club && brief && hasRules && (
        <>
          <Matches club={club} brief={brief} court={court} />
          <Games club={club} brief={brief} />
        </>
      )}
    </div>
  );
}

/** Every address of a card's space, but those of a game. */
export function CourtPage(): JSX.Element {
  // A court starts no game of its own choosing.
  useHeaderActions(() => <span />, []);
  return openCard ? <Court card={openCard} /> : <ScanPage />;
}
