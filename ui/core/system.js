// What differs with the computer's system.

import { isInBrowser } from './transport.js';

export const isMac = () => /Mac/.test(navigator.platform);

/** Safe graphics switches off parts of WebView2 and WebKitGTK, and macOS has neither. */
export const offersSafeGraphics = () => !isInBrowser && !isMac();

/** An iPhone has none. */
// eslint-disable-next-line ui/supported-js -- where it is missing, full screen is not offered
export const offersFullscreen = () => !isInBrowser || Boolean(document.fullscreenEnabled);

/** A phone's screen is too small for it. */
export const offersTvLayout = () =>
  !isInBrowser || (offersFullscreen() && Math.min(screen.width, screen.height) >= 500);
