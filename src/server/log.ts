import { type Logger, pino } from 'pino';

export type { Logger };

/** An error's other fields can hold what was sent: a query's values, or a whole mail. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  const code = 'code' in error ? error.code : undefined;
  return { name, code, message, stack, ...(cause ? { cause: describe(cause) } : {}) };
}

/** JSON lines on standard error, which leaves standard output to the address and printed mails. */
export function createLogger(): Logger {
  // Unheard, a full disk under the log, or a reader that has gone, would end the process.
  process.stderr.on('error', () => undefined);
  return pino(
    {
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe },
    },
    process.stderr,
  );
}
