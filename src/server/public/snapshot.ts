import { gzipSync } from 'node:zlib';
import type { Member } from '../../domain/club/club.ts';
import { type Ladder, rateGame } from '../../domain/club/ladder.ts';
import { latestGame } from '../../domain/club/profile.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';

/** That of a club with no results, as in the app. */
const FIRST_GAME = 'molkky';

/** A club at one moment, with what has been worked out from it. Any change makes a new one. */
export class Snapshot {
  readonly #ladders = new Map<string, Ladder>();
  readonly #answers = new Map<string, Buffer<ArrayBuffer>>();

  constructor(readonly club: ClubWithTournaments) {}

  /** Without a game, that which the member or else the club played last. */
  ladder(asked?: string, member?: Member): Ladder {
    const game = asked ?? latestGame(this.club, member) ?? latestGame(this.club) ?? FIRST_GAME;
    const ladder = this.#ladders.get(game) ?? rateGame(this.club, game);
    this.#ladders.set(game, ladder);
    return ladder;
  }

  /** As gzipped JSON, made once for all who ask. */
  answer(name: string, project: () => object): Buffer<ArrayBuffer> {
    const answer = this.#answers.get(name) ?? gzipSync(JSON.stringify(project()));
    this.#answers.set(name, answer);
    return answer;
  }
}
