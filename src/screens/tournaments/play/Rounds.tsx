import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EmptyState } from '../../../components/Page.tsx';
import { SelectRow } from '../../../components/SelectRow.tsx';
import {
  entrantsIn,
  type Fixture,
  isBye,
  isSideBracket,
} from '../../../domain/tournaments/fixture.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import type { Round } from '../../../domain/tournaments/schedule.ts';
import { activeEntrants } from '../../../domain/tournaments/state.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { href } from '../../../platform/paths.ts';
import { CalendarButton } from '../league/CalendarButton.tsx';
import { RoundDate } from '../league/RoundDate.tsx';
import { dayText } from '../league/words.ts';
import type { ShownProps } from '../scope.ts';
import {
  entrantName,
  fixtureTitle,
  joined,
  numberText,
  playedText,
  stageName,
  whereText,
} from '../words.ts';
import { FixtureRow } from './FixtureRow.tsx';

interface RoundProps extends ShownProps {
  round: Round;
  onOpen?: (fixture: Fixture) => void;
}

/** Who has no match in a round, so that nobody seems to have been forgotten. */
export function Idle({ scope: { club, view }, round }: RoundProps): JSX.Element | null {
  const named = (entrants: readonly Entrant[]): string[] =>
    entrants.map((one) => entrantName(club, one));
  // Byes among the losers only pass somebody on, often to a match that is due at once.
  const byes = round.fixtures
    .filter(
      (one) => isBye(one) && one.result && one.stage.kind !== 'losers' && !isSideBracket(one.stage),
    )
    .flatMap(entrantsIn);
  const present = new Set(round.fixtures.flatMap(entrantsIn));
  const inTables = round.fixtures.every(({ stage }) => stage.kind === 'table');
  // Those who are at a club night now were not always there for an earlier round.
  const isPast = view.settings.format === 'clubNight' && round !== view.rounds.at(-1);
  const rested = view.pairings?.find((one) => one.round === round.number)?.resting ?? [];
  const there = isPast
    ? view.entrants.filter(({ id }) => rested.includes(id))
    : activeEntrants(view);
  const absent = inTables ? there.filter((entrant) => !present.has(entrant)) : [];
  const text = joined(
    byes.length > 0 && t.byeFor(named(byes)),
    absent.length > 0 && t.sittingOut(named(absent)),
  );
  return text ? <p class="text-muted text-sm">{text}</p> : null;
}

export function RoundMatches({ scope, round, onOpen }: RoundProps): JSX.Element {
  return (
    <>
      <div class="fixture-list">
        {round.fixtures
          .filter((fixture) => !isBye(fixture))
          .map((fixture) => (
            <FixtureRow
              key={fixture.id}
              scope={scope}
              fixture={fixture}
              caption={joined(
                whereText(scope.view, fixture),
                stageName(scope.view, fixture.stage),
                numberText(scope.view, fixture),
              )}
              onOpen={onOpen}
            />
          ))}
      </div>
      <Idle scope={scope} round={round} />
    </>
  );
}

/** Its matches are drawn only while it is open, since a round robin can have thirty thousand. */
function FoldedRound({
  openAtFirst,
  ...props
}: RoundProps & { openAtFirst: boolean }): JSX.Element {
  const [open, setOpen] = useState(openAtFirst);
  const matches = props.round.fixtures.filter((fixture) => !isBye(fixture));
  return (
    <details
      class="tournament-fold"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {joined(
          tournamentText.round(props.round.number),
          dayText(props.scope.view, props.round.number),
        )}{' '}
        <small>
          {tournamentText.progress(matches.filter(({ result }) => result).length, matches.length)}
        </small>
      </summary>
      {open && <RoundMatches {...props} />}
      {open && props.onOpen && <RoundDate view={props.scope.view} round={props.round.number} />}
    </details>
  );
}

function Voided({ scope: { club, view } }: ShownProps): JSX.Element {
  return (
    <details class="tournament-fold">
      <summary>{t.voided(view.voided.length)}</summary>
      <p class="text-muted text-sm">{t.voidedHelp}</p>
      <ul class="club-list">
        {view.voided.map((match) => (
          <li key={match.id}>
            <a href={href(`/${match.finished ? 'replay' : 'game'}/${match.id}`)}>
              {playedText(club, match)}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Up to this many matches, every round starts open. */
const SHORT_SCHEDULE = 40;

export function Rounds({ scope, onOpen }: Omit<RoundProps, 'round'>): JSX.Element {
  const { club, view } = scope;
  const [only, setOnly] = useState('');
  if (view.rounds.length === 0)
    return <EmptyState icon="clock" title={t.noRounds} help={t.noRoundsHelp} />;

  const entrants = view.entrants
    .map((entrant) => ({ value: entrant.id, label: entrantName(club, entrant) }))
    .sort((a, b) => compareNames(a.label, b.label));
  const current =
    view.rounds.find(({ fixtures }) => fixtures.some(({ result }) => !result)) ??
    view.rounds.at(-1);
  const isShort = view.fixtures.length <= SHORT_SCHEDULE;
  const isTheirs = (fixture: Fixture): boolean => entrantsIn(fixture).some(({ id }) => id === only);
  return (
    <>
      <div class="max-w-md">
        <SelectRow
          label={t.showFor}
          items={[{ value: '', label: t.everybody }, ...entrants]}
          value={only}
          onPick={setOnly}
        />
      </div>
      {isLeague(view.settings) && <CalendarButton scope={scope} entrant={only} />}
      {only ? (
        <div class="fixture-list">
          {view.rounds
            .flatMap(({ fixtures }) => fixtures.filter(isTheirs))
            .map((fixture) => (
              <FixtureRow
                key={fixture.id}
                scope={scope}
                fixture={fixture}
                caption={joined(
                  fixtureTitle(view, fixture),
                  dayText(view, fixture.round, fixture.time),
                  whereText(scope.view, fixture),
                )}
                onOpen={onOpen}
              />
            ))}
        </div>
      ) : (
        <div class={isShort ? 'tournament-rounds' : undefined}>
          {view.rounds
            .filter(({ fixtures }) => !fixtures.every(isBye))
            .map((round) => (
              <FoldedRound
                key={round.number}
                scope={scope}
                round={round}
                openAtFirst={round === current || isShort}
                onOpen={onOpen}
              />
            ))}
          {view.voided.length > 0 && <Voided scope={scope} />}
        </div>
      )}
    </>
  );
}
