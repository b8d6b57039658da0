/** A value, or a code that the UI turns into a message. */
export type Result<Value, Code extends string = string> =
  { ok: true; value: Value } | { ok: false; code: Code };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code): { ok: false; code: Code } {
  return { ok: false, code };
}
