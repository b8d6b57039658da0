import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, buttonClass, IconButton } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Podium } from '../../components/lawn/Podium.tsx';
import { FIELD } from '../../components/Page.tsx';
import { showToast } from '../../components/Toast.tsx';
import { importText as t } from '../../i18n/sheets.ts';
import { ShapePicture } from './ShapePicture.tsx';

type OnSource = (content: File | string | null) => void;

/** A file can be dropped, and cells pasted, anywhere on the page. Gives whether one is held over it. */
function useDropAndPaste(onTake: OnSource): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => void,
    ): void => addEventListener(name, listener, { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', () => setOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      const [file, another] = event.dataTransfer?.files ?? [];
      if (file) onTake(file);
      if (another) showToast(t.oneAtATime);
    });
    on('paste', ({ target, clipboardData }) => {
      if (target instanceof Element && target.closest('dialog, [type="date"]')) return;
      // Excel offers a picture of the cells too, so text that is a table comes first.
      const text = clipboardData?.getData('text/plain') ?? '';
      const content = /[\r\n]./.test(text) ? text : (clipboardData?.files[0] ?? text);
      if (content) onTake(content);
    });
    return () => listening.abort();
  }, [onTake]);
  return over;
}

function PasteDialog({ onTake, onClose }: { onTake: OnSource; onClose: () => void }): JSX.Element {
  const [text, setText] = useState('');
  const submit = (): null => {
    onTake(text);
    onClose();
    return null;
  };
  return (
    <FormDialog title={t.paste} action={t.pasteRead} onSubmit={submit} onClose={onClose}>
      <label class="flex flex-col gap-1 font-semibold text-sm">
        {t.pasteLabel}
        <textarea
          rows={8}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          class={`${FIELD} py-2`}
        />
      </label>
    </FormDialog>
  );
}

const PODIUM = [1, 2, 3].map((place) => ({ place, people: [null], names: [] }));

/** A spreadsheet becomes a podium. */
function SheetPicture(): JSX.Element {
  return (
    <div aria-hidden="true" class="flex w-full max-w-[20em] items-center gap-[0.5em]">
      <div class="min-w-0 flex-1 -rotate-3 font-semibold">
        <ShapePicture shape="matches" />
      </div>
      <Icon name="next" class="size-[1.5em]" />
      <div class="min-w-0 flex-1 text-[0.65em]">
        <Podium steps={PODIUM} />
      </div>
    </div>
  );
}

/** `open` is the name of what is being previewed, and makes the chooser small. */
export function Chooser({ open, onTake }: { open: string | null; onTake: OnSource }): JSX.Element {
  const [pasting, setPasting] = useState(false);
  const over = useDropAndPaste(onTake);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    if (file) onTake(file);
    // Or choosing the same file again would do nothing.
    input.value = '';
  };
  return (
    <div class="sheet-chooser" data-over={over}>
      {open === null ? (
        <Invitation title={t.drop} help={t.dropHelp} picture={<SheetPicture />}>
          <label class={buttonClass({ tone: 'accent' })}>
            <Icon name="upload" />
            {t.choose}
            <input type="file" onChange={take} />
          </label>
          <Button onClick={() => setPasting(true)}>{t.paste}</Button>
        </Invitation>
      ) : (
        <div class="flex items-center rounded-2xl bg-surface p-1 pl-3">
          <Icon name="sheet" class="size-6 text-accent" />
          <h2 class="mx-3 min-w-0 grow font-bold leading-tight">
            <bdi>{open}</bdi>
          </h2>
          <label title={t.chooseAnother} class={buttonClass({ tone: 'quiet', size: 'bare' })}>
            <Icon name="upload" />
            <span class="sr-only">{t.chooseAnother}</span>
            <input type="file" onChange={take} />
          </label>
          <IconButton icon="close" label={t.discard} onClick={() => onTake(null)} />
        </div>
      )}
      {pasting && <PasteDialog onTake={onTake} onClose={() => setPasting(false)} />}
    </div>
  );
}
