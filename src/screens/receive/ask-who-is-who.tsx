import type { JSX } from 'preact';
import { type Answering, askInDialog } from '../../components/ask-in-dialog.ts';
import type { Answers, Arrival } from '../../domain/records/receive/arrival.ts';
import { strangersIn } from '../../domain/records/receive/plan.ts';
import { receiveText } from '../../i18n/results.ts';
import { QuestionDialog } from './question-dialog.tsx';
import { useQuestions, WhoIsWho } from './WhoIsWho.tsx';

function Asking({ arrival, onDone }: Answering<Answers> & { arrival: Arrival }): JSX.Element {
  const questions = useQuestions(arrival);
  return (
    <QuestionDialog title={receiveText.saveTitle} answer={questions.answers} onDone={onDone}>
      <WhoIsWho {...questions} />
    </QuestionDialog>
  );
}

/** For a flow with no dialog of its own. Asks only if there is a doubt; null if the user cancels. */
export function askWhoIsWho(arrival: Arrival): Promise<Answers | null> {
  if (strangersIn(arrival).length === 0) return Promise.resolve(new Map());
  return askInDialog((onDone) => <Asking arrival={arrival} onDone={onDone} />);
}
