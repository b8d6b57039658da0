import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { PictureCard } from '../../components/lawn/PictureCard.tsx';
import { FIELD, Page } from '../../components/Page.tsx';
import { fragmentIn, SHARED_ROUTE } from '../../domain/formats/share-link.ts';
import { receiveText as t } from '../../i18n/results.ts';
import { href } from '../../platform/paths.ts';
import { openLink } from '../../store/sharing/sharing.ts';

export default function PasteScreen(): JSX.Element {
  const { route } = useLocation();
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState('');

  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    const fragment = fragmentIn(pasted);
    // Tried here first, so that what was pasted stays in the field beside the message.
    const opened = fragment === null ? null : await openLink(fragment);
    if (opened?.ok) route(`${href(SHARED_ROUTE)}#${fragment}`);
    else setProblem(pasted.trim() === '' ? t.pasteFirst : t.problems[opened?.code ?? 'notALink']);
  };

  return (
    <Page title={t.paste}>
      <PictureCard>
        <form onSubmit={open} class="grid gap-3">
          <p class="text-muted">{t.pasteHelp}</p>
          <textarea
            rows={4}
            aria-label={t.link}
            placeholder={t.link}
            aria-invalid={problem !== ''}
            autocapitalize="off"
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => {
              setPasted(currentTarget.value);
              setProblem('');
            }}
            onKeyDown={(event) => event.key === 'Enter' && open(event)}
            class={`${FIELD} break-all py-2`}
          />
          {problem && (
            <p role="alert" class="font-semibold text-danger">
              {problem}
            </p>
          )}
          <Button type="submit" tone="accent" size="large">
            {t.open}
          </Button>
        </form>
      </PictureCard>
    </Page>
  );
}
