/** Some phones with wrong clocks, and a seeded run of what their owners do. */
import { shuffled } from '../../../src/domain/core/order.ts';
import { NOW } from '../support/sheets.ts';
import { seededRandom } from '../support/tournaments.ts';
import { checkPhone } from './checks.ts';
import { DEEDS } from './deeds.ts';
import { EXCHANGES } from './exchanges.ts';
import { Phone } from './phone.ts';
import { TOURNAMENT_DEEDS } from './tournament-deeds.ts';
import { DAY, Truth } from './truth.ts';

const NAMES = ['Anna', 'Bertil', 'Cai', 'Dmitri', 'Eeva', 'Farouk', 'Gustav', 'Hilkka'];
const CLOCKS = [NOW, NOW + 3 * 3600, NOW - 400 * DAY, Date.parse('9999-01-01') / 1000];

export function newWorld(seed) {
  const random = seededRandom(Math.imul(seed, 2_654_435_761));
  const pick = (all) => all[Math.floor(random() * all.length)];
  const hasNamesakes = seed % 2 === 0;
  const names = hasNamesakes ? NAMES.with(-1, 'Anna') : NAMES;
  const isUnique = (person) => names.indexOf(names[person]) === names.lastIndexOf(names[person]);
  const truth = new Truth();
  for (const [person, name] of names.entries()) truth.bearerOf.set(name, person);
  const newId = () => Math.floor(random() * 2 ** 32).toString(36);
  const phones = shuffled(CLOCKS, random)
    .slice(0, pick([2, 3, 4]))
    .map((now, at) => new Phone(`phone ${at + 1}`, now, newId));
  return {
    ...{ truth, names, hasNamesakes, phones, pick, newId },
    tournaments: 0,
    withLatecomers: new Set(),
    reseated: new Set(),
    chance: (share) => random() < share,
    shuffled: (all) => shuffled(all, random),
    somePeople: (count, uniqueOnly) =>
      shuffled([...names.keys()], random)
        .filter((person) => !uniqueOnly || isUnique(person))
        .slice(0, count),
    newName(person) {
      const name = `${names[person]} ${newId()}`;
      truth.bearerOf.set(name, person);
      return name;
    },
  };
}

export const weighted = (table) => table.flatMap(([times, one]) => Array(times).fill(one));

/** Notes a fact for each match that has changed. What is newly void was removed with consent. */
export function noteChanges({ truth, reseated }, phone, before, kind) {
  for (const match of phone.club.matches) {
    const view = phone.view(match.id);
    const isVoided = view.isVoid && before.get(match.id)?.isVoid === false;
    if (!isVoided && (!kind || before.get(match.id) === view)) continue;
    // New players go into every version, so only then can a choice show a new result.
    const isNew = kind === 'chose' ? reseated.has(match.id) : kind;
    if (isNew && view.status === 'finished')
      truth.addResult(truth.gameOf(match), truth.resultOf(match));
    truth.note(phone, match, isVoided ? 'removed' : kind);
  }
}

/** Throws at the first fault, with what led to it. Gives how often each thing was done. */
export async function simulate(seed, steps) {
  const world = newWorld(seed);
  const deeds = weighted([DEEDS, TOURNAMENT_DEEDS, [...DEEDS, ...TOURNAMENT_DEEDS]][seed % 3]);
  const story = [];
  const done = {};
  for (let step = 0; step < steps; step += 1) {
    const [phone, sender] = world.shuffled(world.phones);
    const isExchange = world.chance(0.22);
    const act = world.pick(isExchange ? weighted(EXCHANGES) : deeds);
    const before = phone.views;
    story.push(`${phone.name}: ${act.name}${isExchange ? ` from ${sender.name}` : ''}`);
    try {
      const kind = isExchange ? await act(world, sender, phone) : act(world, phone);
      if (!kind) story.pop();
      else done[act.name] = (done[act.name] ?? 0) + 1;
      noteChanges(world, phone, before, isExchange || kind === 'noted' ? null : kind);
      checkPhone(world, phone);
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}\n${story.join('\n')}`;
      throw Object.assign(error, { world });
    }
  }
  return done;
}
