import { delay } from 'es-toolkit';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { OnlineAction, OnlineState } from '../../domain/core/online.ts';
import type { Seconds } from '../../domain/core/record.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { actOnline, followOnlineGame } from '../../store/online/online.ts';

const RETRY_MS = 1_000;

type Code = ApiFailure['code'];

export const isPassing = (code: Code | undefined): boolean =>
  code === 'NO_SIGNAL' || code === 'UNAVAILABLE';

export type Move = Extract<OnlineAction, { type: 'move' }>;

export interface Connection {
  state: OnlineState;
  /** How far this device's clock is ahead of the server's. */
  skew: Seconds;
  /** Why the game is not being followed just now. */
  problem: Code | undefined;
  /** Made here, and not yet answered. */
  unsent: Move | undefined;
  send(action: OnlineAction): Promise<ApiFailure | undefined>;
  /** It is sent again until the server answers. */
  move(move: Move): Promise<ApiFailure | undefined>;
}

type Told = Pick<Connection, 'state' | 'skew'>;

/** Follows one online game. `state` is undefined until the server has answered. */
export function useOnlineGame(
  id: string,
  token: string,
): Omit<Connection, 'state'> & Partial<Told> {
  const [told, setTold] = useState<Told>();
  const [problem, setProblem] = useState<Code>();
  const [unsent, setUnsent] = useState<Move>();
  const isOpen = useRef(true);
  // An answer and the stream can overtake each other.
  const take = (state: OnlineState, isRestored = false): void => {
    const skew = Math.round((Date.now() - state.nowMs) / 1000);
    setTold((old) =>
      old && old.state.version > state.version && !isRestored ? old : { state, skew },
    );
  };

  useEffect(() => {
    let streamed = 0;
    isOpen.current = true;
    const stop = followOnlineGame(id, token, {
      onUpdate(state) {
        take(state, state.version < streamed);
        streamed = state.version;
      },
      onConnection: setProblem,
    });
    return () => {
      isOpen.current = false;
      stop();
    };
  }, [id, token]);

  const send: Connection['send'] = async (action) => {
    const { state, failure } = await actOnline(id, action, token);
    if (state) take(state);
    return failure;
  };
  const move: Connection['move'] = async (made) => {
    setUnsent(made);
    let failure = await send(made);
    while (isPassing(failure?.code) && isOpen.current) {
      await delay(RETRY_MS);
      failure = await send(made);
      // The earlier try may have counted, and the stream shows whether it did.
      if (failure?.code === 'GAME_CHANGED') failure = undefined;
    }
    setUnsent((latest) => (latest === made ? undefined : latest));
    return failure;
  };
  return { skew: 0, ...told, problem, unsent, send, move };
}
