import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon, type IconName } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { Attempt } from '../../store/account/checks.ts';
import { useOneAtATime } from './use-one-at-a-time.ts';
import { failureWords } from './words.ts';

interface ActionButtonProps {
  icon: IconName;
  label: string;
  action: () => Attempt;
  onDone?: () => void;
}

/** Asks the server for something that needs no form. */
export function ActionButton({ icon, label, action, onDone }: ActionButtonProps): JSX.Element {
  const [isBusy, run] = useOneAtATime();
  const act = async (): Promise<void> => {
    const failure = await action();
    if (failure) showToast(failureWords(failure));
    else onDone?.();
  };
  return (
    <Button data-once aria-disabled={isBusy} onClick={() => run(act)}>
      <Icon name={isBusy ? 'clock' : icon} />
      {label}
    </Button>
  );
}
