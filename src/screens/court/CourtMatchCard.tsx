import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Faces } from '../../components/Faces.tsx';
import { Icon } from '../../components/Icon.tsx';
import { PinCard } from '../../components/lawn/PinCard.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { Club, People } from '../../domain/club/club.ts';
import type { Outcome } from '../../domain/core/match.ts';
import { matchFormatOf } from '../../domain/core/match-format.ts';
import { scoreDoubt } from '../../domain/core/score-check.ts';
import type { CourtBrief, CourtMatch } from '../../domain/records/sync/courts.ts';
import { needsWinner } from '../../domain/tournaments/fixture.ts';
import type { Lineup } from '../../domain/tournaments/tournament.ts';
import { scorerText, courtText as t } from '../../i18n/courts.ts';
import { tournamentPlayText, tournamentText } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { startOnCourt } from '../../store/courts/court-games.ts';
import { rulesFor } from '../../store/rules.ts';
import { useScoring } from '../../store/sync/scoring.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { entrantFaces } from '../tournaments/faces.ts';
import { ResultForm } from '../tournaments/play/ResultForm.tsx';
import { entrantName, fixtureTitle, joined } from '../tournaments/words.ts';
import { whoIsScoring } from './ScoredElsewhere.tsx';

const lineupOf = ({ setup }: CourtMatch, side: number): Lineup => ({
  name: setup.names?.[side] ?? null,
  players: setup.sides[side] ?? [],
});

export function sideNamesOf(club: People, match: CourtMatch): string[] {
  return match.setup.sides.map((_, side) => entrantName(club, lineupOf(match, side)));
}

export const titleOf = ({ event }: CourtBrief, match: CourtMatch): string =>
  joined(fixtureTitle({ settings: event }, match), match.time);

interface MatchProps {
  club: Club;
  match: CourtMatch;
}

function Live({ club, match }: MatchProps): JSX.Element {
  const other = useScoring(match.live)?.other;
  const scores = club.matches.find(({ id }) => id === match.live)?.scores;
  return (
    <>
      {sideNamesOf(club, match).map((name, side) => (
        <p key={side} class="flex items-center gap-2 font-bold text-xl">
          <Faces people={entrantFaces(club, lineupOf(match, side))} />
          <bdi class="min-w-0 grow">{name}</bdi>{' '}
          <span class="text-3xl tabular-nums">{scores?.[side]}</span>
        </p>
      ))}
      {other && <p role="status">{whoIsScoring(club, other)}</p>}
      <LinkButton to={`/game/${match.live}`} tone="accent" size="large">
        {other ? scorerText.watchOrTakeOver : tournamentPlayText.continueLive}
      </LinkButton>
    </>
  );
}

function ToPlay({ club, match }: MatchProps): JSX.Element {
  const { route } = useLocation();
  const [, run] = useOneAtATime();
  const { game, options } = match.setup;
  const start = async (): Promise<void> => {
    const id = await startOnCourt(match);
    if (id) route(href(`/game/${id}`));
    else showToast(tournamentText.problems.impossible);
  };
  const save = async (outcome: Outcome): Promise<string | null> =>
    (await startOnCourt(match, { type: 'recorded', outcome }))
      ? null
      : tournamentText.problems.impossible;
  return (
    <>
      {!match.due && <p class="text-muted text-sm">{t.notCalled}</p>}
      {match.drawn && (
        <p class="font-semibold text-danger text-sm">{tournamentPlayText.drawnGame}</p>
      )}
      <ResultForm
        names={sideNamesOf(club, match)}
        facesOf={(side) => entrantFaces(club, lineupOf(match, side))}
        format={matchFormatOf(rulesFor(game), options)}
        needsWinner={needsWinner(match)}
        doubtOf={(outcome) => scoreDoubt(rulesFor(game), outcome, options)}
        onSave={save}
        saveTone="plain"
      />
      <Button data-once tone="accent" size="large" onClick={() => run(start)}>
        <Icon name="play" class="size-4" />
        {tournamentPlayText.scoreLive}
      </Button>
    </>
  );
}

/** The match that this court is to play now. */
export function CourtMatchCard({
  court,
  title,
  ...props
}: MatchProps & { court: number; title: string }): JSX.Element {
  return (
    <div data-testid="fixture">
      <PinCard number={court} heading={<h2 class="font-bold text-xl">{title}</h2>}>
        {props.match.live ? <Live {...props} /> : <ToPlay {...props} />}
      </PinCard>
    </div>
  );
}
