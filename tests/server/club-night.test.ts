import { expect, test } from 'vitest';
import { mergeAll } from '../../src/domain/records/changes.ts';
import { amendSettings } from '../../src/domain/tournaments/commands.ts';
import { drawNightRound, endNight } from '../../src/domain/tournaments/night/draws.ts';
import { Organiser } from '../unit/support/organiser.ts';
import { run } from '../unit/support/tournaments.ts';
import { sharedSite } from './support/site.ts';
import { clubWithPhones, expectAlike } from './support/sync.ts';

const site = sharedSite();
const nightOn = async (phone) => (await (await phone.sync()).club()).tournaments.get('t1');

async function send(phone, command) {
  await phone.commit(mergeAll({ tournament: [run(await nightOn(phone), command).log] }));
  await phone.sync();
}

test('a member begins a club night, draws it and ends it, but cannot change its rules', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const { player, tournament } = Organiser.of('clubNight', 'a b c d e').records;
  await owner.commit(mergeAll({ player }));
  await expectAlike(owner, member);

  await member.commit(mergeAll({ tournament }));
  await send(member, (view) => drawNightRound(view, null));
  expect((await nightOn(owner)).fixtures).toHaveLength(1);
  await send(member, endNight);
  expect((await nightOn(owner)).status).toBe('finished');
  expect(await owner.held()).toEqual([]);

  await send(member, (view) => amendSettings(view, { rated: false }));
  expect((await nightOn(owner)).settings.rated).toBe(true);
  expect(await owner.held()).toHaveLength(1);
});
