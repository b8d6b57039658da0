import { randomUUID } from 'node:crypto';
import { chunk } from 'es-toolkit';
import { mergeAll } from '../../../src/domain/records/changes.ts';
import { SYNC_VERSION } from '../../../src/domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../../../src/domain/records/version.ts';
import { AINO, addAccount } from './accounts.ts';
import { expect } from './test.ts';

/** Few enough for one request. */
const RECORDS_A_PUSH = 200;

/** Logs Aino in through `request`, which shares no cookies with the page. She can then make clubs. */
export async function clubMaker(site, request) {
  const post = async (path, data) => {
    const headers = { Origin: new URL(site.url).origin };
    const answer = await request.post(`${site.url}api/${path}`, { headers, data });
    await expect(answer).toBeOK();
    return answer.json();
  };
  await addAccount(site);
  await post('auth/sign-in/email', AINO);

  return async (slug, records, isPublic = true) => {
    const { id, membership } = await post('clubs', { name: 'North Park', slug, isPublic });
    const sender = { version: SYNC_VERSION, format: FORMAT_VERSION, account: membership.account };
    let cursor = '';
    const add = async (more) => {
      for (const changes of chunk(mergeAll({ ...more, club: [] }), RECORDS_A_PUSH)) {
        const pushes = [{ id: randomUUID().slice(0, 8), changes }];
        const answer = await post(`clubs/${slug}/sync`, { ...sender, club: id, cursor, pushes });
        expect(answer.results).toMatchObject([{ status: 'applied' }]);
        ({ cursor } = answer);
      }
    };
    await add(records);
    return { add };
  };
}
