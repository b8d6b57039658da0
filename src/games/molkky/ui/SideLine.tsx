import type { JSX } from 'preact';
import { Avatar, colourOf } from '../../../components/Avatar.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { memo } from '../../../components/memo.tsx';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import { SideName } from '../../common/SideName.tsx';
import type { BoardProps, Side } from '../../game-ui.ts';
import { throwsLeft } from '../rules/molkkout.ts';
import { hasSets } from '../rules/options.ts';
import { setsWon, totalPoints } from '../rules/outcome.ts';
import {
  hasLeft,
  inMolkkout,
  isIn,
  isNeverOut,
  type MolkkyState,
  pointsNeeded,
  sideAt,
} from '../rules/state.ts';
import { isTeam, leftWord, throwerName } from './names.ts';

/** What stands beside a name. */
interface Standing {
  icon?: 'trophy' | 'check';
  /** A word in red, such as "Out". */
  warning?: string;
  throwsToCome?: number;
  misses?: number;
  missLimit?: number | null;
  needs?: number;
}

/** Plain values, so that a throw draws only the lines that it changes. */
interface LineProps extends Standing {
  person: Side | undefined;
  score: number;
  scoreTestId: string | undefined;
  isOut: boolean;
  /** Null in Mölkkout, which has none. */
  target: number | null;
  /** The team-mate who throws next. */
  mate: string | null;
  sets?: number;
  total?: number;
}

function standingOf(state: MolkkyState, side: number): Standing {
  const own = sideAt(state, side);
  if (state.winner === side || own.finishOrder === 1) return { icon: 'trophy' };
  if (!isIn(state, side)) return { warning: hasLeft(own) ? leftWord(own) : t.out };
  if (own.finishOrder) return { icon: 'check' };
  if (state.phase !== 'throwing') return {};
  if (inMolkkout(state)) return { throwsToCome: throwsLeft(state, side) };
  const canGoOut = !own.lineup.every((seat) => isNeverOut(state, side, seat));
  return {
    ...(own.owed > 0 && { warning: t.skips }),
    ...(canGoOut && { misses: own.misses, missLimit: state.options.missLimit }),
    needs: pointsNeeded(state, side),
  };
}

function Status({ icon, warning, throwsToCome, misses, missLimit, needs }: Standing): JSX.Element {
  return (
    <span class="side-status">
      {icon && <Icon name={icon} class="side-trophy" />}
      {warning && <span class="side-out">{warning}</span>}
      {throwsToCome !== undefined && <span>{t.left(throwsToCome)}</span>}
      {misses !== undefined && (
        <span class="side-misses" role="img" aria-label={t.missStreak(misses)}>
          {Array.from({ length: missLimit ?? Math.min(misses, 3) }, (_, dot) => (
            <i key={dot} data-missed={dot < misses || undefined} />
          ))}
        </span>
      )}
      {needs !== undefined && (
        <span class="side-needs">
          <span>{t.needs} </span>
          {needs}
        </span>
      )}
    </span>
  );
}

const Line = memo((props: LineProps): JSX.Element => {
  const { person, score, scoreTestId, isOut, target, mate, sets, total, ...standing } = props;
  const hasNote = sets !== undefined || !!mate;
  return (
    <div
      class="side-line"
      style={person && { '--colour': colourOf(person) }}
      data-out={isOut || undefined}
      data-note={hasNote || undefined}
    >
      {person && <Avatar person={person} class="side-avatar" />}
      <SideName side={person} class="side-name" />
      <Status {...standing} />
      {hasNote && (
        <span class="side-note">
          {sets !== undefined && (
            <>
              <span>{t.sets} </span>
              <b data-testid="sets" data-label={t.setsShort}>
                {sets}
              </b>
              <span> · {t.total} </span>
              <b data-testid="total" data-label={t.totalShort}>
                {total}
              </b>
            </>
          )}
          {mate && <span>{(sets === undefined ? '' : ' · ') + t.mateUp(mate)}</span>}
        </span>
      )}
      {target !== null && (
        <span class="side-bar">
          <i style={{ width: `${(100 * score) / target}%` }} />
        </span>
      )}
      <span class="side-score" data-testid={scoreTestId}>
        {score}
      </span>
    </div>
  );
});

interface SideLineProps extends BoardProps<MolkkyState> {
  side: number;
  scoreTestId?: string;
}

export function SideLine({ state, sides, side, scoreTestId }: SideLineProps): JSX.Element {
  const throwing = state.phase === 'throwing' && isIn(state, side);
  return (
    <Line
      person={sides[side]}
      score={sideAt(state, side).score}
      scoreTestId={scoreTestId}
      isOut={!isIn(state, side)}
      target={inMolkkout(state) ? null : state.options.target}
      mate={throwing && isTeam(sides, side) ? throwerName(state, sides, side) : null}
      {...(hasSets(state.options) && {
        sets: setsWon(state, side),
        total: totalPoints(state, side),
      })}
      {...standingOf(state, side)}
    />
  );
}
