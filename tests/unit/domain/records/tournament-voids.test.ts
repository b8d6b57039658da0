import { describe, expect, test } from 'vitest';
import { appendToMatch, mergeAll } from '../../../../src/domain/records/changes.ts';
import {
  enterResult,
  removeResult,
  resolveDispute,
  restoreResult,
  undoChanges,
} from '../../../../src/domain/records/fixture-changes.ts';
import { markedVoid } from '../../../../src/domain/records/link-contents.ts';
import { markVoids } from '../../../../src/domain/records/migrations/voids.ts';
import { amendSettings } from '../../../../src/domain/tournaments/commands.ts';
import { restorable } from '../../../../src/domain/tournaments/restorable.ts';
import { fixtureById } from '../../../../src/domain/tournaments/view.ts';
import { Device, rulesFor } from '../../support/device.ts';
import { A_WINS, START } from '../../support/molkky.ts';
import { accepted, making, Organiser } from '../../support/organiser.ts';
import { player, withEvent } from '../../support/players.ts';
import {
  betterSeedWins,
  between,
  dueNow,
  leaving,
  pairText,
  rankingText,
} from '../../support/tournaments.ts';

const due = ({ view }) => dueNow(view).map(pairText);
const offered = ({ view }, fixture) => restorable(view, fixture).map(({ id }) => id);

/** a has beaten b in the final. */
function playedOut() {
  const phone = Organiser.of('singleElimination', 'a b c d');
  const [semi, , final] = phone.type('a 50-10 d, b 50-10 c, a 50-10 b');
  return { phone, semi, final };
}

describe('a void result', () => {
  test('stays void when the result before it is changed back, until it is restored', () => {
    const { phone, final } = playedOut();
    phone.type('a 50-12 d');
    expect(phone.warned).toEqual([]);
    phone.type('a 12-50 d');
    expect([phone.warned, phone.standing(final)]).toEqual([['a v b'], 'void']);
    expect(offered(phone, between(phone.view, 'd', 'b'))).toEqual([]);

    phone.type('a 50-12 d');
    expect([phone.champion, due(phone), phone.standing(final)]).toEqual([null, ['a v b'], 'void']);
    phone.commit(accepted(restoreResult(phone.view, dueNow(phone.view)[0], final, START)));
    expect([phone.champion, phone.standing(final)]).toEqual(['a', 'rated']);
  });

  test.each(['singleElimination', 'doubleElimination'])(
    'names no champion when the same two reach the final again: %s of 7',
    (format) => {
      const phone = Organiser.of(format, 7);
      const playOn = (isDone) => {
        while (!isDone()) phone.enter(dueNow(phone.view)[0], betterSeedWins(dueNow(phone.view)[0]));
      };
      playOn(() => phone.champion);
      const final = phone.view.fixtures.at(-1);
      const early = phone.view.fixtures.find((one) => pairText(one) === 'p4 v p5');
      phone.enter(early, [30, 50]);
      expect(phone.warned).toContain('p1 v p2');

      const again = () => fixtureById(phone.view, final.id);
      playOn(() => again().due);
      expect([pairText(again()), again().result, phone.champion]).toEqual(['p1 v p2', null, null]);
      // In double elimination their winners' final is void too, and is not offered here.
      expect(offered(phone, again())).toEqual([final.match.id]);
      phone.commit(accepted(restoreResult(phone.view, again(), final.match.id, START)));
      expect(phone.champion).toBe('p1');
    },
  );

  test('stays void when a phone that had not seen that sends its copy', () => {
    const { phone, final } = playedOut();
    const stale = phone.copy();
    phone.type('a 12-50 d, a 50-12 d');
    phone.receive(stale);
    stale.receive(phone);
    expect(stale.warned).toEqual(['a v b']);
    expect([phone.standing(final), stale.standing(final)]).toEqual(['void', 'void']);
  });

  test('stays void when the court that had it in play sends it finished', () => {
    const phone = Organiser.of('singleElimination', 'a b c d');
    phone.type('a 50-10 d, b 50-10 c');
    const final = phone.scoreLive('a', 'b');
    const court = phone.copy();
    phone.type('a 12-50 d, a 50-12 d');
    court.throwIn(final, A_WINS);
    phone.receive(court, final);
    expect([phone.game(final).status, phone.standing(final)]).toEqual(['finished', 'void']);
    expect([phone.champion, offered(phone, dueNow(phone.view)[0])]).toEqual([null, [final]]);
  });

  test('counts again on a phone that receives its restoring', () => {
    const { phone, final } = playedOut();
    phone.type('a 12-50 d, a 50-12 d');
    const other = phone.copy();
    phone.commit(accepted(restoreResult(phone.view, dueNow(phone.view)[0], final, START)));
    other.receive(phone);
    expect(other.champion).toBe('a');
  });

  test('is void for whoever saves its link, also where only its tournament says so', async () => {
    const phone = Organiser.of('singleElimination', 'a b c d');
    phone.type('a 50-10 d, b 50-10 c');
    const other = phone.copy();
    const [final] = other.type('a 50-10 b');
    phone.type('a 12-50 d');
    phone.receive(other, final);
    expect([phone.game(final).isVoid, phone.exclusion(final)]).toEqual([false, 'void']);

    const [sender, receiver] = [new Device(), new Device()];
    await sender.add(phone.records.player, markedVoid(phone.game(final)));
    await receiver.receive(await sender.link());
    expect((await receiver.club()).matches.map(({ standing }) => standing)).toEqual(['void']);
  });

  test('a final that arrives before its semi-finals is not void, and counts once they are here', () => {
    const phone = Organiser.of('singleElimination', 'a b c d');
    const other = phone.copy();
    const [first, second, final] = other.type('a 50-10 d, b 50-10 c, a 50-10 b');
    phone.receive(other, final);
    expect(phone.exclusion(final)).toBe('undecided');
    phone.receive(other, first, second);
    expect(phone.champion).toBe('a');
  });
});

