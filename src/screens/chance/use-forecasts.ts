import { dequal } from 'dequal';
import { chunk } from 'es-toolkit';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Sources } from '../../domain/club/chance/evidence.ts';
import { finalForecast, statesOf } from '../../domain/core/chance-line.ts';
import { type Evidence, type Forecast, noEvidence } from '../../domain/core/forecaster.ts';
import { isCourt, isVisitor } from '../../platform/space.ts';
import { DATABASE } from '../../store/storage.ts';
import { useApp } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { sharedWorker } from './worker.ts';

export interface ChanceProps {
  shown: MatchDisplay;
  /** The match is not among this space's records, so these say nothing about its players. */
  isForeign?: boolean;
}

interface Options {
  /** Records that arrive later are not read, so that nothing gets in the way of a tap. */
  readsOnce?: boolean;
}

/** The evidence, and the forecasts that have been made from it, by state. */
interface Learned {
  match: string;
  sources?: Sources;
  evidence: Evidence;
  forecasts: WeakMap<object, Forecast>;
}

/** States are asked about so many at a time, so that a page that is left ends the work. */
const BATCH = 60;

async function learn(
  { view, ui }: MatchDisplay,
  hasRecords: boolean,
  before?: Learned,
): Promise<Omit<Learned, 'match'>> {
  const fresh = { evidence: noEvidence(view.setup.sides), forecasts: new WeakMap() };
  if (!hasRecords || !ui.chanceWorker) return before ?? fresh;
  const worker = sharedWorker(ui.chanceWorker);
  try {
    const sources = await (await import('./club-sources.ts')).clubSources(view);
    if (before && dequal(sources, before.sources)) return before;
    return { ...fresh, sources, evidence: await worker.ask('evidence', DATABASE, sources) };
  } catch {
    // Without the records there is still the default, and the note says that it was used.
    return before ?? fresh;
  }
}

function useLearned(props: ChanceProps, { readsOnce }: Options): Learned | undefined {
  const { id, setup } = props.shown.view;
  const match = JSON.stringify([id, setup.sides, setup.playedAt]);
  // A court card holds only its own court's games.
  const hasRecords = !props.isForeign && !isCourt && !isVisitor;
  const records = useApp(({ ready, archiveVersion }) => ready && (readsOnce || archiveVersion));
  const [learned, setLearned] = useState<Learned>();
  const current = learned?.match === match ? learned : undefined;
  useEffect(() => {
    if (records === false && hasRecords) return undefined;
    let isWanted = true;
    void learn(props.shown, hasRecords, current).then((found) => {
      if (isWanted && found !== current) setLearned({ ...found, match });
    });
    return () => {
      isWanted = false;
    };
  }, [match, records]);
  return current;
}

export interface Forecasts {
  evidence?: Evidence;
  /** For the positions that were asked for, once all of them are known. */
  line?: Forecast[];
  hasFailed: boolean;
}

/** A position is how many steps have been played. The work is done in the game's worker. */
export function useForecasts(
  props: ChanceProps,
  positions: readonly number[],
  options: Options = {},
): Forecasts {
  const { view, ui } = props.shown;
  const learned = useLearned(props, options);
  const [{ hasFailed }, setAnswered] = useState({ hasFailed: false });
  const states = statesOf(view);
  const final = finalForecast(view);
  const forecastAt = (position: number): Forecast | undefined =>
    (position === view.steps.length && final) || learned?.forecasts.get(states[position] as object);
  const missing = positions.filter((position) => !forecastAt(position));

  useEffect(() => {
    if (!learned || !ui.chanceWorker || missing.length === 0) return undefined;
    const worker = sharedWorker(ui.chanceWorker);
    let isWanted = true;
    const askAll = async (): Promise<void> => {
      for (const batch of chunk(
        missing.map((position) => states[position] as object),
        BATCH,
      )) {
        if (!isWanted) return;
        const found = await worker.ask('forecasts', learned.evidence, batch);
        for (const [at, state] of batch.entries())
          learned.forecasts.set(state, found[at] as Forecast);
      }
    };
    askAll().then(
      () => isWanted && setAnswered({ hasFailed: false }),
      () => isWanted && setAnswered({ hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [learned, view, missing[0], missing.length > 0]);

  const line = missing.length === 0 ? positions.flatMap((at) => forecastAt(at) ?? []) : undefined;
  return { evidence: learned?.evidence, line, hasFailed: hasFailed && !line };
}

/** Keeps the last value while the next is being worked out, so that a throw makes nothing flicker. */
export function useLast<Value>(value: Value | undefined, hasFailed: boolean): Value | undefined {
  const last = useRef(value);
  if (value || hasFailed) last.current = value;
  return last.current;
}

export function everyPosition({ view }: MatchDisplay): number[] {
  return Array.from({ length: view.steps.length + 1 }, (_, position) => position);
}
