// The published types would bring Node's and the DOM's into the pure folders.
declare module 'papaparse' {
  interface Step {
    data: string[];
    /** `index` is just after the quotation mark that opens the cell. */
    errors: { index: number }[];
    /** Just after the row. */
    meta: { cursor: number };
  }
  interface Config {
    delimiter: string;
    newline: string;
    step(row: Step, parser: { abort(): void }): void;
  }
  const Papa: { parse(text: string, config: Config): void };
  export default Papa;
}
