// What stands in for the values that a file leaves out or leaves open.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../../components/Switch.tsx';
import { TextField } from '../../components/TextField.tsx';
import { parseWhole } from '../../domain/club/limits.ts';
import type { DateOrder } from '../../domain/formats/sheets/dates.ts';
import { PAIRINGS, type Pairing } from '../../domain/formats/sheets/import/options.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import { formatDate } from '../../i18n/format.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { dayOf, makeDay, parseDay, startOfDay } from '../../platform/calendar.ts';
import { now } from '../../store/clock-and-ids.ts';
import { Labelled } from './Labelled.tsx';
import { PairQuestions } from './PairQuestions.tsx';
import { QUESTION, Question } from './Question.tsx';
import type { OptionsProps } from './scope.ts';

type PlanProps = OptionsProps & { plan: ImportPlan };

function WinningScore({
  draft: { games, choose },
  options,
  score,
}: OptionsProps & { score: number }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const max = Math.max(...games.map(({ shape }) => shape.maxScore));
  const parse = (text: string): number | null => parseWhole(text, { min: 1, max });
  const type = (text: string): void => {
    setTyped(text);
    choose({ winningScore: parse(text) ?? options.winningScore });
  };
  return (
    <div class={QUESTION}>
      <b>{t.winnersGet(score)}</b>
      <TextField
        kind="number"
        label={t.slots.winnerScore}
        value={typed ?? `${score}`}
        invalid={typed !== null && parse(typed) === null}
        onInput={type}
      />
    </div>
  );
}

/** These change what the rows mean, so they come first. */
export function ReadingQuestions({ draft, options, plan }: PlanProps): JSX.Element {
  const { choose } = draft;
  const { dateQuestion, assumed, notes } = plan;
  return (
    <>
      {dateQuestion && (
        <Question
          label={t.dateQuestion(dateQuestion.text)}
          items={dateQuestion.days.map(([value, read]) => ({
            value,
            label: formatDate(startOfDay(read)),
            detail: t.orders[value],
          }))}
          value={options.order}
          onPick={(picked) => choose({ order: picked as DateOrder })}
        />
      )}
      {assumed.has('pairing') && (
        <Question
          label={t.pairingQuestion}
          items={PAIRINGS.map((value) => ({ value, label: t.pairings[value] }))}
          value={options.pairing}
          onPick={(picked) => choose({ pairing: picked as Pairing })}
        />
      )}
      <PairQuestions
        questions={plan.pairs.filter(({ isDoubtful }) => isDoubtful)}
        answers={options.pairs}
        onAnswer={(pairs) => choose({ pairs })}
      />
      {notes.winningScore !== undefined && (
        <WinningScore {...{ draft, options }} score={notes.winningScore} />
      )}
    </>
  );
}

/** The marks that hardly ever stand in one name. */
export function UsualPairs({ draft: { choose }, options, plan }: PlanProps): JSX.Element | null {
  const usual = plan.pairs.filter(({ isDoubtful }) => !isDoubtful);
  return usual.length > 0 ? (
    <details>
      <summary>
        {t.pairs} <span>{usual.map(({ example }) => example).join(' · ')}</span>
      </summary>
      <div class="flex flex-col gap-2">
        <PairQuestions
          questions={usual}
          answers={options.pairs}
          onAnswer={(pairs) => choose({ pairs })}
        />
      </div>
    </details>
  ) : null;
}

export function Defaults({ draft: { games, plan, choose }, options }: OptionsProps): JSX.Element {
  const { layout, game, day, createPlayers } = options;
  const setDay = (text: string): void => {
    const picked = parseDay(text);
    if (picked !== null && (layout.kind !== 'matches' || picked <= dayOf(now())))
      choose({ day: picked });
  };
  return (
    <>
      {plan?.assumed.has('game') && (
        <Labelled
          label={layout.kind === 'players' ? t.ratingsFor : t.game}
          options={games.map(({ id, title }) => [id, title])}
          value={game}
          onPick={(id) => choose({ game: id })}
        />
      )}
      {plan && plan.fillsDates !== null && (
        <Switch
          label={t.fillsDates}
          checked={options.fillsDates ?? plan.fillsDates}
          onChange={(on) => choose({ fillsDates: on })}
        />
      )}
      {plan?.assumed.has('day') && (
        <TextField kind="date" label={t.day} value={makeDay(day)} onInput={setDay} />
      )}
      <Switch
        label={t.createPlayers}
        help={createPlayers ? undefined : t.refusesPlayers}
        checked={createPlayers}
        onChange={(on) => choose({ createPlayers: on })}
      />
    </>
  );
}
