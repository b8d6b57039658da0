import type { JSX } from 'preact';
import { Avatar, colourOf } from '../../../components/Avatar.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import { SideName } from '../../common/SideName.tsx';
import type { BoardProps } from '../../game-ui.ts';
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

interface SideLineProps extends BoardProps<MolkkyState> {
  side: number;
  scoreTestId?: string;
}

function Misses({ misses, limit }: { misses: number; limit: number | null }): JSX.Element {
  return (
    <span class="side-misses" role="img" aria-label={t.missStreak(misses)}>
      {Array.from({ length: limit ?? Math.min(misses, 3) }, (_, dot) => (
        <i key={dot} data-missed={dot < misses || undefined} />
      ))}
    </span>
  );
}

function Status({ state, side }: SideLineProps): JSX.Element | null {
  const own = sideAt(state, side);
  if (state.winner === side || own.finishOrder === 1)
    return <Icon name="trophy" class="side-trophy" />;
  if (!isIn(state, side))
    return <span class="side-out">{hasLeft(own) ? leftWord(own) : t.out}</span>;
  if (own.finishOrder) return <Icon name="check" class="side-trophy" />;
  if (state.phase !== 'throwing') return null;
  if (inMolkkout(state)) return <span>{t.left(throwsLeft(state, side))}</span>;
  return (
    <>
      {own.owed > 0 && <span class="side-out">{t.skips}</span>}
      {!own.lineup.every((seat) => isNeverOut(state, side, seat)) && (
        <Misses misses={own.misses} limit={state.options.missLimit} />
      )}
      <span class="side-needs">
        <span>{t.needs} </span>
        {pointsNeeded(state, side)}
      </span>
    </>
  );
}

export function SideLine(props: SideLineProps): JSX.Element {
  const { state, sides, side, scoreTestId } = props;
  const person = sides[side];
  const { score } = sideAt(state, side);
  const sets = hasSets(state.options);
  const throwing = state.phase === 'throwing' && isIn(state, side);
  const mate = throwing && isTeam(sides, side) && throwerName(state, sides, side);
  return (
    <div
      class="side-line"
      style={person && { '--colour': colourOf(person) }}
      data-out={!isIn(state, side) || undefined}
      data-note={sets || !!mate || undefined}
    >
      {person && <Avatar person={person} class="side-avatar" />}
      <SideName side={person} class="side-name" />
      <span class="side-status">
        <Status {...props} />
      </span>
      {(sets || mate) && (
        <span class="side-note">
          {sets && (
            <>
              <span>{t.sets} </span>
              <b data-testid="sets" data-label={t.setsShort}>
                {setsWon(state, side)}
              </b>
              <span> · {t.total} </span>
              <b data-testid="total" data-label={t.totalShort}>
                {totalPoints(state, side)}
              </b>
            </>
          )}
          {mate && <span>{(sets ? ' · ' : '') + t.mateUp(mate)}</span>}
        </span>
      )}
      {!inMolkkout(state) && (
        <span class="side-bar">
          <i style={{ width: `${(100 * score) / state.options.target}%` }} />
        </span>
      )}
      <span class="side-score" data-testid={scoreTestId}>
        {score}
      </span>
    </div>
  );
}
