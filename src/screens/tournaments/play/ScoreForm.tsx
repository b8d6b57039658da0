import type { ComponentChildren, JSX } from 'preact';
import { scoreDoubt } from '../../../domain/core/score-check.ts';
import { needsWinner } from '../../../domain/tournaments/fixture.ts';
import { formatFor, optionsFor } from '../../../domain/tournaments/view.ts';
import { rulesFor } from '../../../store/rules.ts';
import { tryResult } from '../confirm.ts';
import { sideFaces } from '../faces.ts';
import type { FixtureProps } from '../scope.ts';
import { sideNames } from '../words.ts';
import { ResultForm } from './ResultForm.tsx';

interface ScoreFormProps extends FixtureProps {
  onSaved: () => void;
  /** Buttons to stand before Save. */
  children?: ComponentChildren;
}

/** Enters or corrects the result of one of a tournament's fixtures. */
export function ScoreForm({ scope, fixture, onSaved, children }: ScoreFormProps): JSX.Element {
  const { club, view } = scope;
  return (
    <ResultForm
      names={sideNames(scope, fixture)}
      facesOf={(side) => sideFaces(club, fixture, side)}
      format={formatFor(view, fixture)}
      needsWinner={needsWinner(fixture)}
      result={fixture.result}
      doubtOf={(outcome) =>
        scoreDoubt(rulesFor(view.game), outcome, optionsFor(view.settings, fixture))
      }
      onSave={(outcome) => tryResult(view.id, fixture, { type: 'recorded', outcome }, onSaved)}
      onUnchanged={onSaved}
    >
      {children}
    </ResultForm>
  );
}
