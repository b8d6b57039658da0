import { expect, test } from 'vitest';
import { mergeAll } from '../../src/domain/records/changes.ts';
import { attempt, FIFTY } from '../unit/support/practice.ts';
import { sharedSite } from './support/site.ts';
import { ClubPhone, clubWithPhones, newId, syncRequest } from './support/sync.ts';

const site = sharedSite();

test('practice enters no outbox, and the server keeps none that is sent all the same', async () => {
  const [owner] = await clubWithPhones(site);
  const changes = mergeAll({ practice: [attempt('p', FIFTY, '12')] });
  await owner.commit(changes);
  expect(await owner.outbox()).toEqual([]);

  const pushes = [{ id: newId(), changes }];
  const { body } = await syncRequest(owner.visitor, owner.info, { pushes });
  expect(body.results ?? []).toEqual([]);
  const second = await new ClubPhone(owner.visitor, owner.info).sync();
  expect([(await second.records()).practice, await second.held()]).toEqual([[], []]);
});
