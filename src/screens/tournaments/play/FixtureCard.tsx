import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, IconButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { PinCard } from '../../../components/lawn/PinCard.tsx';
import { Pill } from '../../../components/Pill.tsx';
import { startLive } from '../../../domain/records/fixture-changes.ts';
import { type Fixture, isLive } from '../../../domain/tournaments/fixture.ts';
import { scorerText } from '../../../i18n/courts.ts';
import { tournamentPlayText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { href } from '../../../platform/paths.ts';
import { useScoring } from '../../../store/sync/scoring.ts';
import { newMatchInputs } from '../../../store/tournaments/fixtures.ts';
import { forFixture, runChanges } from '../confirm.ts';
import type { FixtureProps } from '../scope.ts';
import { fixtureTitle, joined, matchName, resultText, setsShown, whereText } from '../words.ts';
import { Restorable } from './Restorable.tsx';
import { ScoreForm } from './ScoreForm.tsx';

export function LiveButton({ scope, fixture }: FixtureProps): JSX.Element {
  const { route } = useLocation();
  const isElsewhere = useScoring(isLive(fixture) ? fixture.match?.id : undefined)?.other;
  const open = (): void => {
    if (isLive(fixture)) {
      route(href(`/game/${fixture.match?.id}`));
      return;
    }
    const made = newMatchInputs();
    const start = forFixture(fixture, (view, current) => startLive(view, current, made));
    runChanges(scope.view.id, start, { onDone: () => route(href(`/game/${made.id}`)) });
  };
  return (
    <Button data-once class="grow" onClick={open}>
      <Icon name="play" class="size-4" />
      {isElsewhere ? scorerText.watchOrTakeOver : isLive(fixture) ? t.continueLive : t.scoreLive}
    </Button>
  );
}

/** What the organiser has to know before this match is played. */
export function Warnings({ fixture }: { fixture: Fixture }): JSX.Element | null {
  const drawn = !fixture.result && fixture.match?.finished;
  const text = joined(fixture.rematch && t.rematchHelp, drawn && t.drawnGame);
  return text ? <p class="font-semibold text-danger text-sm">{text}</p> : null;
}

interface FixtureCardProps extends FixtureProps {
  onOpen: (fixture: Fixture) => void;
  onSaved: () => void;
}

/** A match that can be played now. */
export function FixtureCard({ scope, fixture, onOpen, onSaved }: FixtureCardProps): JSX.Element {
  const sets = setsShown(scope.view, fixture);
  const heading = (
    <>
      <h3 class="grow text-muted text-sm leading-tight">
        <b class="text-ink text-xl">{whereText(scope.view, fixture)}</b> ·{' '}
        {fixtureTitle(scope.view, fixture)}
      </h3>
      {isLive(fixture) && (
        <Pill tone="accent">
          {tournamentText.live} {resultText({ by: 'play', winner: null, sets: sets.slice(-1) })}
        </Pill>
      )}
    </>
  );
  return (
    <li data-testid="fixture">
      <PinCard number={fixture.court} heading={heading}>
        <Warnings fixture={fixture} />
        <Restorable scope={scope} fixture={fixture} onDone={onSaved} />
        <ScoreForm scope={scope} fixture={fixture} onSaved={onSaved}>
          <IconButton
            icon="more"
            tone="plain"
            label={t.more}
            aria-description={matchName(scope, fixture)}
            onClick={() => onOpen(fixture)}
          />
          <LiveButton scope={scope} fixture={fixture} />
        </ScoreForm>
      </PinCard>
    </li>
  );
}