describe('what is listed first', () => {
  test('a game that is finished after its walkover voids what was built on the walkover', () => {
    const phone = Organiser.of('singleElimination', 'a b c d');
    const game = phone.scoreLive('a', 'd');
    phone.run(leaving('a'));
    const [, final] = phone.type('b 50-10 c, d 50-10 b');
    phone.throwIn(game, A_WINS);
    expect([phone.warned, phone.standing(game)]).toEqual([['d v b'], 'rated']);
    expect(phone.game(final).isVoid).toBe(true);
  });

  test('separating two players voids the match that one played as the other', () => {
    const phone = Organiser.of('roundRobin', 'a b');
    const guest = withEvent(player('guest', 'a'), { type: 'merged', into: 'a' });
    const [id] = phone.type('a 50-10 b');
    const reseat = { type: 'amended', setup: { sides: [['guest'], ['b']] } };
    phone.commit([...mergeAll({ player: [guest] }), appendToMatch(id, [reseat], START)]);
    expect(phone.warned).toEqual([]);
    phone.commit(mergeAll({ player: [withEvent(guest, { type: 'separated' })] }));
    expect(phone.warned).toEqual(['a v b']);
  });

  test('a result for a fixture that has got another meanwhile is refused', () => {
    const { phone } = playedOut();
    const ending = { type: 'forfeited', sides: [0] };
    const planned = enterResult(phone.view, phone.view.fixtures[0], ending, undefined, making());
    expect(planned).toEqual({ ok: false, code: 'gone' });
  });
});

describe('undoing', () => {
  test('a removed result comes back with the matches that its removal voided', () => {
    const { phone, semi, final } = playedOut();
    const before = phone.view;
    const done = phone.commit(accepted(removeResult(between(before, 'a', 'd'), START)));
    expect([phone.warned, due(phone)]).toEqual([['a v b'], ['a v d']]);
    expect(offered(phone, dueNow(phone.view)[0])).toEqual([semi]);
    phone.commit(undoChanges(phone.view, before, done, START));
    expect([phone.champion, phone.standing(final)]).toEqual(['a', 'rated']);
  });

  test('a withdrawal takes back its own event, and not one made since', () => {
    const phone = Organiser.of('roundRobin', 'a b c');
    const [before, done] = [phone.view, phone.run(leaving('a'))];
    phone.run(leaving('b'));
    phone.commit(undoChanges(phone.view, before, done, START));
    expect(phone.view.entrants.map(({ withdrawal }) => !withdrawal)).toEqual([true, false, true]);
  });
});

