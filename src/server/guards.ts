import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { isLoopback, type ServerConfig } from './config.ts';
import type { Logger } from './log.ts';
import { Problem } from './problem.ts';

export const isRead = ({ req }: Context): boolean => req.method === 'GET' || req.method === 'HEAD';

/** On this computer alone, the app may be opened as localhost or by its number. */
function isOwnOrigin(origin: string, url: string): boolean {
  const [own, other] = [new URL(url), URL.canParse(origin) ? new URL(origin) : null];
  const isTwin =
    other?.protocol === own.protocol && other.port === own.port && isLoopback(other.hostname);
  return origin === own.origin || (isTwin && isLoopback(own.hostname));
}

/** A browser names the page that writes. A program that names none may not use a cookie. */
export function checkOrigin({ url }: ServerConfig): MiddlewareHandler {
  return async (c, next) => {
    const origin = c.req.header('Origin');
    const isAllowed = origin === undefined ? !c.req.header('Cookie') : isOwnOrigin(origin, url);
    if (!isRead(c) && !isAllowed) throw new Problem('INVALID_ORIGIN');
    await next();
  };
}

/** The last entry of X-Forwarded-For is the proxy's own word. A visitor can write the others. */
export function visitorOf(c: Context, { trustProxy }: ServerConfig): string {
  const forwarded = trustProxy ? c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : '';
  return forwarded || (getConnInfo(c).remote.address ?? '');
}

/** The path alone, since a query can hold a token. */
export function logRequests(log: Logger): MiddlewareHandler {
  return async (c, next) => {
    const began = performance.now();
    await next();
    const { method, path } = c.req;
    const ms = Math.round(performance.now() - began);
    log.info({ method, path: path.slice(0, 200), status: c.res.status, ms }, 'Request');
  };
}
