import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Select } from '../../components/Select.tsx';
import { importText as t } from '../../i18n/import.ts';
import { problemText } from '../../i18n/import-problems.ts';
import type { Question } from '../../sheets/import/questions.ts';
import type { PlannedRow } from '../../sheets/import/row.ts';
import type { DraftProps } from './scope.ts';
import { describeProblem } from './words.ts';

const PAGE_SIZE = 5;

interface Asked extends Question {
  row: PlannedRow;
}

export function Questions({ draft: { plan, options, choose } }: DraftProps): JSX.Element | null {
  const all = useMemo(
    () => plan?.rows.flatMap((row) => row.questions.map((one): Asked => ({ ...one, row }))) ?? [],
    [plan],
  );
  if (!plan || !options || all.length === 0) return null;
  const answer = (questions: readonly Question[], yes: boolean): void =>
    choose({
      answers: new Map([...options.answers, ...questions.map(({ key }) => [key, yes] as const)]),
    });

  const item = (asked: Asked): JSX.Element => {
    const { key, topic, problem, row } = asked;
    const { line } = row.source;
    const words = t.topics[topic];
    const yes = options.answers.get(key) ?? asked.yes;
    const alike = all.filter((other) => other.topic === topic);
    const text = problem
      ? describeProblem(plan.table, problem, line)
      : `${problemText.where(line, null)} ${'why' in words ? words.why : ''}`;
    return (
      <div key={key} class="sheet-question">
        <p class="font-semibold text-sm">{text}</p>
        <Select
          label={text}
          options={[
            ['no', words.no],
            ['yes', words.yes],
          ]}
          value={yes ? 'yes' : 'no'}
          onPick={(picked) => answer([asked], picked === 'yes')}
        />
        {options.answers.has(key) && alike.some((other) => other.yes !== yes) && (
          <Button onClick={() => answer(alike, yes)}>{t.sameForAll(alike.length)}</Button>
        )}
      </div>
    );
  };
  return (
    <Panel title={t.questions}>
      <Paged label={t.questions} items={all} size={PAGE_SIZE}>
        {(page) => <div class="grid grid-cols-1 gap-2">{page.map(item)}</div>}
      </Paged>
    </Panel>
  );
}
