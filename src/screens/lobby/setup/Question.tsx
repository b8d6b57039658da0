import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { SetupQuestion } from '../../../games/game-setup.ts';

interface QuestionProps {
  question: SetupQuestion;
  onAnswer: (choices: unknown) => void;
}

/** For the footer of a dialog. */
export function Question({ question: { text, answers }, onAnswer }: QuestionProps): JSX.Element {
  return (
    <>
      <p role="alert" class="wrap-anywhere line-clamp-5 basis-full font-semibold text-sm">
        {text}
      </p>
      {answers.map(({ label, choices }, position) => (
        <Button
          key={label}
          tone={position === 0 ? 'accent' : 'plain'}
          onClick={() => {
            onAnswer(choices);
            shieldLastTap();
          }}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
