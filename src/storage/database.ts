import { promisifyRequest } from 'idb-keyval';

const STORE = 'records';

/** Safari can leave a request unanswered for good, which must count as a failure. */
const TIMEOUT_MS = 5_000;

export const INDEX_KEY = 'index';
export const MATCH = 'match:';
export const SESSION = 'session:';
export const SET_ASIDE = 'aside:';
export const OUTCOMES_KEY = 'outcomes';
export const STALE = 'stale:';
export const SYNC_KEY = 'sync';

export interface Transaction {
  get(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  count(prefix: string): Promise<number>;
  entries(prefix: string): Promise<[string, unknown][]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

export interface Database {
  /**
   * Runs `work` as one transaction, all or nothing, and resolves once it is on disk.
   * `work` may await nothing but the transaction's own reads, or the browser commits early.
   */
  transact<Value>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<Value>,
    timeoutMs?: number,
  ): Promise<Value>;
}

/** The key of a shared record is its kind and its id. */
export function storageKey(kind: string, id = ''): string {
  return `${kind}:${id}`;
}

/** Not idb-keyval's `createStore`: that sets no durability and keeps a dead connection. */
async function connect(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await promisifyRequest(request);
  database.onversionchange = () => database.close();
  return database;
}

function wrap(store: IDBObjectStore): Transaction {
  const range = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = async (prefix: string): Promise<string[]> =>
    (await promisifyRequest(store.getAllKeys(range(prefix)))).map(String);
  return {
    get: (key) => promisifyRequest(store.get(key)),
    keys,
    count: (prefix) => promisifyRequest(store.count(range(prefix))),
    async entries(prefix) {
      const [found, values] = await Promise.all([
        keys(prefix),
        promisifyRequest<unknown[]>(store.getAll(range(prefix))),
      ]);
      return found.map((key, index) => [key, values[index]]);
    },
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
  };
}

function withTimeout<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not answer')), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function openDatabase(name: string): Database {
  let connection: Promise<IDBDatabase> | undefined;

  async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const open = async (): Promise<IDBTransaction> => {
      connection ??= connect(name);
      return (await connection).transaction(STORE, mode, { durability: 'strict' });
    };
    return open().catch(() => {
      connection = undefined;
      return open();
    });
  }

  return {
    async transact(mode, work, timeoutMs = TIMEOUT_MS) {
      let transaction: IDBTransaction | undefined;
      try {
        transaction = await withTimeout(TIMEOUT_MS, begin(mode));
        const committed = promisifyRequest(transaction);
        const running = Promise.all([work(wrap(transaction.objectStore(STORE))), committed]);
        return (await withTimeout(timeoutMs, running))[0];
      } catch (error) {
        connection = undefined;
        abort(transaction);
        throw error;
      }
    },
  };
}

/**
 * Tells the club that its cached outcome of a match may be out of date. The value differs each
 * time, so that a mark made while the club is catching up is not cleared with the old one.
 */
export function markStale(transaction: Transaction, match: string): void {
  transaction.put(STALE + match, Math.random());
}

/** For work that goes through the whole history. */
export const LONG_TIMEOUT_MS = 600_000;

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It had ended already.
  }
}
