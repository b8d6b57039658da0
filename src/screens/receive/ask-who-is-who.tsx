import type { JSX } from 'preact';
import { type AnswerProps, askInDialog } from '../../components/ask-in-dialog.ts';
import type { Incoming, MergeAnswers } from '../../domain/records/receive/incoming.ts';
import { unknownPlayersIn } from '../../domain/records/receive/plan.ts';
import { receiveText } from '../../i18n/results.ts';
import { QuestionDialog } from './question-dialog.tsx';
import { useQuestions, WhoIsWho } from './WhoIsWho.tsx';

function Asking({
  received,
  onDone,
}: AnswerProps<MergeAnswers> & { received: Incoming }): JSX.Element {
  const questions = useQuestions(received);
  return (
    <QuestionDialog title={receiveText.saveTitle} answer={questions.answers} onDone={onDone}>
      <WhoIsWho {...questions} />
    </QuestionDialog>
  );
}

/** For a flow with no dialog of its own. Asks only if there is a doubt; null if the user cancels. */
export function askWhoIsWho(received: Incoming): Promise<MergeAnswers | null> {
  if (unknownPlayersIn(received).length === 0) return Promise.resolve(new Map());
  return askInDialog((onDone) => <Asking received={received} onDone={onDone} />);
}
