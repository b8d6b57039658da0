import type { Context } from 'hono';
import * as v from 'valibot';
import { idSchema } from '../../domain/core/schemas.ts';
import { Problem } from '../problem.ts';

/** An id in the route's path. PostgreSQL fails on some other characters, such as NUL. */
export function idIn({ req }: Context, name: string): string {
  const id = req.param(name);
  if (!v.is(idSchema, id)) throw new Problem('NOT_FOUND');
  return id;
}
