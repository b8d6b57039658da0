/** The three ways in which games travel. Each goes through the real file or link. */
import { isFinished } from '../../../src/domain/club/summary.ts';
import { logsOf } from '../../../src/domain/core/match.ts';
import { parseBackup } from '../../../src/domain/formats/backup.ts';
import { makeFragment, parseFragment } from '../../../src/domain/formats/share-link.ts';
import { makeCsv } from '../../../src/domain/formats/sheets/csv.ts';
import { matchesSheet } from '../../../src/domain/formats/sheets/export/match-sheets.ts';
import { linkContents } from '../../../src/domain/records/link-contents.ts';
import { deflate } from '../../../src/platform/compression.ts';
import { rulesFor } from '../support/sheets.ts';
import { checkEventsKept, checkPlayersUntouched, checkVoids } from './checks.ts';
import { importFile, viewsOf } from './deeds.ts';
import { entriesOf, factsOf } from './truth.ts';

/** The user answers truly. Gives the matches that the arrival itself brought back or joined. */
function receive({ truth }, phone, source, records) {
  const isSame = (a, b) => truth.personOf.get(a) === truth.personOf.get(b);
  const gameOf = ({ id, setup }) => truth.gameOf({ id, ...setup });
  const user = {
    whoIs: ({ id, candidates }) => candidates.find((one) => isSame(one.id, id))?.id,
    isOneGame: ({ own, theirs }) => gameOf(own) === gameOf(theirs),
  };
  const { now } = phone;
  const joined = phone.receive(source, records, user).joined.map(({ own }) => own.id);
  const { warnedOf } = phone;
  if (phone.receive(source, records, user).changes.length > 0)
    throw new Error(`Taking in the ${source} again changed something`);
  phone.warnedOf = warnedOf;
  const isRestored = (log) => log.at(-1).type === 'restored' && log.at(-1).at === now;
  return phone.club.matches.filter(
    ({ id }) => joined.includes(id) || logsOf(phone.matches.get(id)).some(isRestored),
  );
}

function noteArrivals({ truth }, phone, matches) {
  for (const match of matches) truth.note(phone, match, 'arrived');
}

function backup(world, from, to) {
  const { records, bad } = parseBackup(from.backup(), rulesFor).value;
  if (bad.length > 0) throw new Error(`Unreadable: ${JSON.stringify(bad)}`);
  const { records: before, club } = to;
  const touched = receive(world, to, 'backup', records);
  to.surely = new Set([...to.surely, ...from.surely]);
  to.maybe = new Set([...to.maybe, ...from.maybe]);
  to.renames = new Set([...to.renames, ...from.renames]);
  noteArrivals(world, to, touched);
  checkEventsKept(to, [before, records]);
  checkVoids(world, to, club, from.club);
  return true;
}

async function link(world, from, to) {
  const views = world.shuffled(viewsOf(from, () => true)).slice(0, world.pick([1, 3, 8]));
  if (views.length === 0) return false;
  const fragment = await makeFragment(linkContents(views, from.players), deflate);
  const before = to.club;
  const { value: records } = await parseFragment(fragment.value, deflate, rulesFor);
  const touched = receive(world, to, 'link', records);
  // A link holds the version that counts. What else its sender knew may have shaped that.
  for (const { id, match } of views) {
    const [game, sent] = [world.truth.gameOf(from.summary(id)), entriesOf(match.events)];
    for (const fact of factsOf(from.maybe, game)) to.maybe.add(fact);
    const last = factsOf(from.surely, game).findLast(
      (one) => one.match === id && one.entries === sent,
    );
    // It holds no import, so an undo here cannot know of the sender's.
    if (last && !last.file && !match.versions && last.shown === world.truth.shownOn(from, game))
      to.surely.add(last);
  }
  noteArrivals(world, to, touched);
  checkPlayersUntouched(before, to.club);
  checkVoids(world, to, before);
  return true;
}

/**
 * A sheet has only names to go by, so it is sent only where no two people share one. A row can put
 * its score beside players who were changed elsewhere, so such games stay behind.
 */
function spreadsheet(world, from, to) {
  const matches = from.club.matches.filter(
    (match) => isFinished(match) && !match.fixture && !world.reseated.has(match.id),
  );
  if (world.hasNamesakes || matches.length === 0) return false;
  const sheet = matchesSheet({ ...from.scope(), club: { ...from.club, matches } }, from.views);
  const games = matches.map((match) => world.truth.gameOf(match));
  return importFile(world, to, makeCsv(sheet, ','), games);
}

/** Each with how often it happens. One gives false where there is nothing to send. */
export const EXCHANGES = [
  [5, backup],
  [5, link],
  [1, spreadsheet],
];
