import { range } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Section } from '../../../components/Page.tsx';
import { printNow, usePrintable } from '../../../components/use-printable.tsx';
import { type Fixture, isBye } from '../../../domain/tournaments/fixture.ts';
import { heatSizeOf } from '../../../domain/tournaments/heats/settings.ts';
import { dueFixtures, formatFor, type TournamentView } from '../../../domain/tournaments/view.ts';
import { bracketText } from '../../../i18n/brackets.ts';
import { progressiveText } from '../../../i18n/night.ts';
import { tournamentTableText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { RoundMatches } from '../play/Rounds.tsx';
import type { ScopeProps } from '../scope.ts';
import { Drawing } from '../tables/Bracket.tsx';
import { bracketsOf, piecesOf, type Room } from '../tables/bracket-parts.ts';
import { FinalRanking, Standings } from '../tables/Standings.tsx';
import { fixtureTitle, joined, sideName, sideNames, subtitleOf, whereText } from '../words.ts';
import { isLongName, type NameLength, nameLength } from './name-length.ts';
import { TallyCards } from './TallyCards.tsx';
import './print.css';

/** A round robin of 256 has enough matches for a thousand pages. */
const MOST_MATCHES = 600;
const MOVES_A_SET = 14;

/** As much of a bracket as fits on A4 or Letter. */
const A_PAGE: Record<NameLength, Room> = {
  short: { columns: 4, rows: 8 },
  long: { columns: 3, rows: 4 },
  longest: { columns: 2, rows: 2 },
};

function PaperBrackets({ scope }: ScopeProps): JSX.Element {
  const room = A_PAGE[nameLength(scope)];
  const pieces = bracketsOf(scope.view).flatMap(({ title, columns }) =>
    piecesOf(columns, room).map((piece, index, { length }) => ({
      title: length > 1 ? bracketText.part(title, index + 1, length) : title,
      piece,
    })),
  );
  return (
    <>
      {pieces.map(({ title, piece }) => (
        <Section key={title} title={title}>
          <Drawing scope={scope} columns={piece} />
        </Section>
      ))}
    </>
  );
}

function Paper({ cut, children }: { cut: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="tournament-paper">
      {children}
      {cut && <p>{t.cutShort}</p>}
    </div>
  );
}

export function Report({ scope }: ScopeProps): JSX.Element {
  const { view } = scope;
  const all = view.rounds.filter(({ fixtures }) => !fixtures.every(isBye));
  const fitting = Math.ceil((MOST_MATCHES * all.length) / view.fixtures.length);
  const current = all.findIndex(({ fixtures }) => fixtures.some(({ result }) => !result));
  const from = Math.max(0, Math.min(current, all.length - fitting));
  const rounds = all.slice(from, from + fitting);
  return (
    <Paper cut={rounds.length < all.length}>
      <div>
        <h1 class="font-bold text-2xl">{view.settings.name}</h1>
        <p>{subtitleOf(view)}</p>
      </div>
      {view.status === 'finished' && view.knockout && <FinalRanking scope={scope} />}
      {view.leagues.length > 0 && <Standings scope={scope} />}
      <PaperBrackets scope={scope} />
      {rounds.map((round) => (
        <Section key={round.number} title={tournamentText.round(round.number)}>
          <RoundMatches scope={scope} round={round} />
        </Section>
      ))}
    </Paper>
  );
}

/** A final heat can be larger than the others. */
function mostSides({ settings, knockout }: TournamentView): number {
  if (settings.format !== 'heats') return 2;
  return Math.max(heatSizeOf(settings), knockout?.fixtures[0]?.sides.length ?? 0);
}

const cardsAPage = (sides: number): number => (sides > 3 ? 2 : 3);

/** For the court to keep its score on. Without a fixture, everything is left to be filled in. */
function CourtCard({ scope, fixture }: ScopeProps & { fixture?: Fixture }): JSX.Element {
  const { view } = scope;
  const { sets } = fixture
    ? formatFor(view, fixture)
    : view.context.formatOf(view.settings.options);
  const hasLongNames = fixture && sideNames(scope, fixture).some(isLongName);
  const boxes = Array.from({ length: MOVES_A_SET }, (_, box) => <td key={box} />);
  return (
    <article class="court-card" data-long-names={hasLongNames || undefined}>
      <div>
        <b>{view.settings.name}</b>
        <span>
          {fixture
            ? joined(fixtureTitle(view, fixture), whereText(scope.view, fixture))
            : t.blankPlace}
        </span>
      </div>
      <table>
        {Array.from({ length: sets }, (_, set) => (
          <tbody key={set}>
            <tr>
              <th colSpan={MOVES_A_SET + 1}>{sets > 1 && t.set(set + 1)}</th>
              <th>{t.score}</th>
            </tr>
            {range(fixture?.sides.length ?? mostSides(view)).map((side) => (
              <tr key={side}>
                <td>{fixture?.sides[side]?.entrants && sideName(scope, fixture, side)}</td>
                {boxes}
                <td />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <div>
        {[t.winner, t.signature, t.signature].map((line, index) => (
          <small key={index}>{line}</small>
        ))}
      </div>
    </article>
  );
}

type PaperKind = keyof typeof t.papers;

export function PrintDialog({ scope, onClose }: ScopeProps & { onClose: () => void }): JSX.Element {
  const kind = useRef<PaperKind | 'tally'>('report');
  const cards: Record<Exclude<PaperKind, 'report'>, (Fixture | undefined)[]> = {
    due: dueFixtures(scope.view),
    open: scope.view.rounds.flatMap(({ fixtures }) =>
      fixtures.filter((one) => !one.result && !isBye(one)),
    ),
    blank: Array.from({ length: cardsAPage(mostSides(scope.view)) }),
  };
  usePrintable(() => {
    if (kind.current === 'report') return <Report scope={scope} />;
    if (kind.current === 'tally')
      return (
        <Paper cut={false}>
          <TallyCards scope={scope} />
        </Paper>
      );
    const fixtures = cards[kind.current];
    return (
      <Paper cut={fixtures.length > MOST_MATCHES}>
        {fixtures.slice(0, MOST_MATCHES).map((fixture, index) => (
          <CourtCard key={index} scope={scope} fixture={fixture} />
        ))}
      </Paper>
    );
  });
  const print = (chosen: PaperKind | 'tally'): void => {
    kind.current = chosen;
    printNow();
  };
  return (
    <Dialog title={t.print} onClose={onClose}>
      {(Object.keys(t.papers) as PaperKind[])
        .filter((paper) => paper === 'report' || cards[paper].length > 0)
        .map((paper) => (
          <Choice key={paper} {...t.papers[paper]} onClick={() => print(paper)} />
        ))}
      {scope.view.settings.format === 'rotating' && scope.view.rounds.length > 0 && (
        <Choice
          label={progressiveText.cards}
          detail={progressiveText.cardsHelp}
          onClick={() => print('tally')}
        />
      )}
    </Dialog>
  );
}
