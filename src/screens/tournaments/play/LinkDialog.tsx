import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { comparePlayOrder, type MatchView } from '../../../core/fold.ts';
import { namesInMatch } from '../../../core/identity.ts';
import type { Closure } from '../../../core/match.ts';
import { soleWinner } from '../../../core/places.ts';
import { fragmentIn } from '../../../formats/share-link.ts';
import { isolate } from '../../../i18n/isolate.ts';
import { matchText } from '../../../i18n/match.ts';
import { receiveText } from '../../../i18n/share.ts';
import { tournamentText } from '../../../i18n/tournament.ts';
import { tournamentPlayText as t } from '../../../i18n/tournament-play.ts';
import { flipped, planResult } from '../../../store/fixtures.ts';
import { openLink, type Received } from '../../../store/sharing.ts';
import { needsWinner } from '../../../tournaments/fixture.ts';
import { commitEdit } from '../confirm.tsx';
import { matchName, sideName } from '../words.ts';
import type { FixtureDialogProps } from './FixtureDialog.tsx';
import { isGameFor, takeLinked } from './take-linked.ts';

function scoredNames({ players }: Received, { setup, outcome }: MatchView): string[] {
  return namesInMatch(players, setup.sides).map((names, side) => {
    const known = names.map((name) => name ?? matchText.unknownPlayer(side));
    return `${isolate(setup.names?.[side] ?? matchText.team(known))} · ${outcome.scores[side]}`;
  });
}

/** The result from the phone on that court. Where the names differ, only its scores are taken. */
export function LinkDialog({ scope, fixture, onClose }: FixtureDialogProps): JSX.Element {
  const { view } = scope;
  const [pasted, setPasted] = useState('');
  const [strangers, setStrangers] = useState<string[] | null>(null);
  const [first, setFirst] = useState<string | null>(null);

  const takeScores = async (received: Received, game: MatchView): Promise<string | null> => {
    const { status, closure, outcome } = game;
    if (status !== 'finished') return t.linkProblems.unfinished;
    const ending: Closure =
      closure?.type === 'forfeited'
        ? { type: 'forfeited', sides: closure.sides }
        : { type: 'recorded', outcome };
    const isDraw = !game.forfeited && soleWinner(outcome.places) === null;
    if (isDraw && needsWinner(fixture)) return t.linkProblems.level;
    setStrangers(scoredNames(received, game));
    if (first === null) return null;
    const edit = await planResult(view.id, fixture, first === '0' ? ending : flipped(ending));
    if (edit.ok) commitEdit(edit.value, onClose);
    return edit.ok ? null : tournamentText.problems[edit.code];
  };

  const take = async (): Promise<string | null> => {
    const fragment = fragmentIn(pasted);
    const opened = fragment === null ? null : await openLink(fragment);
    if (!opened?.ok)
      return pasted.trim()
        ? receiveText.problems[opened?.code ?? 'notALink']
        : receiveText.pasteFirst;
    const games = opened.value.views
      .filter(
        ({ setup, deleted }) => setup.game === view.game && setup.sides.length === 2 && !deleted,
      )
      .sort(comparePlayOrder);
    const theirs = games.findLast((game) => isGameFor(view, fixture, game));
    if (theirs) return takeLinked([view, fixture], [opened.value, theirs], onClose);
    return games[0] && games.length === 1 ? takeScores(opened.value, games[0]) : t.noSuchGame;
  };

  return (
    <FormDialog title={matchName(scope, fixture)} action={t.take} onSubmit={take} onClose={onClose}>
      <p class="text-muted">{t.linkHelp}</p>
      <textarea
        rows={3}
        aria-label={receiveText.link}
        placeholder={receiveText.link}
        autocapitalize="off"
        spellcheck={false}
        value={pasted}
        onInput={({ currentTarget }) => {
          setPasted(currentTarget.value);
          setStrangers(null);
          setFirst(null);
        }}
        class={`${FIELD} break-all py-2`}
      />
      {strangers && (
        <>
          <p role="alert" class="font-semibold">
            {t.whoIsWho(sideName(scope, fixture, 0))}
          </p>
          <Radios
            label={sideName(scope, fixture, 0)}
            items={strangers.map((label, side) => ({ value: String(side), label }))}
            value={first}
            onPick={setFirst}
          />
        </>
      )}
    </FormDialog>
  );
}
