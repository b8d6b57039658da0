import type { JSX } from 'preact';
import { shellText } from '../i18n/shell.ts';
import { whenSaved } from '../store/saving/saving.ts';
import { Button } from './Button.tsx';

export function ReloadButton(): JSX.Element {
  return (
    <Button tone="accent" onClick={() => whenSaved().then(() => location.reload())}>
      {shellText.reload}
    </Button>
  );
}
