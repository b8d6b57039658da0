import type { JSX } from 'preact';
import { MiniList, ScoreList } from '../../common/ScoreList.tsx';
import type { BoardProps } from '../../game-ui.ts';
import type { MolkkyState } from '../rules/state.ts';
import { SideLine } from './SideLine.tsx';

export function Scoreboard({ state, sides, caption }: BoardProps<MolkkyState>): JSX.Element {
  return (
    <ScoreList
      order={state.order}
      current={state.turn}
      caption={caption}
      line={(side) => <SideLine state={state} sides={sides} side={side} scoreTestId="score" />}
    />
  );
}

export function MiniBoard({ state, sides }: BoardProps<MolkkyState>): JSX.Element {
  return (
    <MiniList
      order={state.order}
      line={(side) => <SideLine state={state} sides={sides} side={side} />}
    />
  );
}
