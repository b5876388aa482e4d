// The modules that `.tooling/web/counter.js` makes up.

declare module 'counter:engine' {
  export const workerSource: string;
  /** Gzipped, in base 64. */
  export const packedWasm: string;
}

declare module 'counter:styles' {
  export const css: string;
}

declare module 'counter:ui' {
  /** By their paths within `ui`: messages as text, and art as `data:` URLs. */
  export const files: Record<string, string>;
  export const fluent: Window['FluentBundle'];
}

declare module 'counter:inside' {
  /** Runs `inside/main.js` and all that it imports afresh, so that no two elements share a module's state. */
  export default function createInside(): typeof import('./inside/main.js');
}
