import { clubDatabase } from '../platform/space.ts';
import { openStash } from '../storage/stash.ts';
import { openStorage } from '../storage/storage.ts';
import { connectTabs } from '../storage/tabs.ts';
import { rulesFor } from './rules.ts';

// Every GitHub Pages site of an account shares one origin, hence the app's name.
export const DEVICE_DATABASE = 'fifty';

export const DATABASE = clubDatabase ?? DEVICE_DATABASE;

export const storage = openStorage(DATABASE, rulesFor);
if (clubDatabase) storage.outbox = {};
export const tabs = connectTabs(DATABASE);
export const stash = openStash(DATABASE);
