import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { leaveForm } from '../../../components/leave-form.ts';
import { Notice } from '../../../components/Notice.tsx';
import { MessagePage } from '../../../components/Page.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { draftOf } from '../../../domain/club/result-draft.ts';
import { editsFor, isSameOutcome } from '../../../domain/club/result-edit.ts';
import type { ResultShape } from '../../../domain/club/result-shape.ts';
import { isTypedIn } from '../../../domain/club/revisions.ts';
import type { MatchView } from '../../../domain/core/fold.ts';
import { canBeRated } from '../../../domain/core/fold.ts';
import type { Outcome } from '../../../domain/core/match.ts';
import { matchFormatOf } from '../../../domain/core/match-format.ts';
import { type ScoreDoubt, scoreDoubt } from '../../../domain/core/score-check.ts';
import { resultText as t } from '../../../i18n/club.ts';
import { matchText } from '../../../i18n/play.ts';
import { href } from '../../../platform/paths.ts';
import type { Change } from '../../../storage/device/changes.ts';
import { newId } from '../../../store/clock-and-ids.ts';
import { editResult } from '../../../store/club/results.ts';
import { useMatches } from '../../../store/play/use-matches.ts';
import { AbsentMatch, DeletedMatch } from '../../match/AbsentMatch.tsx';
import { deleteMatch, withVoidCheck } from '../../match/tournament-hooks.ts';
import { isPlayedOnline } from '../../online/is-online.ts';
import { namesOf } from '../match-words.ts';
import { SubPage } from '../SubPage.tsx';
import { clubRoute, type ScopeProps } from '../scope.ts';
import { ResultForm, type SaveResult } from './ResultForm.tsx';

/** A game that was played here, or in a tournament, has rules of its own to keep within. */
function shapeFor(view: MatchView, shape: ResultShape): ResultShape {
  const { sides, options, fixture } = view.setup;
  const fitted = { ...shape, sides: { min: sides.length, max: sides.length } };
  if (isTypedIn(view) && !fixture) return fitted;
  // What it holds already stays allowed, so that its date can still be changed.
  const { scores, sets } = view.outcome;
  const held = sets?.length ? sets.flat() : scores;
  const most = Math.max(matchFormatOf(view.rules, options).maxScore, ...held);
  return { ...fitted, maxScore: Math.min(most, shape.maxScore) };
}

/** A result that stays as it is has been through this already. */
function doubtAbout(view: MatchView, outcome: Outcome): ScoreDoubt | null {
  if (isSameOutcome(outcome, view.outcome)) return null;
  const { options, fixture } = view.setup;
  // Nobody chose the options that a typed-in result is stored with.
  return scoreDoubt(view.rules, outcome, isTypedIn(view) && !fixture ? null : options);
}

function EditForm({ scope, current }: ScopeProps & { current: MatchView }): JSX.Element {
  // As the form found it, so that saving cannot overwrite an edit from another tab unseen.
  const [view] = useState(current);
  const { route } = useLocation();
  const { game, sides, playedAt } = view.setup;
  const part = scope.parts.get(game) ?? scope.part;
  const results = clubRoute(game, 'results');
  // A walkover has no moves either.
  const played = view.steps.length > 0;
  const leave = (message: string): void => {
    showToast(message);
    leaveForm(route, href(results));
  };

  const save: SaveResult = (typed, done) => {
    const apply = async (marks: readonly Change[]): Promise<boolean> => {
      const edited = await editResult(view, typed, marks, (isChanged) => {
        done(null);
        leave(isChanged ? t.saved : t.unchanged);
      });
      if (!edited.ok && edited.code !== 'cancelled') done(edited.code);
      return edited.ok;
    };
    // Somebody new has no id yet, and any will do here.
    const ids = typed.sides.map((seats) => seats.map(({ id }) => id ?? newId()));
    return withVoidCheck(view, editsFor(view, { ...typed, sides: ids }), apply);
  };

  const seats = sides.map((ids) =>
    namesOf(scope.club, ids).map((name, seat) => ({ name, id: ids[seat] })),
  );
  return (
    <SubPage title={t.edit} back={results}>
      {played && !isPlayedOnline(view.id) && (
        <Notice text={t.played}>
          <LinkButton to={`/game/${view.id}`}>{t.correctMove}</LinkButton>
        </Notice>
      )}
      <ResultForm
        id={`result ${view.id} ${view.match.events.length}`}
        club={scope.club}
        part={part}
        shape={shapeFor(view, part.shape)}
        fixedSeats={played}
        opened={{
          draft: draftOf(seats, view.outcome),
          playedAt,
          rated: canBeRated(view.setup, view.outcome) ? view.rated : null,
        }}
        doubtOf={(outcome) => doubtAbout(view, outcome)}
        onSave={save}
      />
      <Button tone="danger" onClick={() => deleteMatch(view, () => leave(t.deleted))}>
        <Icon name="trash" />
        {t.delete}
      </Button>
    </SubPage>
  );
}

export function EditResult({ scope, id }: ScopeProps & { id: string }): JSX.Element | null {
  const { views, absences } = useMatches([id]);
  const [view] = views;
  if (!view) return absences[0] ? <AbsentMatch why={absences[0]} /> : null;
  if (view.deleted) return <DeletedMatch view={view} />;
  if (view.status !== 'playing') return <EditForm scope={scope} current={view} />;
  return (
    <MessagePage icon="clock" title={t.unfinished} help={t.unfinishedHelp}>
      <LinkButton to={`/game/${id}`} tone="accent">
        {matchText.continue}
      </LinkButton>
    </MessagePage>
  );
}
