import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { CARD } from '../../../components/Page.tsx';
import { ScoreDoubtDialog } from '../../../components/ScoreDoubtDialog.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { FormError, TextField } from '../../../components/TextField.tsx';
import { useUnsaved } from '../../../components/use-unsaved.tsx';
import type { Club } from '../../../domain/club/club.ts';
import {
  checkDraft,
  type DraftProblem,
  placesOf,
  type ResultDraft,
} from '../../../domain/club/result-draft.ts';
import type { ResultShape } from '../../../domain/club/result-shape.ts';
import type { Outcome } from '../../../domain/core/match.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { ok } from '../../../domain/core/result.ts';
import type { ScoreDoubt } from '../../../domain/core/score-check.ts';
import type { GameClub } from '../../../games/game-club.ts';
import { resultText as t } from '../../../i18n/club.ts';
import { formatList } from '../../../i18n/format.ts';
import { matchText } from '../../../i18n/play.ts';
import { now } from '../../../store/clock-and-ids.ts';
import type { ResultProblem, TypedResult } from '../../../store/club/results.ts';
import { DraftCounts, DraftSides } from './DraftSides.tsx';
import {
  type DateTimeFields,
  type DateTimeProblem,
  makeDateTime,
  parseDateTime,
} from './date-time.ts';
import { useTypedNames } from './use-typed-names.tsx';

/** It calls `done` with null once the result is saved, or with why it is not. */
export type SaveResult = (typed: TypedResult, done: (why: ResultProblem | null) => void) => unknown;

interface ResultFormProps {
  /** Names what is being entered, so that it is there again after a visit elsewhere. */
  id: string;
  club: Club;
  part: GameClub;
  shape: ResultShape;
  /** Logged moves name their seats, which therefore have to stay. */
  fixedSeats?: boolean;
  /** A null time is the moment at which the form opens. A null `rated` cannot be switched on. */
  opened: { draft: ResultDraft; playedAt: Seconds | null; rated: boolean | null };
  doubtOf: (outcome: Outcome) => ScoreDoubt | null;
  onSave: SaveResult;
}

interface Fields {
  draft: ResultDraft;
  when: DateTimeFields;
  rated: boolean;
}

const DATE_PROBLEMS = ['badDate', 'future'];
const TIME_PROBLEMS = ['futureTime', 'skippedTime'];

const EVERY_SEAT = { min: Infinity, max: Infinity };

type FormProblem = DraftProblem | { code: ResultProblem | DateTimeProblem };

function describe({ code }: FormProblem, { maxScore, maxTotal = 0 }: ResultShape): string {
  if (code === 'badScore') return t.badScore(maxScore);
  return code === 'tooMuch' ? t.tooMuch(maxTotal) : t.problems[code];
}

export function ResultForm({
  id,
  club,
  part,
  shape,
  fixedSeats,
  opened,
  doubtOf,
  onSave,
}: ResultFormProps): JSX.Element {
  const [openedAt] = useState(() => opened.playedAt ?? now());
  const unsaved = useUnsaved<Fields>(id);
  const {
    draft = opened.draft,
    when = makeDateTime(openedAt),
    rated = opened.rated ?? false,
  } = unsaved.edits;
  const [doubted, setDoubted] = useState<{ doubt: ScoreDoubt; typed: TypedResult } | null>(null);
  const [problem, setProblem] = useState<FormProblem | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const saving = useRef(false);
  useLayoutEffect(
    () => form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
    [problem],
  );

  const edit = (changes: Partial<Fields>): void => {
    unsaved.edit(changes);
    setProblem(null);
  };
  const change = (changed: ResultDraft): void => edit({ draft: changed });
  const save = async (typed: TypedResult): Promise<void> => {
    if (saving.current) return;
    saving.current = true;
    await onSave(typed, (code) => (code ? setProblem({ code }) : unsaved.clear()));
    saving.current = false;
  };
  const names = useTypedNames(club, draft, change);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!names.checkAnswered()) return;
    const checked = checkDraft(
      names.seated,
      fixedSeats ? { ...shape, players: EVERY_SEAT } : shape,
    );
    if (!checked.ok) return setProblem(checked);
    // The fields have no seconds, and losing those could reorder the games of one minute.
    const playedAt = dequal(when, makeDateTime(openedAt))
      ? ok(openedAt)
      : parseDateTime(when, now());
    if (!playedAt.ok) return setProblem(playedAt);
    const typed = { ...checked.value, playedAt: playedAt.value, rated };
    const doubt = doubtOf(typed.outcome);
    if (doubt) setDoubted({ doubt, typed });
    else await save(typed);
  };

  const byHand = (on: boolean): void => {
    const places = placesOf(draft, shape) ?? draft.sides.map((_, side) => side + 1);
    change({ ...draft, places: on ? places : null });
  };
  const { newcomers } = names;
  const sideProblem = problem && 'side' in problem ? problem : null;
  const message = problem && describe(problem, shape);
  return (
    <form ref={form} noValidate onSubmit={submit} class="club-result-form">
      <div>
        {unsaved.notice}
        <DraftCounts draft={draft} shape={shape} fixedSeats={fixedSeats} onChange={change} />
        <DraftSides
          club={club}
          seated={names.seated}
          draft={draft}
          shape={shape}
          sideNames={part.sideNames}
          problem={sideProblem}
          onChange={change}
        />
        {sideProblem && <FormError text={message} />}
        {names.questions}
        {newcomers.length > 0 && (
          <p class="px-1 text-muted text-sm">{t.newPlayers(formatList(newcomers))}</p>
        )}
        {names.guests}
      </div>
      <div>
        <div class={`${CARD} flex flex-col gap-2`}>
          <div class="club-when">
            <TextField
              kind="date"
              label={t.date}
              value={when.date}
              invalid={DATE_PROBLEMS.includes(problem?.code ?? '')}
              onInput={(date) => edit({ when: { ...when, date } })}
            />
            <TextField
              kind="time"
              label={t.time}
              value={when.time}
              invalid={TIME_PROBLEMS.includes(problem?.code ?? '')}
              onInput={(time) => edit({ when: { ...when, time } })}
            />
          </div>
          <Switch label={t.byHand} checked={draft.places !== null} onChange={byHand} />
          {opened.rated !== null && (
            <Switch
              label={matchText.rated}
              checked={rated}
              onChange={(on) => edit({ rated: on })}
            />
          )}
        </div>
        {!sideProblem && <FormError text={message} />}
        <Button type="submit" tone="accent" size="large" data-once>
          {t.save}
        </Button>
      </div>
      {doubted && (
        <ScoreDoubtDialog
          doubt={doubted.doubt}
          onSave={() => save(doubted.typed)}
          onClose={() => setDoubted(null)}
        />
      )}
    </form>
  );
}
