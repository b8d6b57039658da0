import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AnswerProps, askInDialog } from '../../components/ask-in-dialog.ts';
import { Radios } from '../../components/Radios.tsx';
import { withScore } from '../../components/with-score.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { namesInMatch } from '../../domain/core/identity.ts';
import { byPlace } from '../../domain/core/places.ts';
import type { Player } from '../../domain/core/player.ts';
import type { Duplicate } from '../../domain/records/receive/duplicates.ts';
import { formatDate, formatList } from '../../i18n/format.ts';
import { isolate } from '../../i18n/isolate.ts';
import { punctuation } from '../../i18n/play.ts';
import { mergeText as t } from '../../i18n/results.ts';
import { QuestionDialog } from './question-dialog.tsx';

/** Past this many, equal results that are likely to be one game share one question. */
const MOST_APART = 5;

type Players = ReadonlyMap<string, Player>;

function scoreLine({ setup, outcome }: MatchView, players: Players): string {
  const names = namesInMatch(players, setup.sides).map((side) => side.map((name) => name ?? '?'));
  return byPlace(outcome.places)
    .map((side) => withScore(isolate(formatList(names[side] ?? [])), outcome.scores[side]))
    .join(' · ');
}

function groupsOf(duplicates: readonly Duplicate[]): Duplicate[][] {
  const plain = duplicates.filter(({ isSameResult, isLikely }) => isSameResult && isLikely);
  if (plain.length <= MOST_APART) return duplicates.map((one) => [one]);
  const others = duplicates.filter(({ isSameResult, isLikely }) => !(isSameResult && isLikely));
  return [...others.map((one) => [one]), plain];
}

interface AskingProps extends AnswerProps<Duplicate[]> {
  groups: Duplicate[][];
  players: Players;
}

function Asking({ groups, players, onDone }: AskingProps): JSX.Element {
  const [same, setSame] = useState(() => groups.map(([first]) => first?.isLikely ?? false));
  const answer = groups.filter((_, position) => same[position]).flat();
  return (
    <QuestionDialog title={t.duplicates} answer={answer} onDone={onDone}>
      <p class="text-muted text-sm">{t.duplicatesHelp}</p>
      <ul class="grid gap-4">
        {groups.map(([first, ...more], position) => {
          if (!first) return null;
          const line = scoreLine(first.theirs, players);
          return (
            <li key={first.own.id} class="grid gap-1 wrap-anywhere">
              <b>{formatDate(first.own.setup.playedAt)}</b>
              <p>{punctuation.labelled(t.here, scoreLine(first.own, players))}</p>
              <p>{punctuation.labelled(t.arriving, line)}</p>
              {more.length > 0 && <p class="font-semibold">{t.moreAlike(more.length)}</p>}
              <Radios
                inline
                label={line}
                items={[
                  { value: 'one', label: t.oneGame },
                  { value: 'two', label: t.twoGames },
                ]}
                value={same[position] ? 'one' : 'two'}
                onPick={(value) => setSame(same.with(position, value === 'one'))}
              />
            </li>
          );
        })}
      </ul>
    </QuestionDialog>
  );
}

/** The pairs that the user takes for one game each; null if they cancel. */
export function askAboutDuplicates(
  duplicates: readonly Duplicate[],
  players: Players,
): Promise<Duplicate[] | null> {
  if (duplicates.length === 0) return Promise.resolve([]);
  const groups = groupsOf(duplicates);
  return askInDialog((onDone) => <Asking {...{ groups, players, onDone }} />);
}
