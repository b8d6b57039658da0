import { memoize } from 'es-toolkit';
import { hashId } from '../../../core/ids.ts';
import { nameKey } from '../../../core/names.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { WrittenMatch } from './read-match.ts';

const idOf = (content: string, count: number): string => hashId(`${content} ${count}`);

/** Gives each row of one file an id: a hash of what it says, and of its count among equal rows. */
export class RowIds {
  private readonly copies = new Map<string, number>();
  private readonly given = new Map<string, string>();
  private readonly keyOf = memoize(nameKey);

  /** Asked again for the same row, it gives the id that one more copy of it would have. */
  next(match: WrittenMatch): string {
    const content = this.normalised(match);
    const count = (this.copies.get(content) ?? 0) + 1;
    this.copies.set(content, count);
    const id = idOf(content, count);
    this.given.set(id, content);
    return id;
  }

  /** What the row with each id says. It includes the ids among `earlier` of copies that are gone. */
  *contents(earlier: ReadonlySet<string>): SlicedWork<Map<string, string>> {
    const all = new Map(this.given);
    for (const [content, copies] of this.copies) {
      for (let count = copies + 1; earlier.has(idOf(content, count)); count += 1) {
        all.set(idOf(content, count), content);
      }
      yield;
    }
    return all;
  }

  /**
   * What makes two rows the same, however the file was saved. It has names as the file spells them
   * and no time zone, so that neither a rename nor a journey makes a row new. Stored ids are made
   * from it, so it must never change.
   */
  private normalised({ game, event, date, round, table, sides, outcome }: WrittenMatch): string {
    return JSON.stringify([
      game.id,
      this.keyOf(event),
      date ? [date.day, date.time?.seconds ?? null] : null,
      round,
      table,
      sides.map(({ players }) => players.map((name) => this.keyOf(name))),
      outcome.sets ?? outcome.scores,
      outcome.places,
    ]);
  }
}
