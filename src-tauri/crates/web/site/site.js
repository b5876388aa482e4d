// The site's entry. It is kept for use offline once the first screen no longer needs the network.

import { started } from './start.js';

// Plain HTTP has no service workers, and a private window may refuse one. The page runs without.
started.then(() => navigator.serviceWorker?.register('service-worker.js').catch(console.warn));
