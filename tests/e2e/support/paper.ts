import type { Page } from '@playwright/test';

/** What A4 leaves between its margins, in CSS pixels. Letter is wider, and shorter. */
export const PAPER = { width: 688, height: 1017 };

/** Runs in the page: lays a link over each box, and gives the boxes' texts. */
function linkOver(selector: string): string[] {
  return [...document.querySelectorAll<HTMLElement>(`.printable :is(${selector})`)].map(
    (box, number) => {
      const link = Object.assign(document.createElement('a'), { href: `box-${number}` });
      link.style.cssText = 'position: absolute; inset: 1px';
      link.dataset.over = '';
      box.style.position = 'relative';
      box.append(link);
      return box.textContent ?? '';
    },
  );
}

/**
 * Prints to a PDF, and gives each box's text and the number of pages that it is on. A PDF has an
 * uncompressed entry for a link on every page that the link touches, so no PDF reader is needed.
 */
export async function printedBoxes(page: Page, selector: string, format: 'A4' | 'Letter') {
  const texts = await page.evaluate(linkOver, selector);
  const pdf = await page.pdf({ format });
  await page.locator('[data-over]').evaluateAll((links) => links.map((link) => link.remove()));
  const links = [...pdf.toString('latin1').matchAll(/\/URI \([^)]*box-(\d+)\)/g)];
  return texts.map((text, number) => ({
    text,
    pages: links.filter((link) => Number(link[1]) === number).length,
  }));
}
