import type { JSX } from 'preact';
import type { PairQuestion } from '../../domain/formats/sheets/pairs.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Question } from './Question.tsx';

const MOST_SHOWN = 60;

interface PairQuestionsProps {
  questions: readonly PairQuestion[];
  answers: ReadonlyMap<string, boolean>;
  onAnswer: (answers: Map<string, boolean>) => void;
}

/** For each way in which the names are joined: are they one person or several? */
export function PairQuestions({ questions, answers, onAnswer }: PairQuestionsProps): JSX.Element {
  return (
    <>
      {questions.map(({ key, example, parts, isSeveral }) => (
        <Question
          key={key}
          inline
          label={t.pairQuestion(example.slice(0, MOST_SHOWN))}
          items={[
            { value: 'several', label: t.people(parts.length) },
            { value: 'one', label: t.people(1) },
          ]}
          value={(answers.get(key) ?? isSeveral) ? 'several' : 'one'}
          onPick={(picked) => onAnswer(new Map(answers).set(key, picked === 'several'))}
        />
      ))}
    </>
  );
}