describe('one fixture scored on two phones', () => {
  function scoredTwice() {
    const phone = Organiser.of('roundRobin', 'a b');
    const other = phone.copy();
    phone.type('a 50-10 b');
    other.type('a 10-50 b');
    phone.receive(other);
    other.receive(phone);
    const [dispute] = phone.view.disputes;
    const [counting, waiting] = [dispute.counting[0].id, dispute.waiting[0].id];
    return { phone, other, dispute, counting, waiting };
  }

  test('one counts meanwhile, and the other is not yet void', () => {
    const { phone, other, counting, waiting } = scoredTwice();
    expect([phone.standing(counting), other.standing(counting)]).toEqual(['rated', 'rated']);
    expect([phone.exclusion(waiting), other.exclusion(waiting)]).toEqual([
      'undecided',
      'undecided',
    ]);
  });

  test.each(['counting', 'waiting'])('keeping the %s one settles it on both phones', (keep) => {
    const { phone, other, dispute } = scoredTwice();
    phone.commit(resolveDispute(dispute, keep, START));
    other.receive(phone);
    expect([other.view.disputes, other.view.fixtures[0].match.id]).toEqual([
      [],
      dispute[keep][0].id,
    ]);
    expect(other.club.matches.map(({ standing }) => standing).sort()).toEqual(['rated', 'void']);
  });

  test('opposite choices leave both to be restored', () => {
    const { phone, other, dispute, counting, waiting } = scoredTwice();
    phone.commit(resolveDispute(dispute, 'counting', START));
    other.commit(resolveDispute(dispute, 'waiting', START));
    phone.receive(other);
    expect(offered(phone, dueNow(phone.view)[0]).sort()).toEqual([counting, waiting].sort());
  });
});

describe('the Rated switch', () => {
  const switching = (rated) => (view) => amendSettings(view, { rated });
  const standings = ({ club }) => club.matches.map(({ standing }) => standing);

  test('changes the matches already played, both ways', () => {
    const { phone } = playedOut();
    phone.run(switching(false));
    expect(standings(phone)).toEqual(Array(3).fill('unrated'));
    phone.run(switching(true));
    expect(standings(phone)).toEqual(Array(3).fill('rated'));
  });

  test('reaches the results of a phone that had not seen it, and a game that was handed over', () => {
    const phone = Organiser.of('roundRobin', 'a b c');
    const game = phone.scoreLive('a', 'b');
    const court = phone.copy();
    phone.run(switching(false));
    court.throwIn(game, A_WINS);
    phone.receive(court, game, ...court.type('a 50-10 c'));
    expect(standings(phone)).toEqual(['unrated', 'unrated']);
  });

  test('leaves alone a match that was switched by itself', () => {
    const { phone, semi } = playedOut();
    phone.commit([appendToMatch(semi, [{ type: 'amended', setup: { rated: false } }], START)]);
    phone.type('a 50-12 d');
    expect(standings(phone)).toEqual(['unrated', 'rated', 'rated']);
  });
});

describe('from format 1', () => {
  /** It had neither marks nor meetings. */
  function migrated({ records }) {
    const old = records.match.map(({ id, events: [first, ...rest] }) => {
      const { meeting: _meeting, ...fixture } = first.setup.fixture;
      const events = rest.filter(({ type }) => type !== 'voided');
      return { id, events: [{ ...first, setup: { ...first.setup, fixture } }, ...events] };
    });
    return new Organiser({ ...records, match: markVoids({ ...records, match: old }, rulesFor) });
  }

  test('a match that was void is marked, and stays void', () => {
    const { phone: old, final } = playedOut();
    old.type('a 12-50 d');
    const phone = migrated(old);
    expect(rankingText(phone.view)).toBe(rankingText(old.view));
    phone.type('a 50-12 d');
    expect([phone.champion, phone.standing(final)]).toEqual([null, 'void']);
  });

  test('of two results for one fixture the later goes on counting, with no dispute', () => {
    const old = Organiser.of('roundRobin', 'a b');
    const other = old.copy();
    old.type('a 50-10 b');
    other.type('a 10-50 b');
    old.receive(other);
    const { champion, view } = migrated(old);
    expect([champion, view.disputes]).toEqual(['b', []]);
  });
});
