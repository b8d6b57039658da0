import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { searchFor } from '../../../domain/club/search.ts';
import { checkIn } from '../../../domain/tournaments/desk/check-in.ts';
import { checkInText as t } from '../../../i18n/desk.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { punctuation } from '../../../i18n/play.ts';
import { entrantsText, tournamentFormText } from '../../../i18n/tournaments.ts';
import { namesOf } from '../../club/match-words.ts';
import { Tick } from '../../club/Tick.tsx';
import { runCommand } from '../confirm.ts';
import { AddEntrants } from '../entrants/EntrantDialogs.tsx';
import { entrantFaces } from '../faces.ts';
import type { SectionProps } from '../scope.ts';
import { entrantName } from '../words.ts';
import { NoShows } from './NoShows.tsx';
import { StartButton } from './StartButton.tsx';

/** A list of this many fits a screen or two, and needs no search. */
const SHORT_LIST = 12;

/** By name, and no row moves when it is ticked here or on another phone. */
export function CheckIn({ scope, game }: SectionProps): JSX.Element {
  const { club, view } = scope;
  const [search, setSearch] = useState('');
  const [hidden, setHidden] = useState<ReadonlySet<string> | null>(null);
  const [isAdding, setAdding] = useState(false);
  const rows = view.entrants
    .map((entrant) => ({
      entrant,
      name: entrantName(club, entrant),
      players: entrant.name === null ? '' : punctuation.series(namesOf(club, entrant.players)),
    }))
    .sort((a, b) => compareNames(a.name, b.name));
  const isWanted = searchFor(search);
  const shown = rows.filter(
    ({ entrant, name, players }) =>
      isWanted(`${name} ${players}`) && (search !== '' || !hidden?.has(entrant.id)),
  );
  const here = view.entrants.filter(({ id }) => view.checkedIn.has(id)).length;
  return (
    <section class="flex flex-col gap-2">
      <div class="flex items-center justify-between gap-2">
        <h2 tabIndex={-1} class="font-bold text-lg">
          {t.title}
        </h2>
        <Button onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {entrantsText.confirmAdd}
        </Button>
      </div>
      {rows.length > SHORT_LIST && (
        <div class="flex max-w-xl flex-col gap-1">
          <TextField
            compact
            kind="search"
            label={tournamentFormText.search}
            value={search}
            onInput={setSearch}
          />
          <Switch
            label={t.onlyMissing}
            checked={hidden !== null}
            onChange={(on) => setHidden(on ? view.checkedIn : null)}
          />
        </div>
      )}
      {rows.length === 0 && (
        <EmptyState icon="plus" title={entrantsText.empty} help={entrantsText.emptyHelp} />
      )}
      {rows.length > 0 && shown.length === 0 && (
        <p class="text-muted">{search ? t.noneFound : t.allHere}</p>
      )}
      <div class="club-here grid-cols-[repeat(auto-fill,minmax(min(100%,16rem),1fr))]!">
        {shown.map(({ entrant, name, players }) => (
          <Tick
            key={entrant.id}
            checked={view.checkedIn.has(entrant.id)}
            onChange={(on) => runCommand(view.id, (current) => checkIn(current, entrant.id, on))}
          >
            <Faces people={entrantFaces(club, entrant).slice(0, 1)} />
            <span class="min-w-0 grow text-left leading-tight">
              <bdi>{name}</bdi>{' '}
              {players && <span class="block font-normal text-muted text-xs">{players}</span>}
            </span>
          </Tick>
        ))}
      </div>
      <NoShows scope={scope} />
      <div class="club-bulk max-w-xl items-center justify-between">
        <p role="status" class="pl-2 font-bold">
          {t.count(here, rows.length)}
        </p>
        <StartButton scope={scope} />
      </div>
      {isAdding && <AddEntrants scope={scope} game={game} onClose={() => setAdding(false)} />}
    </section>
  );
}
