import { execFileSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

const DISABLED_FEATURES = [
  // Each of these starts a process for every window. They took two fifths of the tests' CPU time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats those that use the network or upset its timing.
  'DialMediaRouteProvider',
  'MediaRouter',
  'Translate',
  'HttpsUpgrades',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  'RenderDocument',
];

/** Starts the `chromium` on the PATH, or the browser that $CHROMIUM names. */
export function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const args = [
    '--disable-gpu',
    '--disable-quic',
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ];
  return chromium.launch({ executablePath, args });
}
