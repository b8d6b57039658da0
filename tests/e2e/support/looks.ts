/** What can be measured on any screen: overflow, targets, contrast and language. */
import axe from 'axe-core';

/** Runs in the page: how far the page, or an open dialog, reaches past the window's sides. */
export function sidewaysOverflow() {
  const boxes = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
  return Math.max(...boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
}

/** Runs in the page: the controls that are under 44 px in either direction. */
export function smallTargets() {
  return [...document.querySelectorAll('a[href], button, input, select, summary, textarea')]
    .filter((control) => control.checkVisibility())
    .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.round(Math.min(width, height)) < 44)
    .map(([name, { width, height }]) => `${name}: ${width}×${height}`);
}

/** Runs in the page: the buttons whose text reaches past their sides. */
export function spillingButtons() {
  return [...document.querySelectorAll('button')]
    .filter(
      (button) => button.checkVisibility() && getComputedStyle(button).overflowX === 'visible',
    )
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ textContent }) => textContent);
}

/** Two lower-case words in a row, which no name and no Japanese has. Labels count too. */
export async function englishLines(page) {
  const lines = (await page.locator('body').ariaSnapshot()).split('\n');
  const texts = lines.map((line) => line.replace(/^\s*- \S+|\[.*?\]/g, ''));
  return texts.filter((text) => /\b[a-z]{2,} [a-z]{2,}\b/.test(text));
}

/** What axe finds wrong, by all of its rules or only by these. */
export async function violations(page, runOnly) {
  // Loading axe takes as long as running it, so each document loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async (options) => {
      const found = (await window.axe.run(options)).violations;
      return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    { runOnly, resultTypes: ['violations'] },
  );
}

/** A theme is only CSS, so it can change behind an open dialog, where no swatch is in reach. */
export function showTheme(page, theme) {
  return page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);
}

/** Resolves once the page has drawn a frame at its present size, in its own font. */
export function whenLaidOut(page) {
  return page.evaluate(async () => {
    // Not `requestAnimationFrame`, which a test's clock turns into a timer.
    await new Promise((drawn) => {
      new ResizeObserver((_, observer) => drawn(observer.disconnect())).observe(document.body);
    });
    await document.fonts.ready;
  });
}

export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await whenLaidOut(page);
}
