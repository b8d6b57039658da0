import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { comparePlayOrder } from '../../../domain/core/fold.ts';
import { fragmentIn } from '../../../domain/formats/share-link.ts';
import {
  isUsedElsewhere,
  type LinkedResult,
  linkedProblem,
} from '../../../domain/records/linked-result.ts';
import { isolate } from '../../../i18n/isolate.ts';
import { receiveText } from '../../../i18n/results.ts';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { openLink } from '../../../store/sharing/sharing.ts';
import type { FixtureDialogProps } from '../scope.ts';
import { matchName, sideNames } from '../words.ts';
import {
  asMerged,
  mayBeGameFor,
  sideNamesIn,
  takeAsSides,
  takeLinked,
  UNKNOWN_PLAYERS,
} from './take-linked.tsx';

/** The result from the phone on that court. Where its names differ, the organiser says who is who. */
export function LinkDialog({ scope, fixture, onClose }: FixtureDialogProps): JSX.Element {
  const { view } = scope;
  const [pasted, setPasted] = useState('');
  const [unknownPlayers, setUnknownPlayers] = useState<string[] | null>(null);
  // For each of the fixture's sides in turn, its number in the game. The last one follows.
  const [picked, setPicked] = useState<number[]>([]);
  const left = (after: readonly number[]): number[] =>
    [...fixture.sides.keys()].filter((side) => !after.includes(side));

  const take = async (): Promise<string | null> => {
    const fragment = fragmentIn(pasted);
    const opened = fragment === null ? null : await openLink(fragment);
    if (!opened?.ok)
      return pasted.trim()
        ? receiveText.problems[opened?.code ?? 'notALink']
        : receiveText.pasteFirst;
    const games = opened.value.views
      .filter(
        ({ setup, deleted }) =>
          setup.game === view.game && setup.sides.length === fixture.sides.length && !deleted,
      )
      .sort(comparePlayOrder);
    const candidates = games.map((game): LinkedResult => ({ ...scope, fixture, game }));
    const theirs = candidates.filter((one) => mayBeGameFor(one, opened.value));
    // A day's link can hold both meetings of two sides.
    const unused = theirs.filter((one) => !isUsedElsewhere(one));
    const linked =
      unused.find(({ game }) => game.setup.fixture?.id === fixture.id) ??
      (view.settings.legs === 2 ? unused[0] : unused.at(-1)) ??
      theirs[0] ??
      (games.length === 1 ? candidates[0] : undefined);
    if (!linked) return t.noSuchGame;
    if (theirs.length > 0 && !unknownPlayers) {
      const refusal = await takeLinked(linked, opened.value, onClose);
      if (refusal !== UNKNOWN_PLAYERS) return refusal;
    }

    const merged = { ...linked, game: await asMerged(linked.game) };
    const problem = linkedProblem(merged);
    if (problem) return t.linkProblems[problem];
    const names = sideNamesIn(opened.value, linked.game);
    const { scores } = linked.game.outcome;
    setUnknownPlayers(
      names.map((name, side) => [isolate(name), ...scores.slice(side, side + 1)].join(' · ')),
    );
    const rest = left(picked);
    return rest.length > 1 ? null : takeAsSides(merged, names, [...picked, ...rest], onClose);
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
          setUnknownPlayers(null);
          setPicked([]);
        }}
        class={`${FIELD} break-all py-2`}
      />
      {unknownPlayers &&
        sideNames(scope, fixture)
          .slice(0, Math.min(picked.length + 1, fixture.sides.length - 1))
          .map((name, seat) => (
            <Fragment key={seat}>
              <p role="alert" class="font-semibold">
                {t.whoIsWho(name)}
              </p>
              <Radios
                label={name}
                items={left(picked.slice(0, seat)).map((side) => ({
                  value: String(side),
                  label: unknownPlayers[side] ?? '',
                }))}
                value={picked[seat]?.toString() ?? null}
                onPick={(side) => setPicked([...picked.slice(0, seat), Number(side)])}
              />
            </Fragment>
          ))}
    </FormDialog>
  );
}
