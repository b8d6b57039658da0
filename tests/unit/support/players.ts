export function player(id, name, at = 100) {
  return { id, events: [{ type: 'created', at, name }] };
}

export function renamed({ id, events }, name, at = 200) {
  return { id, events: [...events, { type: 'renamed', at, name }] };
}

export const byId = (...records) => new Map(records.map((record) => [record.id, record]));
