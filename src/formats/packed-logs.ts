import * as v from 'valibot';
import type { LogRecord, Timed } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { countSchema } from '../core/schemas.ts';

/**
 * Logs rearranged so that they compress well, whatever the game. Events that differ only in their
 * numbers share a shape, and each number of a shape has a column: all the points, then all the
 * sides, and so on. Times are the seconds since the event before.
 */
const packedSchema = v.object({
  /** Each record's id and its number of events. */
  records: v.array(v.tuple([v.string(), countSchema])),
  /** For each event of each record in turn, the position of its shape. */
  order: v.array(countSchema),
  shapes: v.array(v.tuple([v.unknown(), v.array(v.array(v.number()))])),
});

export type PackedLogs = v.InferOutput<typeof packedSchema>;

type Log = LogRecord<Timed>;

function split(event: object): { template: string; numbers: number[] } {
  const numbers: number[] = [];
  const template = JSON.stringify(event, (_key, value: unknown) => {
    if (typeof value !== 'number') return value;
    numbers.push(value);
    return 0;
  });
  return { template, numbers };
}

/** `size` is what `unpackLogs` will hold against its limit. */
export function packLogs(logs: readonly Log[]): { packed: PackedLogs; size: number } {
  const shapes = new Map<string, { position: number; columns: number[][] }>();
  const order: number[] = [];
  let [time, size] = [0, 0];
  for (const event of logs.flatMap(({ events }) => events)) {
    const { template, numbers } = split({ ...event, at: event.at - time });
    time = event.at;
    size += template.length;
    const shape = shapes.get(template) ?? {
      position: shapes.size,
      columns: numbers.map((): number[] => []),
    };
    shapes.set(template, shape);
    order.push(shape.position);
    for (const [column, number] of numbers.entries()) shape.columns[column]?.push(number);
  }
  const packed: PackedLogs = {
    records: logs.map(({ id, events }) => [id, events.length]),
    order,
    shapes: [...shapes].map(([template, { columns }]) => [JSON.parse(template), columns]),
  };
  return { packed, size };
}

/** The events are only rebuilt here; they still have to pass their record's own checks. */
export function unpackLogs(raw: unknown, sizeLimit: number): Result<Log[], 'altered' | 'tooLarge'> {
  if (!v.is(packedSchema, raw)) return refuse('altered');
  const shapes = raw.shapes.map(([template, columns]) => ({
    template: JSON.stringify(template),
    columns,
    row: 0,
  }));
  const used = raw.order.flatMap((position) => shapes[position] ?? []);
  const promised = raw.records.reduce((sum, [, count]) => sum + count, 0);
  if (used.length !== raw.order.length || used.length !== promised) return refuse('altered');
  // A small link can name one large shape many times over.
  if (used.reduce((sum, { template }) => sum + template.length, 0) > sizeLimit)
    return refuse('tooLarge');

  let time = 0;
  const events = used.map((shape): Timed => {
    let column = 0;
    const event = JSON.parse(shape.template, (_key, value: unknown) =>
      typeof value === 'number' ? (shape.columns[column++]?.[shape.row] ?? Number.NaN) : value,
    ) as Timed | null;
    shape.row += 1;
    time += Number(event?.at);
    return { ...event, at: time };
  });
  let taken = 0;
  return ok(
    raw.records.map(([id, count]) => {
      taken += count;
      return { id, events: events.slice(taken - count, taken) };
    }),
  );
}
