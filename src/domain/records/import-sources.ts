import { type ImportLog, inForce, type Occasion } from './import-log.ts';

/** An earlier import of matches, and how much of it the file at hand has too. */
export interface ImportSource {
  file: string;
  /** How many matches it made or found. */
  size: number;
  /** Those that the file has with the same sides and the same result. */
  shared: number;
  /** Those that the file may have in a changed row. */
  changed: number;
  /** The last of the shared ones: its place among the file's rows, and its sequence number. */
  last: { position: number; sequence: number };
}

export function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.get(key)?.push(item) ?? lists.set(key, [item]);
}

/** What the imports in force remember of their rows. */
export class ImportSources {
  private readonly holding = new Map<string, ImportSource[]>();
  /** The imports with which each has a match in common. */
  private readonly akin = new Map<ImportSource, Set<ImportSource>>();
  private readonly occasions = new Map<string, Occasion>();
  private readonly aliases = new Map<string, { match: string; source: ImportSource }[]>();

  constructor(imports: readonly ImportLog[]) {
    for (const { file, matches, held, rows } of inForce(imports)) {
      const size = matches.length + held.length;
      const last = { position: -1, sequence: -1 };
      const source: ImportSource = { file, size, shared: 0, changed: 0, last };
      const akin = new Set<ImportSource>();
      for (const id of [...matches, ...held]) {
        for (const earlier of this.of(id)) akin.add(earlier);
        addTo(this.holding, id, source);
      }
      for (const earlier of akin) this.akin.get(earlier)?.add(source);
      this.akin.set(source, akin);
      for (const { match, row, ...occasion } of rows) {
        this.occasions.set(match, occasion);
        if (row) addTo(this.aliases, row, { match, source });
      }
    }
  }

  /** The earliest first. */
  of(match: string): readonly ImportSource[] {
    return this.holding.get(match) ?? [];
  }

  /** Whether an import of the one match and an import of the other have a third in common. */
  overlap(a: string, b: string): boolean {
    return this.of(a).some((one) => this.of(b).some((other) => this.akin.get(one)?.has(other)));
  }

  /** As the latest file had it. Unknown for a match from an export, or from a format 1 import. */
  occasionOf(match: string): Occasion | undefined {
    return this.occasions.get(match);
  }

  /** The matches that a row has stood for, other than the one with the row's own id. */
  aliasesOf(row: string): readonly { match: string; source: ImportSource }[] {
    return this.aliases.get(row) ?? [];
  }
}
