import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { blankDraft } from '../../../club/result-draft.ts';
import { leaveForm } from '../../../components/leave-form.ts';
import { showToast } from '../../../components/Toast.tsx';
import { clubText } from '../../../i18n/club.ts';
import { resultText as t } from '../../../i18n/club-results.ts';
import { href } from '../../../platform/paths.ts';
import { recordResult } from '../../../store/results.ts';
import { GamePicker } from '../GamePicker.tsx';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type ScopeProps } from '../scope.ts';
import { ResultForm, type SaveResult } from './ResultForm.tsx';

export function RecordResult({ scope }: ScopeProps): JSX.Element {
  const { club, game, part } = scope;
  const { route } = useLocation();
  const save: SaveResult = async (typed, refuse) => {
    const saved = await recordResult(game, typed);
    if (!saved.ok) return refuse(saved.code);
    showToast(t.saved);
    leaveForm(route, href(clubRoute(game, 'results')));
  };
  return (
    <SubPage narrow title={clubText.record} back={clubRoute(game)}>
      <GamePicker scope={scope} />
      <ResultForm
        key={game}
        club={club}
        part={part}
        shape={part.shape}
        opened={{ draft: blankDraft(part.shape), playedAt: null, rated: true }}
        onSave={save}
      />
    </SubPage>
  );
}
