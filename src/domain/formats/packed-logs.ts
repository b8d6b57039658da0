import * as v from 'valibot';
import type { LogRecord, Timed } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { countSchema, idSchema } from '../core/schemas.ts';
import { fitsColumn, makeColumn, parseColumn } from './number-column.ts';

// What a template holds in place of a value that has gone to a column.
const NUMBER = 0;
const RECORD_ID = 1;

/**
 * Logs rearranged so that they compress well, whatever the game. Events that differ only in their
 * numbers, and in the records that they name, share a shape: a template, and a column for each of
 * its gaps, such as all the points and then all the sides. Times are the seconds since the event
 * before. Links that people have sent hold this layout, so it must never change.
 */
const packedSchema = v.object({
  ids: v.array(idSchema),
  /** Each record's number of events. */
  lengths: v.array(countSchema),
  templates: v.array(v.looseObject({ at: v.literal(NUMBER) })),
  /** A column: for each event of each record in turn, the position of its template. */
  order: v.string(),
  /** Commas part the columns of a template, and semicolons one template's from the next. */
  columns: v.string(),
});

export type PackedLogs = v.InferOutput<typeof packedSchema>;

type PackedLog = LogRecord<Timed>;

function split(
  event: Timed,
  positions: ReadonlyMap<unknown, number>,
): { template: string; numbers: number[] } {
  const numbers: number[] = [];
  const template = JSON.stringify(event, (_key, value: unknown) => {
    const number = fitsColumn(value) ? value : positions.get(value);
    if (number === undefined) return value;
    numbers.push(number);
    return typeof value === 'number' ? NUMBER : RECORD_ID;
  });
  return { template, numbers };
}

function fill(template: string, nextNumber: () => number, ids: readonly string[]): Timed {
  return JSON.parse(template, (_key, value: unknown) => {
    if (value === NUMBER) return nextNumber();
    // Null fails the record's checks, where undefined would drop the field unseen.
    return value === RECORD_ID ? (ids[nextNumber()] ?? null) : value;
  });
}

/** `size` is what `unpackLogs` will hold against its limit. */
export function packLogs(logs: readonly PackedLog[]): { packed: PackedLogs; size: number } {
  const positions = new Map(logs.map(({ id }, position) => [id, position]));
  const shapes = new Map<string, { position: number; columns: number[][] }>();
  const order: number[] = [];
  let [time, size] = [0, 0];
  for (const event of logs.flatMap(({ events }) => events)) {
    const { template, numbers } = split({ ...event, at: event.at - time }, positions);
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
    ids: logs.map(({ id }) => id),
    lengths: logs.map(({ events }) => events.length),
    templates: [...shapes.keys()].map((template) => JSON.parse(template)),
    order: makeColumn(order),
    columns: [...shapes.values()].map(({ columns }) => columns.map(makeColumn).join()).join(';'),
  };
  return { packed, size };
}

/** The events are only rebuilt here; they still have to pass their record's own checks. */
export function unpackLogs(
  raw: unknown,
  sizeLimit: number,
): Result<PackedLog[], 'altered' | 'tooLarge'> {
  if (!v.is(packedSchema, raw) || raw.ids.length !== raw.lengths.length) return refuse('altered');
  const { ids, lengths } = raw;
  const order = parseColumn(raw.order);
  const columnsByShape = raw.columns.split(';');
  const shapes = raw.templates.map((template, position) => ({
    template: JSON.stringify(template),
    columns: (columnsByShape[position] ?? '').split(',').map(parseColumn),
    row: 0,
  }));

  const logs: PackedLog[] = [];
  let [position, time, size] = [0, 0, 0];
  for (const [index, id] of ids.entries()) {
    const events: Timed[] = [];
    while (events.length < (lengths[index] ?? 0)) {
      const shape = shapes[order(position++)];
      if (!shape) return refuse('altered');
      // A small link can name one large shape many times over.
      size += shape.template.length;
      if (size > sizeLimit) return refuse('tooLarge');

      const row = shape.row++;
      let gap = 0;
      const event = fill(shape.template, () => shape.columns[gap++]?.(row) ?? Number.NaN, ids);
      time += event.at;
      events.push({ ...event, at: time });
    }
    logs.push({ id, events });
  }
  return ok(logs);
}
