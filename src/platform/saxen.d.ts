// The package has no types.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', take: (name: string, attributes: () => { r?: string }) => void): void;
    /** Throws if the XML is malformed. */
    parse(xml: string): void;
  }
}
