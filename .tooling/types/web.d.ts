// The modules that `.tooling/web` makes or chooses for the browser edition.

declare module 'engine-files' {
  export const workerUrl: string;
  export const wasm: Promise<ArrayBuffer | string>;
  /** The part of the engine that few visits need. A refusal is worded by `error-not-downloaded`. */
  export function extras(): Promise<ArrayBuffer>;
}

declare module 'built-files' {
  /** By path: the files that the script holds, and where the others are. */
  export const texts: Record<string, string>, urls: Record<string, string>;
}

declare module 'built-release' {
  /** `needed` is all that the site must have offline, besides its page. */
  export const release: { version: string; script: string; needed: string[] };
}

// What a service worker has. TypeScript's library for workers cannot be loaded beside the one for pages.

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(name: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(name: 'fetch', listener: (event: FetchEvent) => void): void;
}
