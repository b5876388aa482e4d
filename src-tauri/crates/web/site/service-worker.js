// Keeps one version of the site for use offline. It never calls `skipWaiting`, so a new version waits until every
// page of the old one has closed.

import { release } from 'built-release';

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the whole host, which may have other copies in other folders.
const PREFIX = `bobing ${scope} `;
const OWN_VERSION = PREFIX + release.version;
/** The font for names is 8 MB, so each slice is kept once a name has needed it. Updates leave them alone. */
const NAME_FONTS = `${PREFIX}fonts`;

const PAGE = 'index.html';

async function keepRelease() {
  const page = await (await fetch(PAGE, { cache: 'reload' })).text();
  if (!page.includes(release.script)) throw new Error('The host has a page of another version.');
  const cache = await caches.open(OWN_VERSION);
  await cache.addAll(release.needed);
  // A new response, as a host may have redirected this one, and a navigation refuses that.
  await cache.put(PAGE, new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
}

async function dropOtherReleases() {
  const isStale = (/** @type {string} */ name) => name.startsWith(PREFIX) && ![OWN_VERSION, NAME_FONTS].includes(name);
  await Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));
}

/** @type {(cacheName: string, path: string) => Promise<Response | undefined>} */
const kept = (cacheName, path) => caches.match(path, { cacheName, ignoreVary: true });

/** @param {FetchEvent} event */
async function page(event) {
  const response = await kept(OWN_VERSION, PAGE);
  // Another app on this host may have emptied the caches.
  if (!response) event.waitUntil(keepRelease());
  return response ?? fetch(event.request);
}

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function nameFont(event, path) {
  const known = await kept(NAME_FONTS, path);
  if (known) return known;
  const response = await fetch(event.request);
  const copy = response.clone();
  if (response.ok) event.waitUntil(caches.open(NAME_FONTS).then((cache) => cache.put(path, copy)));
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));

// Only the first visit's page is there to be claimed, and its names' fonts are then kept too.
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));

worker.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const [path] = url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === PAGE) event.respondWith(page(event));
  else if (release.needed.includes(path))
    event.respondWith(kept(OWN_VERSION, path).then((response) => response ?? fetch(event.request)));
  else if (/^files\/[^/]+\.woff2$/.test(path)) event.respondWith(nameFont(event, path));
});
