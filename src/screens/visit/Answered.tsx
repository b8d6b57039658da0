import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { visitText as t } from '../../i18n/visit.ts';
import { failureWords } from '../account/words.ts';
import { ScorerLink } from './ScorerLink.tsx';
import { useAnswer } from './use-answer.ts';

interface AnsweredProps<Body> {
  /** Below the club's address in the API. */
  route: string;
  /** The page for when there is no such thing. */
  missing: JSX.Element;
  children: (body: Body) => JSX.Element | null;
}

export function Waiting(): JSX.Element {
  return (
    <p role="status" class="py-10 text-center text-muted">
      {t.loading}
    </p>
  );
}

export function Unreachable({ help, onRetry }: { help: string; onRetry: () => void }): JSX.Element {
  return (
    <MessagePage icon="link" title={t.unreachable} help={help}>
      <Button tone="accent" onClick={onRetry}>
        {t.tryAgain}
      </Button>
      <ScorerLink />
    </MessagePage>
  );
}

/** Shows what the server answers, or why it does not. */
export function Answered<Body>({ route, missing, children }: AnsweredProps<Body>): JSX.Element {
  const { body, failure, askAgain } = useAnswer<Body>(route);
  if (body) {
    return (
      <>
        {failure && (
          <div class="mx-auto w-full max-w-3xl px-2 pb-2">
            <Notice text={t.outOfDate}>
              <Button onClick={askAgain}>{t.tryAgain}</Button>
            </Notice>
          </div>
        )}
        {children(body)}
      </>
    );
  }
  if (!failure) return <Waiting />;
  if (failure.code === 'NOT_FOUND') return missing;
  return <Unreachable help={failureWords(failure)} onRetry={askAgain} />;
}
