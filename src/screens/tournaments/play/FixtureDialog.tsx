import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Icon, type IconName } from '../../../components/Icon.tsx';
import { showToast } from '../../../components/Toast.tsx';
import type { ForcedEnd } from '../../../domain/core/match.ts';
import { removeResult } from '../../../domain/records/fixture-changes.ts';
import { hasBothSides, needsWinner } from '../../../domain/tournaments/fixture.ts';
import { heatText } from '../../../i18n/heats.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { useMatches } from '../../../store/play/use-matches.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { forFixture, runChanges, tryResult } from '../confirm.ts';
import type { FixtureDialogProps } from '../scope.ts';
import { fixtureTitle, matchName, sideNames, whereText } from '../words.ts';
import { AbsentDialog } from './AbsentDialog.tsx';
import { LiveButton, Warnings } from './FixtureCard.tsx';
import { FixtureRow } from './FixtureRow.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { MoveDialog } from './MoveDialog.tsx';
import { Restorable } from './Restorable.tsx';
import { ScoreForm } from './ScoreForm.tsx';

type DialogStep = 'absent' | 'forfeit' | 'fromLink' | 'move';

/** Everything that can be done to one match, before it is played and after. */
export function FixtureDialog(props: FixtureDialogProps): JSX.Element {
  const { scope, fixture, onClose } = props;
  const { view } = scope;
  const { result, match } = fixture;
  const isOrganiser = useIsOrganiser();
  const [step, setStep] = useState<DialogStep | null>(null);
  const [game] = useMatches(match ? [match.id] : []).views;
  const change = async (ending: ForcedEnd): Promise<void> => {
    const problem = await tryResult(view.id, fixture, ending, onClose);
    if (problem) showToast(problem);
  };
  const remove = (): void =>
    runChanges(
      view.id,
      forFixture(fixture, (_, current) => removeResult(current, now())),
      {
        removed: t.removed.match(matchName(scope, fixture)),
        onDone: onClose,
      },
    );

  if (step === 'move') return <MoveDialog {...props} />;
  if (step === 'fromLink') return <LinkDialog {...props} />;
  if (step === 'absent') return <AbsentDialog {...props} />;
  if (step === 'forfeit') {
    const names = sideNames(scope, fixture);
    return (
      <Dialog key={step} title={t.forfeit} onClose={onClose}>
        {names.map((name, side) => (
          <Choice
            key={side}
            label={t.forfeits(name)}
            onClick={() => change({ type: 'forfeited', sides: [side] })}
          />
        ))}
        <Choice
          label={t.bothForfeit}
          onClick={() => change({ type: 'forfeited', sides: [0, 1] })}
        />
      </Dialog>
    );
  }

  const walkover = result?.by === 'walkover';
  const playable = view.started && hasBothSides(fixture) && !walkover;
  const isOpenHeat = fixture.sides.length > 2 && !match && !needsWinner(fixture);
  const whyNot = !view.started
    ? tournamentText.problems.notStarted
    : walkover
      ? t.walkoverHelp
      : t.waiting;
  const tool = (to: DialogStep, icon: IconName): JSX.Element => (
    <Button onClick={() => setStep(to)}>
      <Icon name={icon} />
      {to === 'absent' ? heatText.absent : t[to]}
    </Button>
  );
  return (
    <Dialog title={fixtureTitle(view, fixture)} onClose={onClose}>
      {(!playable || result?.by === 'forfeit') && (
        <FixtureRow scope={scope} fixture={fixture} caption={whereText(scope.view, fixture)} />
      )}
      <Restorable withRemoved scope={scope} fixture={fixture} onDone={onClose} />
      {playable ? (
        <>
          <Warnings fixture={fixture} />
          <ScoreForm key={JSON.stringify(result)} scope={scope} fixture={fixture} onSaved={onClose}>
            {!result && <LiveButton scope={scope} fixture={fixture} />}
          </ScoreForm>
        </>
      ) : (
        <p class="text-muted">{whyNot}</p>
      )}
      <div class="flex flex-wrap gap-1.5 *:grow">
        {playable && fixture.sides.length === 2 && tool('forfeit', 'flag')}
        {playable && isOrganiser && isOpenHeat && tool('absent', 'flag')}
        {playable && tool('fromLink', 'link')}
        {isOrganiser && !result && view.started && tool('move', 'clock')}
        {result && game && game.steps.length > 0 && (
          <LinkButton to={`/game/${game.id}`}>
            <Icon name="sheet" />
            {t.openGame}
          </LinkButton>
        )}
        {match && (
          <Button tone="danger" onClick={remove}>
            <Icon name="trash" />
            {match.finished ? t.clear : t.discard}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
