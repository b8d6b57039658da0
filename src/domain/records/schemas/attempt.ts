import { memoize } from 'es-toolkit';
import * as v from 'valibot';
import type { Attempt } from '../../core/attempt.ts';
import { getField } from '../../core/content.ts';
import type { PracticeRules, RulesLookup } from '../../core/game.ts';
import { type Result, refuse } from '../../core/result.ts';
import { countSchema, positionedSchema as event, idSchema } from '../../core/schemas.ts';
import { formatVersionOf, type Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';

function isWhole({ events }: Attempt): boolean {
  const played = new Set<string | undefined>([undefined]);
  return events.every((one, index) => {
    if ((one.type === 'created') !== (index === 0)) return false;
    if (one.type !== 'entered' && one.type !== 'undone') return true;
    const follows = played.has(one.after);
    played.add(one.id);
    return follows;
  });
}

const schemaFor = memoize(({ drillSchema, entrySchema }: PracticeRules) => {
  const optionalId = v.exactOptional(idSchema);
  const events = v.variant('type', [
    event('created', {
      game: v.string(),
      drill: drillSchema,
      sequence: countSchema,
      player: optionalId,
    }),
    event('entered', { entry: entrySchema, after: optionalId }),
    event('undone', { after: optionalId }),
    event('assigned', { player: v.nullable(idSchema) }),
    event('deleted', {}),
    event('restored', {}),
  ]);
  return v.strictObject({ id: idSchema, events: v.array(events) });
});

export function parseAttempt(raw: unknown, rulesFor: RulesLookup): Result<Attempt, Unreadable> {
  const format = formatVersionOf(raw);
  if (!format.ok) return format;
  const events = getField(raw, 'events');
  const game = getField(Array.isArray(events) ? events[0] : undefined, 'game');
  const practice = typeof game === 'string' ? rulesFor(game)?.practice : undefined;
  if (!practice) return refuse(typeof game === 'string' ? 'newer' : 'damaged');
  const parsed = parseRecord<Attempt>(schemaFor(practice), raw, []);
  return parsed.ok && !isWhole(parsed.value) ? refuse('damaged') : parsed;
}
