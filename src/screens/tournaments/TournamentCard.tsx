import type { JSX } from 'preact';
import { Faces } from '../../components/Faces.tsx';
import { Icon } from '../../components/Icon.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Pill } from '../../components/Pill.tsx';
import { progressOf } from '../../domain/tournaments/analytics.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { tournamentListText as t, tournamentText } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { FormatPicture } from './FormatPicture.tsx';
import { entrantFaces } from './faces.ts';
import { Progress } from './Progress.tsx';
import { type ScopeProps, tournamentRoute } from './scope.ts';
import { entrantName, joined, subtitleOf } from './words.ts';

const MOST_FACES = 6;
const SHAPE = 'flex h-full flex-col gap-1.5 rounded-3xl p-4';

export function shelfOf({
  deleted,
  archived,
  status,
}: TournamentView): keyof typeof tournamentText.statuses {
  return deleted ? 'deleted' : archived ? 'archived' : status;
}

/** One that is being played stands on the lawn. */
export function TournamentCard({ scope: { club, view } }: ScopeProps): JSX.Element {
  const progress = progressOf(view);
  const shelf = shelfOf(view);
  const isOn = shelf === 'running';
  const shown = view.champion ? [view.champion] : view.entrants.slice(0, MOST_FACES);
  const content = (
    <>
      <span class="flex items-start justify-between gap-2">
        <bdi class="font-extrabold text-2xl leading-tight">{view.settings.name}</bdi>{' '}
        <Pill tone={isOn ? 'accent' : 'muted'}>{tournamentText.statuses[shelf]}</Pill>
      </span>{' '}
      <span class="text-muted text-sm">{subtitleOf(view)}</span>{' '}
      <span class="mt-auto flex items-end justify-between gap-2">
        <span class="grid min-w-0 gap-2">
          <Faces people={shown.flatMap((one) => entrantFaces(club, one)).slice(0, MOST_FACES)} />
          <span class="flex items-center gap-1.5 font-semibold text-sm">
            {view.champion && <Icon name="trophy" class="size-4 text-accent" />}
            {joined(
              view.champion && t.wonBy(entrantName(club, view.champion)),
              tournamentText.entrants(view.entrants.length),
              view.status === 'running' && tournamentText.progress(progress.done, progress.total),
            )}
          </span>
        </span>
        <FormatPicture format={view.settings.format} />
      </span>
      {isOn && <Progress {...progress} />}
    </>
  );
  return (
    <a href={href(tournamentRoute(view.id))} class="tournament-card">
      {isOn ? (
        <LawnCard class={SHAPE}>{content}</LawnCard>
      ) : (
        <div class={`${SHAPE} bg-surface`}>{content}</div>
      )}
    </a>
  );
}
