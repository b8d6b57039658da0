import { serverTest as test } from './support/accounts.ts';
import { expectSync, foundClub, post } from './support/clubs.ts';
import { sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import {
  alert,
  button,
  dialog,
  expectScores,
  FIRST_WINS,
  heading,
  items,
  link,
  throwAll,
} from './support/play.ts';
import { whenOfflineReady } from './support/releases.ts';
import { otherPhone } from './support/sharing.ts';
import { expect } from './support/test.ts';
import {
  champion,
  enter,
  expectDue,
  fillIn,
  fixtureOf,
  fixtures,
  fromMenu,
  matchButton,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const CLUB = 'c/north-park/';

/** Makes a knockout at the desk, and gives the link on each court's card. */
async function openEvent(desk, site, entrants) {
  await foundClub(desk, site);
  await desk.goto(`${CLUB}tournaments/new`);
  await expectSync(desk, 'saved');
  const list = entrants.replaceAll(' ', '\n');
  await fillIn(desk, { Name: 'Open', Format: 'Single elimination', Entrants: list });
  await button(desk, 'Create').press('Enter');
  await expect(fixtures(desk).first()).toBeVisible();
  await expectSync(desk, 'saved');
  await fromMenu(desk, 'Court cards');
  await button(desk, 'New cards for every court').press('Enter');
  const links = dialog(desk, 'New cards').getByText(/^http/);
  await expect(links.first()).toBeVisible();
  const cards = await links.allInnerTexts();
  await desk.keyboard.press('Escape');
  await expect(dialog(desk, 'Court cards')).toContainText('Cards: 1');
  await desk.keyboard.press('Escape');
  return cards;
}

async function scoreLive(court, match, throws) {
  await expectDue(court, [match]);
  await button(court, 'Score live').press('Enter');
  await expect(button(court, 'Undo')).toBeVisible();
  await throwAll(court, throws);
}

async function typeResult(court, match) {
  await expectDue(court, [match]);
  await typeScores(fixtures(court), [50, 30]);
}

async function expectUsable(page) {
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

test('a desk, four courts, a big screen and a spectator play an event, with one court offline', async ({
  page: desk,
  site,
  browser,
}) => {
  test.slow();
  const cards = await openEvent(desk, site, 'Aino Ben Cai Dan Eeva Finn Gül Hana');
  await post(desk, site, 'clubs/north-park/visibility', { isPublic: true });
  const screen = await otherPhone(browser, `${desk.url()}/display`);
  await expect(screen.getByTestId('court')).toHaveCount(4);
  const courts = [];
  for (const card of cards.slice(0, 3)) courts.push(await otherPhone(browser, card));
  const [one, two, three] = courts;
  const four = await (await browser.newContext({ serviceWorkers: 'allow' })).newPage();
  await four.goto(cards[3]);
  await expectDue(four, ['Cai v Finn']);
  await whenOfflineReady(four);

  await four.context().setOffline(true);
  await four.reload();
  await scoreLive(four, 'Cai v Finn', FIRST_WINS);
  await link(four, 'Next match').press('Enter');
  await expect(link(four, /^Cai 50/)).toBeVisible();
  await expectSync(four, 'waiting');

  await scoreLive(one, 'Aino v Hana', '12 1');
  await expect(screen.getByTestId('court').first()).toContainText(/Aino 12.*Hana 1.*Up next/);
  await expect(fixtureOf(desk, 'Aino')).toContainText('Live 12–1');
  const spectator = await otherPhone(browser, site.url + CLUB);
  await items(spectator, 'Live games').getByRole('link').press('Enter');
  await expectScores(spectator, [12, 1]);
  await throwAll(one, '12 1 12 1 12 1 2');
  await expectScores(spectator, [50, 4]);
  await link(one, 'Next match').press('Enter');
  await typeResult(two, 'Dan v Eeva');
  await typeResult(three, 'Ben v Gül');
  await expectDue(desk, ['Cai v Finn', 'Aino v Dan']);

  await four.context().setOffline(false);
  await typeResult(one, 'Aino v Dan');
  await typeResult(two, 'Ben v Cai');
  await typeResult(one, 'Aino v Ben');
  for (const page of [desk, screen]) await expect(champion(page)).toContainText('Aino');
  await expect(four.getByText('The event is over.')).toBeVisible();
  await desk.goto(`${CLUB}club/activity`);
  await expect(link(desk, /Cai 50.*by Court 4/)).toBeVisible();
});

test('a second phone takes over a final, whose semi-final is then corrected', async ({
  page: desk,
  site,
  browser,
}) => {
  const [card] = await openEvent(desk, site, 'Aino Ben Cai Dan');
  await enter(desk, 'Aino 50-20 Dan, Ben 50-20 Cai');
  const first = await otherPhone(browser, card);
  await expectDue(first, ['Aino v Ben']);
  await expectUsable(first);
  await scoreLive(first, 'Aino v Ben', '12 1');
  await expect(fixtures(desk)).toContainText('Live 12–1');
  await first.context().setOffline(true);
  await throwAll(first, '9');

  const second = await otherPhone(browser, card);
  await expect(fixtures(second)).toContainText(/Scorer since .*: Court 1/);
  await link(second, 'Watch or take over').press('Enter');
  await expectScores(second, [12, 1]);
  await expect(second.getByTestId('favourite')).toHaveText(/^Aino \d\d% to win$/);
  await expectUsable(second);
  await button(second, 'Take over').press('Enter');
  await expect(button(second, 'Undo')).toBeVisible();
  await throwAll(second, '3');
  await first.context().setOffline(false);
  await expect(heading(first, 'Another phone has taken over')).toBeVisible();
  await expect(alert(first, 'held for an organiser')).toBeVisible();
  await expectScores(first, [15, 1]);

  await expect(fixtures(desk)).toContainText('Live 15–1');
  await matchButton(desk, 'Aino', 'Dan').first().press('Enter');
  await typeScores(desk.getByRole('dialog'), [20, 50]);
  await expect(voidWarning(desk)).toContainText(/Aino.*Ben.*Final · Live/);
  await voidWarning(desk).getByRole('button').last().press('Enter');
  await expect(desk.getByText(/no longer counts: Aino\s15/)).toBeVisible();
  await link(dialog(second, 'This match no longer counts'), 'Leave').press('Enter');
  await expectDue(second, ['Dan v Ben']);
  await expect(link(second, /^Aino 15 · Ben 1/)).toBeVisible();
  await link(desk, 'Review').press('Enter');
  await expect(desk.getByRole('listitem')).toHaveText([/by Court 1.*Aino\s21/]);
});
