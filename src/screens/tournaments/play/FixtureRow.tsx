import type { JSX } from 'preact';
import { Faces } from '../../../components/Faces.tsx';
import { isAnnulledMatch } from '../../../domain/tournaments/endings/annulling.ts';
import {
  type Fixture,
  isBye,
  isLive,
  pointsOf,
  setsWonBy,
} from '../../../domain/tournaments/fixture.ts';
import { formatFor } from '../../../domain/tournaments/view.ts';
import { endingText } from '../../../i18n/endings.ts';
import {
  tournamentText as t,
  tournamentPlayText,
  tournamentTableText,
} from '../../../i18n/tournaments.ts';
import { sideFaces } from '../faces.ts';
import type { ShownProps } from '../scope.ts';
import { joined, resultText, setsShown, sideName } from '../words.ts';

interface FixtureRowProps extends ShownProps {
  fixture: Fixture;
  /** Its stage or its court, whichever the list around it does not say. */
  caption: string;
  /** One figure a side, where there is no room for every set. */
  brief?: boolean;
  onOpen?: (fixture: Fixture) => void;
}

/** What decides a match of several sets: the sets won, or the points in all. */
function inBrief(
  { scope, fixture }: Pick<FixtureRowProps, 'scope' | 'fixture'>,
  sets: number[][],
): number[][] {
  const { result, sides } = fixture;
  if (sets.length < 2 || !result) return sets.slice(-1);
  const count = formatFor(scope.view, fixture).decidedBy === 'sets' ? setsWonBy : pointsOf;
  return [sides.map((_, side) => count(result, side))];
}

/** A match with a line for each side, for lists and brackets. The winner is bold. */
export function FixtureRow({
  scope,
  fixture,
  caption,
  brief,
  onOpen,
}: FixtureRowProps): JSX.Element {
  const { result, sides } = fixture;
  const all = setsShown(scope.view, fixture);
  const sets = brief ? inBrief({ scope, fixture }, all) : all;
  const note = joined(
    result && result.by !== 'play' && result.by !== 'bye' && resultText(result),
    isAnnulledMatch(scope.view.settings, fixture) && endingText.annulledMatch,
    isLive(fixture) && t.live,
    fixture.rematch && tournamentPlayText.rematch,
  );
  const content = (
    <>
      <span class="fixture-caption">
        <span>{isBye(fixture) ? '' : caption}</span> {note && <b>{note}</b>}
      </span>
      {sides.map(({ entrants }, side) => (
        <span
          key={side}
          class="fixture-side"
          data-state={!entrants?.length ? 'empty' : result?.winner === side ? 'won' : undefined}
        >
          {' '}
          <Faces people={sideFaces(scope.club, fixture, side)} />
          <bdi>{sideName(scope, fixture, side)}</bdi>
          {result?.winner === side && <span class="sr-only">({tournamentTableText.won})</span>}
          {sets.map((set, number) => (
            <i key={number}> {set[side]}</i>
          ))}
        </span>
      ))}
    </>
  );
  const look = {
    class: 'fixture',
    'data-due': fixture.due || undefined,
    'data-bye': isBye(fixture) || undefined,
  };
  return onOpen && !isBye(fixture) ? (
    <button type="button" {...look} onClick={() => onOpen(fixture)}>
      {content}
    </button>
  ) : (
    <div {...look}>{content}</div>
  );
}
