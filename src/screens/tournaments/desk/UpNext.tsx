import type { JSX } from 'preact';
import { Section } from '../../../components/Page.tsx';
import { isCalling } from '../../../domain/tournaments/desk/calling.ts';
import { nextInLine } from '../../../domain/tournaments/desk/timetable.ts';
import type { Fixture } from '../../../domain/tournaments/fixture.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import { courtText } from '../../../i18n/courts.ts';
import { timetableText as t } from '../../../i18n/desk.ts';
import { FixtureRow } from '../play/FixtureRow.tsx';
import type { ShownProps } from '../scope.ts';
import { fixtureTitle, joined } from '../words.ts';
import { currentTimetable, expectedText, finishText } from './expected-times.ts';

const SHOWN = 4;

/** None where the draw gives the courts, since each court then has a queue of its own. */
export function likelyNext(view: ShownTournament): Fixture[] {
  const isOn = view.status === 'running' && isCalling(view.settings);
  return isOn ? nextInLine(currentTimetable(view), SHOWN) : [];
}

interface NextProps extends ShownProps {
  onOpen?: (fixture: Fixture) => void;
}

export function NextRow(props: NextProps & { fixture: Fixture }): JSX.Element {
  const { scope, fixture } = props;
  const when = fixture.time ?? expectedText(scope.view, fixture);
  return <FixtureRow {...props} caption={joined(fixtureTitle(scope.view, fixture), when)} />;
}

/** Who should be getting ready. */
export function UpNext({ scope, onOpen }: NextProps): JSX.Element | null {
  const { view } = scope;
  const next = likelyNext(view);
  if (next.length === 0) return null;
  return (
    <Section title={courtText.upNext}>
      <p class="text-muted text-sm">{t.nextHelp}</p>
      <div class="fixture-list">
        {next.map((fixture) => (
          <NextRow key={fixture.id} scope={scope} fixture={fixture} onOpen={onOpen} />
        ))}
      </div>
    </Section>
  );
}

export function Finish({ scope: { view } }: ShownProps): JSX.Element | null {
  const text = finishText(view);
  return text ? <p class="text-muted text-sm">{text}</p> : null;
}
