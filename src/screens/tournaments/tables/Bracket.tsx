import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../components/Button.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { useMedia } from '../../../components/use-media.ts';
import { type Fixture, isBye } from '../../../domain/tournaments/fixture.ts';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { FixtureRow } from '../play/FixtureRow.tsx';
import type { ShownProps } from '../scope.ts';
import { joined, numberText, roundName, whereText } from '../words.ts';
import { bracketsOf, type Columns, currentColumn } from './bracket-parts.ts';
import './bracket.css';

interface DrawingProps extends ShownProps {
  columns: Columns;
  onOpen?: (fixture: Fixture) => void;
}

export function Drawing({ scope, columns, onOpen }: DrawingProps): JSX.Element {
  const { view } = scope;
  // Both sides of a match for places play on, so there is no tree, and each match has its own name.
  const kind = columns.flat()[0]?.stage.kind;
  const isTree = kind !== 'places';
  const isNamedByTitle =
    kind === 'third' || kind === 'playIn' || (kind === 'final' && view.settings.format === 'heats');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div class="bracket" data-tree={isTree || undefined} tabIndex={0}>
      {columns.map((column, index) => (
        <div
          key={column[0]?.id ?? index}
          data-joins={(isTree && (columns[index - 1]?.length ?? 0) > column.length) || undefined}
        >
          {isTree && !isNamedByTitle && <h3>{column[0] && roundName(view, column[0].stage)}</h3>}
          <ol>
            {column.map((fixture) => (
              <li key={fixture.id}>
                <FixtureRow
                  brief
                  scope={scope}
                  fixture={fixture}
                  caption={joined(
                    !isTree && roundName(view, fixture.stage),
                    numberText(view, fixture),
                    !fixture.result && whereText(view, fixture),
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
