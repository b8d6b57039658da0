import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton, LinkButton } from '../../../components/Button.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { Pill } from '../../../components/Pill.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { entrantsIn } from '../../../domain/tournaments/fixture.ts';
import { ratingOf, seedAt } from '../../../domain/tournaments/seeding.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { isInKnockout } from '../../../domain/tournaments/view.ts';
import { formatRating } from '../../../i18n/figures.ts';
import { guestText } from '../../../i18n/guests.ts';
import { nightText } from '../../../i18n/night.ts';
import { punctuation, sheetLinkText } from '../../../i18n/play.ts';
import {
  entrantsText as t,
  tournamentFormText,
  tournamentPlayText,
  tournamentText,
} from '../../../i18n/tournaments.ts';
import { ladderOf } from '../../../store/club/club.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { seedingFor } from '../../../store/tournaments/tournaments.ts';
import { namesOf } from '../../club/match-words.ts';
import { runCommand } from '../confirm.ts';
import { NoShows } from '../desk/NoShows.tsx';
import { entrantFaces } from '../faces.ts';
import type { SectionProps } from '../scope.ts';
import { entrantName, joined } from '../words.ts';
import { AddEntrants, EditEntrant } from './EntrantDialogs.tsx';

export function Entrants({ scope, game }: SectionProps): JSX.Element {
  const { club, view } = scope;
  const [adding, setAdding] = useState(false);
  const [editedId, setEditedId] = useState<string | null>(null);
  const isOrganiser = useIsOrganiser();
  const edited = view.entrants.find(({ id }) => id === editedId);
  const ladder = ladderOf(club, view.game);
  const stillIn =
    view.started &&
    isInKnockout(view) &&
    new Set(view.fixtures.filter(({ result }) => !result).flatMap(entrantsIn));

  const status = (entrant: Entrant): JSX.Element | false => {
    if (entrant === view.champion) return <Pill tone="accent">{tournamentPlayText.champion}</Pill>;
    if (view.settings.format === 'clubNight')
      return entrant.withdrawal !== null && <Pill tone="muted">{nightText.left}</Pill>;
    if (entrant.withdrawal) return <Pill tone="danger">{tournamentText.withdrew}</Pill>;
    if (stillIn && !stillIn.has(entrant)) return <Pill tone="muted">{t.out}</Pill>;
    return entrant.lateOrder > 0 && <Pill tone="muted">{t.late}</Pill>;
  };
  const detail = (entrant: Entrant): string =>
    joined(
      (entrant.name !== null || entrant.players.length > 2) &&
        punctuation.series(namesOf(club, entrant.players)),
      entrant.players.some((id) => club.memberOf.get(id)?.isGuest)
        ? guestText.guest
        : !ladder.withheld && t.elo(formatRating(ratingOf(entrant, ladder, club.settings.start))),
    );

  return (
    <div class="flex flex-col gap-3">
      {isOrganiser && (
        <div class="flex max-w-xl flex-wrap gap-1.5 *:grow">
          {view.status !== 'finished' && (
            <Button tone="accent" onClick={() => setAdding(true)}>
              <Icon name="plus" />
              {view.started ? t.addLate : t.add}
            </Button>
          )}
          {view.status !== 'finished' && (
            <LinkButton to={`/import?tournament=${view.id}`}>{sheetLinkText.fromFile}</LinkButton>
          )}
          {!view.started && view.entrants.length > 1 && (
            <>
              <Button
                disabled={!!ladder.withheld}
                onClick={() =>
                  runCommand(
                    view.id,
                    seedingFor('rating'),
                    undefined,
                    tournamentPlayText.removed.seeds,
                  )
                }
              >
                {t.byRating}
              </Button>
              <Button
                data-once
                onClick={() =>
                  runCommand(
                    view.id,
                    seedingFor('draw'),
                    undefined,
                    tournamentPlayText.removed.seeds,
                  )
                }
              >
                {t.byDraw}
              </Button>
            </>
          )}
        </div>
      )}
      <MissingNotice missing={ladder.withheld} />
      {view.entrants.length === 0 ? (
        <EmptyState icon="plus" title={t.empty} help={t.emptyHelp} />
      ) : (
        <p class="text-muted text-sm">
          {joined(tournamentText.entrants(view.entrants.length), t.seededBy[view.seeding])}
        </p>
      )}
      <ol aria-label={t.list} class="club-list tournament-entrants">
        {view.entrants.map((entrant) => (
          <li key={entrant.id}>
            <button type="button" disabled={!isOrganiser} onClick={() => setEditedId(entrant.id)}>
              <span class="club-place shrink-0">{entrant.seed}</span>{' '}
              <Faces people={entrantFaces(club, entrant)} class="text-lg" />
              <span class="min-w-0 grow">
                <bdi class="font-bold">{entrantName(club, entrant)}</bdi>{' '}
                <span class="block text-muted text-sm">{detail(entrant)}</span>
              </span>{' '}
              {status(entrant)}
            </button>
            {isOrganiser && !view.started && entrant.seed > 1 && (
              <IconButton
                icon="previous"
                class="tournament-up"
                label={tournamentFormText.moveUp(entrantName(club, entrant))}
                onClick={() =>
                  runCommand(view.id, seedAt(entrant.id, entrant.seed - 1), shieldLastTap)
                }
              />
            )}
          </li>
        ))}
      </ol>
      <NoShows scope={scope} />
      {adding && <AddEntrants scope={scope} game={game} onClose={() => setAdding(false)} />}
      {edited && (
        <EditEntrant scope={scope} game={game} entrant={edited} onClose={() => setEditedId(null)} />
      )}
    </div>
  );
}
