import type { JSX } from 'preact';
import { Faces } from '../../components/Faces.tsx';
import { Icon } from '../../components/Icon.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { People } from '../../domain/club/club.ts';
import { type ListedTournament, MOST_PICTURED } from '../../domain/tournaments/shown.ts';
import { tournamentListText as t, tournamentText } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { FormatPicture } from './FormatPicture.tsx';
import { entrantFaces } from './faces.ts';
import { Progress } from './Progress.tsx';
import { tournamentRoute } from './scope.ts';
import { entrantName, joined, subtitleOf } from './words.ts';

const PAGE_SIZE = 24;
const SHAPE = 'flex h-full flex-col gap-1.5 rounded-3xl p-4';

interface CardProps {
  club: People;
  tournament: ListedTournament;
}

/** One that is being played stands on the lawn. */
function TournamentCard({ club, tournament }: CardProps): JSX.Element {
  const { id, settings, status, shelf, entrants, progress, champion, pictured } = tournament;
  const isOn = shelf === 'running';
  const content = (
    <>
      <span class="flex items-start justify-between gap-2">
        <bdi class="font-extrabold text-2xl leading-tight">{settings.name}</bdi>{' '}
        <Pill tone={isOn ? 'accent' : 'muted'}>{tournamentText.statuses[shelf]}</Pill>
      </span>{' '}
      <span class="text-muted text-sm">{subtitleOf(tournament)}</span>{' '}
      <span class="mt-auto flex items-end justify-between gap-2">
        <span class="grid min-w-0 gap-2">
          <Faces
            people={pictured.flatMap((one) => entrantFaces(club, one)).slice(0, MOST_PICTURED)}
          />
          <span class="flex items-center gap-1.5 font-semibold text-sm">
            {champion && <Icon name="trophy" class="size-4 text-accent" />}
            {joined(
              champion && t.wonBy(entrantName(club, champion)),
              tournamentText.entrants(entrants),
              status === 'running' && tournamentText.progress(progress.done, progress.total),
            )}
          </span>
        </span>
        <FormatPicture format={settings.format} />
      </span>
      {isOn && <Progress {...progress} />}
    </>
  );
  return (
    <a href={href(tournamentRoute(id))} class="tournament-card">
      {isOn ? (
        <LawnCard class={SHAPE}>{content}</LawnCard>
      ) : (
        <div class={`${SHAPE} bg-surface`}>{content}</div>
      )}
    </a>
  );
}

interface CardsProps {
  club: People;
  tournaments: readonly ListedTournament[];
  /** The filters in force. */
  selection?: string;
}

export function TournamentCards({ club, tournaments, selection }: CardsProps): JSX.Element {
  return (
    <Paged label={tournamentText.title} items={tournaments} size={PAGE_SIZE} selection={selection}>
      {(page) => (
        <ul
          aria-label={tournamentText.title}
          class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-2"
        >
          {page.map((tournament) => (
            <li key={tournament.id}>
              <TournamentCard club={club} tournament={tournament} />
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
