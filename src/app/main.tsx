import { render } from 'preact';
import { loadBackups } from '../components/save-files.ts';
import { watchTaps } from '../components/taps.ts';
import { restoreTheme } from '../components/theme.ts';
import { GAMES } from '../games/registry.ts';
import { firstKnown } from '../i18n/language.ts';
import { startLanguage } from '../i18n/load.ts';
import { afterPaint } from '../platform/after-paint.ts';
import { watchInstall } from '../platform/install.ts';
import { readPreference } from '../platform/preferences.ts';
import { registerServiceWorker } from '../platform/updates.ts';
import { boot } from '../store/boot.ts';
import { loadRules } from '../store/rules.ts';
import { loadWriter } from '../store/saving/saving.ts';
import { App } from './App.tsx';
import { isGamePath } from './Routes.tsx';
import './styles.css';

const booted = boot(GAMES);
restoreTheme();
watchTaps();
watchInstall();
const wanted = firstKnown([readPreference('language'), ...navigator.languages]);
const shown = startLanguage(wanted).then(() =>
  render(<App />, document.getElementById('app') ?? document.body),
);

// All that a conflict, a repair or a backup needs is fetched right behind the first screen. By the
// time that one of them is needed, fetching may fail too.
void Promise.all([booted, shown])
  .then(afterPaint)
  .then(() => Promise.all([loadWriter(), loadBackups(), loadRules()]))
  .catch(() => undefined);

// Last, so that filling the cache does not compete with the first screen. Where the browser
// refuses a worker the app still runs, and Settings says that it is not ready for offline use.
const isMidGame = (): boolean => isGamePath(location.pathname);
void booted.then(() => registerServiceWorker(isMidGame)).catch(() => undefined);
