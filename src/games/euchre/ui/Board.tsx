import type { JSX } from 'preact';
import { Avatar, colourOf } from '../../../components/Avatar.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { euchreText as t } from '../../../i18n/other-games.ts';
import { MiniList, ScoreList } from '../../common/ScoreList.tsx';
import { SideName } from '../../common/SideName.tsx';
import type { BoardProps } from '../../game-ui.ts';
import { PRESETS } from '../rules/options.ts';
import { pairAt } from '../rules/seats.ts';
import { type EuchreState, isOver } from '../rules/state.ts';
import { nameAt } from './words.ts';

type LineProps = BoardProps<EuchreState> & { side: number; scoreTestId?: string };

function Line({ state, sides, side, scoreTestId }: LineProps): JSX.Element {
  const { options, scores, dealer } = state;
  const pair = sides[side];
  const score = scores[side] ?? 0;
  const over = isOver(state);
  const target = 'target' in options ? options.target : null;
  const ahead = scores.every((other, index) => index === side || other < score);
  const fullBar = Math.max(target ?? PRESETS.target.target, ...scores);
  const note = [t.pairs[side], !over && target !== null && t.needs(target - score)];
  return (
    <div class="side-line" style={pair && { '--colour': colourOf(pair) }} data-note>
      {pair && <Avatar person={pair} class="side-avatar" />}
      <SideName side={pair} class="side-name" />
      <span class="side-status">{over && ahead && <Icon name="trophy" class="side-trophy" />}</span>
      <span class="side-note">
        <span>{note.filter(Boolean).join(' · ')}</span>
        {!over && pairAt(dealer) === side && (
          <span class="side-turn"> · {t.deals(nameAt(sides, dealer))}</span>
        )}
      </span>
      <span class="side-bar">
        <i style={{ width: `${(100 * score) / fullBar}%` }} />
      </span>
      <span class="side-score" data-testid={scoreTestId}>
        {score}
      </span>
    </div>
  );
}

export function Board({ state, sides, caption }: BoardProps<EuchreState>): JSX.Element {
  return (
    <ScoreList
      order={[...sides.keys()]}
      current={isOver(state) ? null : pairAt(state.dealer)}
      caption={caption}
      line={(side) => <Line state={state} sides={sides} side={side} scoreTestId="score" />}
    />
  );
}

export function MiniBoard({ state, sides }: BoardProps<EuchreState>): JSX.Element {
  return (
    <MiniList
      order={[...sides.keys()]}
      line={(side) => <Line state={state} sides={sides} side={side} />}
    />
  );
}
