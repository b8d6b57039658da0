// What a game's worker for win chance is asked, and how it answers. It reads the earlier matches from
// the database itself, so that the page spends no time on them.
import { type Accuracy, accuracyOf, type Trial } from '../../domain/club/chance/accuracy.ts';
import {
  evidenceReader,
  type ReadMatches,
  type Sources,
} from '../../domain/club/chance/evidence.ts';
import { foldMatch } from '../../domain/core/fold.ts';
import type { Evidence, Forecast, Forecaster } from '../../domain/core/forecaster.ts';
import type { Rules } from '../../domain/core/game.ts';
import { parseMatch } from '../../domain/records/schemas/match.ts';
import { type Database, openDatabase, storageKey } from '../../storage/database.ts';

export interface ChanceService {
  evidence(database: string, sources: Sources): Promise<Evidence>;
  forecasts(evidence: Evidence, states: unknown[]): Promise<Forecast[]>;
  accuracy(database: string, trial: Trial): Promise<Accuracy>;
}

export interface Question {
  id: number;
  method: keyof ChanceService;
  inputs: unknown[];
}

/** Without a value, it failed. */
export interface Answer {
  id: number;
  value?: unknown;
}

/** The whole of a game's worker. */
export function serveChances(rules: Rules, forecaster: Forecaster): void {
  const databases = new Map<string, Database>();
  const rulesFor = (game: string): Rules | undefined => (game === rules.id ? rules : undefined);

  // A damaged match is passed over. The page sets it aside when it meets it.
  const readerOf =
    (name: string): ReadMatches =>
    async (ids) => {
      const database = databases.get(name) ?? openDatabase(name);
      databases.set(name, database);
      const stored = await database.transact('readonly', ({ get }) =>
        Promise.all(ids.map((id) => get(storageKey('match', id)))),
      );
      return stored.flatMap((raw) => {
        const parsed = parseMatch(raw, rulesFor);
        return parsed.ok ? foldMatch(rules, parsed.value) : [];
      });
    };

  const service: ChanceService = {
    evidence: (database, sources) => evidenceReader(forecaster, readerOf(database))(sources),
    async forecasts(evidence, states) {
      const model = forecaster.learn(evidence);
      return states.map((state) => forecaster.forecast(state, model));
    },
    accuracy: (database, trial) => accuracyOf(forecaster, trial, readerOf(database)),
  };

  addEventListener('message', ({ data: { id, method, inputs } }: MessageEvent<Question>) => {
    const work = service[method] as (...inputs: unknown[]) => Promise<unknown>;
    work(...inputs).then(
      (value) => postMessage({ id, value } satisfies Answer),
      () => postMessage({ id } satisfies Answer),
    );
  });
}
