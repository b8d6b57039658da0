import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Club } from '../../../club/club.ts';
import {
  checkDraft,
  type DraftProblem,
  placesOf,
  type ResultDraft,
} from '../../../club/result-draft.ts';
import type { ResultShape } from '../../../club/shape.ts';
import { Button } from '../../../components/Button.tsx';
import { CARD } from '../../../components/Page.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { Problem, TextField } from '../../../components/TextField.tsx';
import { sameContent } from '../../../core/content.ts';
import type { Seconds } from '../../../core/record.ts';
import { ok } from '../../../core/result.ts';
import type { GameClub } from '../../../games/game-club.ts';
import { resultText as t } from '../../../i18n/club-results.ts';
import { formatList } from '../../../i18n/format.ts';
import { matchText } from '../../../i18n/match.ts';
import type { ResultProblem, TypedResult } from '../../../store/results.ts';
import { now } from '../../../store/sources.ts';
import { DraftCounts, DraftSides } from './DraftSides.tsx';
import { useTypedNames } from './use-typed-names.tsx';
import { makeWhen, parseWhen } from './when.ts';

export type SaveResult = (typed: TypedResult, refuse: (why: ResultProblem) => void) => unknown;

interface ResultFormProps {
  club: Club;
  part: GameClub;
  shape: ResultShape;
  /** Logged moves name their seats, which therefore have to stay. */
  fixedSeats?: boolean;
  /** A null time is the moment of saving, unless another is typed. */
  opened: { draft: ResultDraft; playedAt: Seconds | null; rated: boolean };
  onSave: SaveResult;
}

const EVERY_SEAT = { min: Infinity, max: Infinity };

type FormProblem = DraftProblem | { code: ResultProblem | 'badDate' | 'future' };

function describe({ code }: FormProblem, { maxScore, maxTotal = 0 }: ResultShape): string {
  if (code === 'badScore') return t.badScore(maxScore);
  return code === 'tooMuch' ? t.tooMuch(maxTotal) : t.problems[code];
}

export function ResultForm({
  club,
  part,
  shape,
  fixedSeats,
  opened,
  onSave,
}: ResultFormProps): JSX.Element {
  const [draft, setDraft] = useState(opened.draft);
  const [openedWhen] = useState(() => makeWhen(opened.playedAt ?? now()));
  const [when, setWhen] = useState(openedWhen);
  const [rated, setRated] = useState(opened.rated);
  const [problem, setProblem] = useState<FormProblem | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const saving = useRef(false);
  useLayoutEffect(
    () => form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
    [problem],
  );

  const change = (changed: ResultDraft): void => {
    setDraft(changed);
    setProblem(null);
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
    const playedAt = sameContent(when, openedWhen)
      ? ok(opened.playedAt ?? now())
      : parseWhen(when, now());
    if (!playedAt.ok) return setProblem(playedAt);
    if (saving.current) return;
    saving.current = true;
    await onSave({ ...checked.value, playedAt: playedAt.value, rated }, (code) =>
      setProblem({ code }),
    );
    saving.current = false;
  };

  const byHand = (on: boolean): void => {
    const places = placesOf(draft, shape) ?? draft.sides.map((_, side) => side + 1);
    change({ ...draft, places: on ? places : null });
  };
  const { newcomers } = names;
  const sideProblem = problem && 'side' in problem ? problem : null;
  const message = problem && describe(problem, shape);
  const { usualScore = Infinity } = shape;
  const isUnusual = draft.sides.some(({ scores }) => scores.some((score) => +score > usualScore));
  const dateIsWrong = problem?.code === 'badDate' || problem?.code === 'future';
  return (
    <form ref={form} noValidate onSubmit={submit} class="flex flex-col gap-3">
      <DraftCounts draft={draft} shape={shape} fixedSeats={fixedSeats} onChange={change} />
      <DraftSides
        club={club}
        draft={draft}
        shape={shape}
        sideNames={part.sideNames}
        problem={sideProblem}
        onChange={change}
      />
      {sideProblem && <Problem text={message} />}
      {isUnusual && !sideProblem && (
        <p role="status" class="px-1 font-semibold text-sm">
          {t.unusual(usualScore)}
        </p>
      )}
      {names.questions}
      {newcomers.length > 0 && (
        <p class="px-1 text-muted text-sm">{t.newPlayers(formatList(newcomers))}</p>
      )}
      <div class={`${CARD} flex flex-col gap-2`}>
        <div class="club-when">
          <TextField
            kind="date"
            label={t.date}
            value={when.date}
            invalid={dateIsWrong}
            onInput={(date) => setWhen({ ...when, date })}
          />
          <TextField
            kind="time"
            label={t.time}
            value={when.time}
            onInput={(time) => setWhen({ ...when, time })}
          />
        </div>
        <Switch label={t.byHand} checked={draft.places !== null} onChange={byHand} />
        <Switch label={matchText.rated} checked={rated} onChange={setRated} />
      </div>
      {!sideProblem && <Problem text={message} />}
      <Button type="submit" tone="accent" size="large" data-once>
        {t.save}
      </Button>
    </form>
  );
}
