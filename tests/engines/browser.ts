import { writeFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { DOUBLE_TAP_MS } from '../../src/components/taps.ts';

const ENTER = '\uE007';

/** What a user does, as WebDriver requests. Elements are found by XPath, which can match text. */
export function browserOn({ send }) {
  const run = (script, ...args) =>
    send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });

  async function find(xpath) {
    const found = await send('POST', '/element', { using: 'xpath', value: xpath });
    return `/element/${Object.values(found)[0]}`;
  }

  return {
    run,
    find,
    open: (url) => send('POST', '/url', { url }),
    address: () => send('GET', '/url'),
    reload: () => send('POST', '/refresh', {}),
    resize: (width, height) => send('POST', '/window/rect', { width, height }),
    texts: (css) =>
      run((selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent), css),
    async enter(xpath, text) {
      const field = await find(xpath);
      // Apart, because Firefox sends a request's keys in one task, which no keyboard does.
      for (const keys of [text, ENTER]) await send('POST', `${field}/value`, { text: keys });
    },
    type: async (xpath, text) =>
      send('POST', `${await find(xpath)}/value`, { text: text.replaceAll('\n', ENTER) }),
    async tap(xpath) {
      const element = await find(xpath);
      // Any sooner, and the app would take it for the second half of a double tap.
      await pause(DOUBLE_TAP_MS + 100);
      await send('POST', `${element}/click`, {});
    },
    async screenshot(path) {
      // Lets the last change finish moving.
      await pause(DOUBLE_TAP_MS);
      await writeFile(path, await send('GET', '/screenshot'), 'base64');
    },
  };
}
