import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { leaveForm } from '../../../components/leave-form.ts';
import { showToast } from '../../../components/Toast.tsx';
import { useLoaded } from '../../../components/use-loaded.ts';
import { blankDraft } from '../../../domain/club/result-draft.ts';
import { scoreDoubt } from '../../../domain/core/score-check.ts';
import { clubText, resultText as t } from '../../../i18n/club.ts';
import { href } from '../../../platform/paths.ts';
import { recordResult } from '../../../store/club/results.ts';
import { loadRules, rulesFor } from '../../../store/rules.ts';
import { GamePicker } from '../GamePicker.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type ScopeProps } from '../scope.ts';
import { ResultForm, type SaveResult } from './ResultForm.tsx';

export function RecordResult({ scope }: ScopeProps): JSX.Element {
  const { club, game, part } = scope;
  const { route } = useLocation();
  const rulesLoaded = useLoaded(() => loadRules().then(() => true), []);
  const save: SaveResult = async (typed, done) => {
    const saved = await recordResult(game, typed);
    done(saved.ok ? null : saved.code);
    if (!saved.ok) return;
    showToast(t.saved);
    leaveForm(route, href(clubRoute(game, 'results')));
  };
  return (
    <SubPage title={clubText.record} back={clubRoute(game)}>
      <GamePicker scope={scope} />
      {rulesLoaded && (
        <ResultForm
          key={game}
          id={`new ${game} result`}
          doubtOf={(outcome) => scoreDoubt(rulesFor(game), outcome, null)}
          club={club}
          part={part}
          shape={part.shape}
          opened={{ draft: blankDraft(part.shape), playedAt: null, rated: true }}
          onSave={save}
        />
      )}
    </SubPage>
  );
}
