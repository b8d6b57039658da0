import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { showOverlay } from '../../components/overlay.ts';
import { mergeText } from '../../i18n/merge.ts';
import { receiveText } from '../../i18n/share.ts';
import { shellText } from '../../i18n/shell.ts';
import { type Answers, type Arrival, strangersIn } from '../../records/receive.ts';
import { useQuestions, WhoIsWho } from './WhoIsWho.tsx';

function Asking(props: { arrival: Arrival; onDone(answers: Answers | null): void }): JSX.Element {
  const questions = useQuestions(props.arrival);
  const cancel = (): void => props.onDone(null);
  const footer = (
    <>
      <Button onClick={cancel}>{shellText.cancel}</Button>
      <Button tone="accent" onClick={() => props.onDone(questions.answers)}>
        {mergeText.carryOn}
      </Button>
    </>
  );
  return (
    <Dialog title={receiveText.saveTitle} onClose={cancel} footer={footer}>
      <WhoIsWho {...questions} />
    </Dialog>
  );
}

/** For a flow with no dialog of its own. Asks only if there is a doubt; null if the user cancels. */
export function askWhoIsWho(arrival: Arrival): Promise<Answers | null> {
  if (strangersIn(arrival).length === 0) return Promise.resolve(new Map());
  return new Promise((resolve) => {
    const onDone = (answers: Answers | null): void => {
      showOverlay(null);
      resolve(answers);
    };
    showOverlay(<Asking arrival={arrival} onDone={onDone} />);
  });
}
