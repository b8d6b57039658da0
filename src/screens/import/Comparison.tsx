import type { JSX } from 'preact';
import { withScore } from '../../components/with-score.ts';
import type { Club } from '../../domain/club/club.ts';
import type { MatchSummary } from '../../domain/club/summary.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { PlannedRow, RowComparison } from '../../domain/formats/sheets/import/row.ts';
import type { Occasion } from '../../domain/records/import-log.ts';
import { clubText } from '../../i18n/club.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { formatTime } from '../../i18n/format.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { namesOf } from '../club/match-words.ts';

type ShownResult = Omit<RowComparison['said'], 'names'> & {
  names: string[][];
  occasion?: Occasion;
};

function partsOf({
  names,
  outcome,
  playedAt,
  rated,
  forfeited,
  isVoid,
  occasion,
}: ShownResult): string[] {
  const { scores, places, sets = [] } = outcome;
  const sides = names.map((players, side) => {
    const bySet = sets.length > 1 ? ` (${sets.map((set) => set[side]).join(' | ')})` : '';
    const isAhead = scores.length > 0 && scores.every((score) => score <= (scores[side] ?? 0));
    const mark = places[side] === 1 && !isAhead ? ' ★' : '';
    return `${withScore(clubText.side(players), scores[side])}${bySet}${mark}`;
  });
  return [
    formatShortDate(playedAt),
    occasion?.time === undefined ? '' : formatTime(playedAt),
    occasion?.event ?? '',
    occasion?.round ? t.round(occasion.round) : '',
    occasion?.table ? t.table(occasion.table) : '',
    ...sides,
    forfeited ? clubText.standings.forfeited : rated ? '' : clubText.standings.unrated,
    isVoid ? clubText.standings.void : '',
  ].filter(Boolean);
}

function asStored(club: Club, match: MatchSummary, occasion: Occasion | undefined): ShownResult {
  const { sides, playedAt, standing } = match;
  const names = sides.map((ids) => namesOf(club, ids));
  const marks = {
    rated: standing !== 'unrated',
    forfeited: standing === 'forfeited',
    isVoid: standing === 'void',
  };
  return { names, outcome: match, playedAt, occasion, ...marks };
}

const MOST_CELLS = 20;

function cellsOf(row: PlannedRow): string[] {
  const cells = [row, ...row.parts].flatMap(({ source }) => source.cells);
  const filled = cells.flatMap((cell) => cell.trim() || []);
  return filled.length > MOST_CELLS ? [...filled.slice(0, MOST_CELLS), '…'] : filled;
}

function Line(props: { label: string; parts: string[]; others?: string[] }): JSX.Element {
  const { label, parts, others = parts } = props;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {parts.map((part, at) => (
          <bdi key={at} data-differs={!others.includes(part)}>
            {part}
          </bdi>
        ))}
      </dd>
    </>
  );
}

/** A row, under the stored match that it stands for if there is one, with what differs in bold. */
export function Comparison({ club, row }: { club: Club; row: PlannedRow }): JSX.Element {
  if (!row.compared) {
    return (
      <dl class="sheet-comparison">
        <Line label={t.inFile} parts={cellsOf(row)} />
      </dl>
    );
  }
  const { match, was, occasion, said } = row.compared;
  const stored = asStored(club, match, was);
  const here = partsOf(stored);
  const inFile = partsOf({
    ...said,
    names: said.names.map((side) => side.map(labelOf)),
    rated: said.rated ?? stored.rated,
    occasion,
  });
  return (
    <dl class="sheet-comparison">
      <Line label={t.here} parts={here} others={inFile} />
      <Line label={t.inFile} parts={inFile} others={here} />
    </dl>
  );
}
