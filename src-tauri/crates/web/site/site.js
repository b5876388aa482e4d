// The site's entry. It is kept for use offline once the first screen no longer needs the network.

import { started } from './start.js';
import { painted } from '../../../../ui/core/dom.js';

started.then(async () => {
  // Fonts are asked for only when their text is laid out.
  await painted();
  await document.fonts.ready;
  // Plain HTTP has no service workers, and a private window may refuse one. The page runs without.
  await navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
});
