import { gzipSync } from 'node:zlib';
import type { Member } from '../../domain/club/club.ts';
import { type Ladder, rateGame } from '../../domain/club/ladder.ts';
import { latestGame } from '../../domain/club/profile.ts';
import { seasonPeriod } from '../../domain/club/season.ts';
import { ladderWithin } from '../../domain/seasons/ladder-within.ts';
import { seasonsOf } from '../../domain/seasons/seasons.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';

/** That of a club with no results, as in the app. */
const FIRST_GAME = 'molkky';

export interface SeasonLadder {
  ladder: Ladder;
  /** The id of the season that it is narrowed to. */
  season: string | null;
}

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

  /** The part of a ladder in one of its game's seasons. Any other id leaves it whole. */
  within(whole: Ladder, id: string | undefined): SeasonLadder {
    const season = seasonsOf(this.club, whole.game).find((one) => one.id === id);
    if (!season) return { ladder: whole, season: null };
    const key = `${whole.game}/${season.id}`;
    const ladder = this.#ladders.get(key) ?? ladderWithin(whole, seasonPeriod(season));
    this.#ladders.set(key, ladder);
    return { ladder, season: season.id };
  }

  /** As gzipped JSON, made once for all who ask. */
  answer(name: string, project: () => object): Buffer<ArrayBuffer> {
    const answer = this.#answers.get(name) ?? gzipSync(JSON.stringify(project()));
    this.#answers.set(name, answer);
    return answer;
  }
}
