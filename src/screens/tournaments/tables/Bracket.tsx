import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../components/Button.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { useMedia } from '../../../components/use-media.ts';
import { type Bracket, type Fixture, isBye } from '../../../domain/tournaments/fixture.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { FixtureRow } from '../play/FixtureRow.tsx';
import type { ShownProps } from '../scope.ts';
import { joined, numberText, stageName, whereText } from '../words.ts';
import './bracket.css';

/** The rounds of some brackets from left to right, without those that are all byes. */
function columnsOf({ knockout }: ShownTournament, kinds: readonly Bracket[]): Fixture[][] {
  const columns = new Map<string, Fixture[]>();
  for (const fixture of knockout?.fixtures ?? []) {
    const { stage } = fixture;
    if (stage.kind === 'table' || !kinds.includes(stage.kind)) continue;
    const key = `${stage.kind} ${stage.level}`;
    columns.set(key, [...(columns.get(key) ?? []), fixture]);
  }
  const all = [...columns.values()];
  const first = all.findIndex((column) => column.some(({ lateOrder }) => lateOrder < Infinity));
  return first < 0 ? [] : all.slice(first);
}

const MAIN_BRACKET: readonly Bracket[] = ['winners', 'final', 'reset'];

/** The first round that has a match left, but so that the last two rounds are in view. */
export function currentColumn(columns: readonly Fixture[][]): number {
  const open = columns.findIndex((column) => column.some(({ result }) => !result));
  return Math.max(0, Math.min(open < 0 ? Infinity : open, columns.length - 2));
}

interface DrawingProps extends ShownProps {
  columns: readonly Fixture[][];
  onOpen?: (fixture: Fixture) => void;
}

export function Drawing({ scope, columns, onOpen }: DrawingProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div class="bracket" tabIndex={0}>
      {columns.map((column, index) => (
        <div
          key={column[0]?.id}
          data-joins={(columns[index - 1]?.length ?? 0) > column.length || undefined}
        >
          <h3>{column[0] && stageName(scope.view, column[0].stage)}</h3>
          <ol>
            {column.map((fixture) => (
              <li key={fixture.id}>
                <FixtureRow
                  brief
                  scope={scope}
                  fixture={fixture}
                  caption={joined(
                    numberText(scope.view, fixture),
                    !fixture.result && whereText(scope.view, fixture),
                  )}
                  onOpen={isBye(fixture) ? undefined : onOpen}
                />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

/** A round of more matches than this is too tall to start from once it is over. */
const TALL = 8;

/** Earlier rounds can be put away, which draws the later ones together on a small screen. */
function Steered({ title, ...props }: DrawingProps & { title: string }): JSX.Element | null {
  const { columns } = props;
  const wide = useMedia('(min-width: 48rem)');
  const [chosen, setChosen] = useState<number | null>(null);
  if (columns.length === 0) return null;
  const compact = columns.findIndex(({ length }) => length <= TALL);
  const last = Math.max(0, columns.length - 2);
  const first = Math.min(chosen ?? Math.min(currentColumn(columns), wide ? compact : last), last);
  return (
    <section class="min-w-0">
      <div class="flex min-h-11 items-center gap-1">
        <h2 class="grow font-bold text-lg">{title}</h2>
        {last > 0 && (
          <>
            <IconButton
              tone="plain"
              icon="previous"
              label={t.earlier}
              disabled={first === 0}
              onClick={() => setChosen(first - 1)}
            />
            <IconButton
              tone="plain"
              icon="next"
              label={t.later}
              disabled={first === last}
              onClick={() => setChosen(first + 1)}
            />
          </>
        )}
      </div>
      <Drawing key={first} {...props} columns={columns.slice(first)} />
    </section>
  );
}

/** Each part of a tournament's knockout, with its heading. */
export function bracketsOf(view: ShownTournament): { title: string; columns: Fixture[][] }[] {
  const double = view.settings.format === 'doubleElimination';
  return [
    { title: tournamentText.stages.playIn, columns: columnsOf(view, ['playIn']) },
    {
      title: double ? t.brackets.winners : t.brackets.single,
      columns: columnsOf(view, MAIN_BRACKET),
    },
    { title: t.brackets.losers, columns: columnsOf(view, ['losers']) },
    { title: t.brackets.third, columns: columnsOf(view, ['third']) },
  ].filter(({ columns }) => columns.length > 0);
}

export function Brackets({ scope, onOpen }: Omit<DrawingProps, 'columns'>): JSX.Element {
  if (!scope.view.knockout)
    return <EmptyState icon="trophy" title={t.noRounds} help={t.noRoundsHelp} />;
  return (
    <>
      {bracketsOf(scope.view).map((bracket) => (
        <Steered key={bracket.title} scope={scope} onOpen={onOpen} {...bracket} />
      ))}
    </>
  );
}
