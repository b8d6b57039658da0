import { existsSync } from 'node:fs';
import { findOnPath } from '../support/chromium.mjs';

function need(names, variable, howToInstall) {
  const path = process.env[variable] ?? findOnPath(names);
  if (path && existsSync(path)) return path;
  throw new Error(`${names[0]} was not found. Install it, or set ${variable} to its path:
  ${howToInstall}`);
}

/** For each engine, the command that starts its driver on a port, and what to ask it for. */
export const ENGINES = {
  WebKit: (port) => ({
    command: [
      need(['xvfb-run'], 'XVFB_RUN_PATH', 'sudo apt-get install xvfb xauth'),
      '--auto-servernum',
      '--server-args=-screen 0 1440x1080x24',
      need(['WebKitWebDriver'], 'WEBKITDRIVER_PATH', 'sudo apt-get install webkit2gtk-driver'),
      `--port=${port}`,
    ],
    capabilities: {},
  }),
  Firefox: (port) => ({
    command: [
      need(
        ['geckodriver'],
        'GECKODRIVER_PATH',
        'conda install -c conda-forge geckodriver, or cargo install geckodriver',
      ),
      `--port=${port}`,
      '--websocket-port=0',
    ],
    capabilities: {
      'moz:firefoxOptions': {
        binary: need(
          ['firefox-esr', 'firefox'],
          'FIREFOX_PATH',
          'sudo apt-get install firefox-esr',
        ),
        args: ['-headless'],
      },
    },
  }),
};
