// The walk through the screens knows its buttons by their English names. A twin in another
// language has the same elements, so it can repeat each step by their places in the page.

import { expect } from '@playwright/test';

/**
 * A busy page shows what it has so far, and its parts move when the rest comes. So a place is
 * only taken, and only looked up, once the page has finished.
 */
export function whenIdle(page) {
  return expect(page.locator('progress, [aria-busy="true"]')).toHaveCount(0);
}

/** Runs in the page. The class tells it from what is in that place while a twin is still busy. */
function placeOf(element) {
  const pathTo = (child, parent = child.parentElement) =>
    parent ? `${pathTo(parent)}>:nth-child(${[...parent.children].indexOf(child) + 1})` : 'html';
  const look = element.getAttribute('class');
  return pathTo(element) + (look ? `[class=${JSON.stringify(look)}]` : '');
}

/** Runs in the page: reports what is pressed, typed and chosen. */
function reportActions() {
  const report = async (target, action) => {
    // Before the page has drawn what the action leads to.
    const place = window.placeOf(target);
    window.reportAction({ place, ...(await action) });
  };
  const listen = (type, listener) => addEventListener(type, listener, true);
  // A click on a label is followed by one on its field.
  listen('click', ({ target }) =>
    target.matches('input') || !target.closest('label') ? report(target, {}) : null,
  );
  listen('input', ({ target }) => {
    if (target.type === 'file')
      report(
        target,
        target.files[0].text().then((file) => ({ file })),
      );
    else if (!/radio|checkbox/.test(target.type)) report(target, { value: target.value });
  });
}

async function repeat(twin, { place, value, file }) {
  await whenIdle(twin);
  const target = twin.locator(place);
  if (file !== undefined) {
    await target.setInputFiles({
      name: 'results.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(file),
    });
  } else if (value === undefined) {
    await expect(target).toBeEnabled();
    await target.evaluate((element) => element.click());
  } else if (await target.evaluate(({ tagName }) => tagName === 'SELECT')) {
    await target.selectOption(value);
  } else {
    await target.fill(value);
  }
}

/** Call before the page loads. Gives a function that takes the steps made since its last call. */
export async function recordSteps(page) {
  const actions = [];
  await page.exposeFunction('reportAction', (action) => actions.push(action));
  await page.addInitScript(`window.placeOf = ${placeOf}; (${reportActions})()`);
  return async (landmark) => {
    await whenIdle(page);
    const end = await landmark.evaluate((element) => window.placeOf(element));
    return { end, actions: actions.splice(0) };
  };
}

export async function repeatSteps(twin, { actions, end }) {
  for (const action of actions) await repeat(twin, action);
  await whenIdle(twin);
  await expect(twin.locator(end)).toBeVisible();
}
