import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Select } from '../../components/Select.tsx';
import type { ImportQuestion } from '../../domain/formats/sheets/import/questions.ts';
import type { PlannedRow } from '../../domain/formats/sheets/import/row.ts';
import { problemText, importText as t } from '../../i18n/sheets.ts';
import { Comparison } from './Comparison.tsx';
import type { DraftProps } from './scope.ts';
import { describeProblem } from './words.ts';

const PAGE_SIZE = 4;

/** The rows that correct a match, and those that the user has a say in. */
export function rowsToCheck(rows: readonly PlannedRow[]): PlannedRow[] {
  return rows.filter(
    ({ questions, compared, verdict }) =>
      questions.length > 0 || (compared && verdict === 'update'),
  );
}

export function Questions({ draft }: DraftProps): JSX.Element | null {
  const { club, plan, options, choose } = draft;
  const rows = useMemo(() => rowsToCheck(plan?.rows ?? []), [plan]);
  if (!plan || !options || rows.length === 0) return null;
  const answer = (questions: readonly ImportQuestion[], yes: boolean): void =>
    choose({
      answers: new Map([...options.answers, ...questions.map(({ key }) => [key, yes] as const)]),
    });

  const textOf = ({ topic, problem, name = '' }: ImportQuestion, line: number): string => {
    if (problem) return describeProblem(plan.table, problem, line);
    const words = t.topics[topic];
    const named = topic === 'oneMatch' ? t.likeLine(name) : t.likeTournament(name);
    return `${problemText.where(line, null)} ${'why' in words ? words.why : named}`;
  };
  const ask = (question: ImportQuestion, row: PlannedRow): JSX.Element => {
    const { key, topic } = question;
    const text = textOf(question, row.source.line);
    const yes = options.answers.get(key) ?? question.yes;
    const alike = rows.flatMap(({ questions }) => questions.filter((one) => one.topic === topic));
    return (
      <>
        <p>{text}</p>
        {question === row.questions[0] && <Comparison club={club} row={row} />}
        <Select
          label={text}
          options={[
            ['yes', t.topics[topic].yes],
            ['no', t.topics[topic].no],
          ]}
          value={yes ? 'yes' : 'no'}
          onPick={(picked) => answer([question], picked === 'yes')}
        />
        {options.answers.has(key) && alike.some((one) => one.key !== key && one.yes !== yes) && (
          <Button onClick={() => answer(alike, yes)}>{t.sameForAll(alike.length)}</Button>
        )}
      </>
    );
  };
  const item = (row: PlannedRow): JSX.Element => (
    <li key={row.source.line} class="grid grid-cols-1 gap-2 rounded-xl bg-raised p-2.5">
      {row.questions.map((question) => ask(question, row))}
      {row.questions.length === 0 && (
        <>
          <p>{`${problemText.where(row.source.line, null)} ${t.corrects}`}</p>
          <Comparison club={club} row={row} />
        </>
      )}
    </li>
  );
  return (
    <Panel title={t.questions}>
      <Paged label={t.questions} items={rows} size={PAGE_SIZE}>
        {(page) => (
          <ul aria-label={t.questions} class="sheet-questions">
            {page.map(item)}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
