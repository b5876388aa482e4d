// The page's only way to its host. An edition with another host swaps this module.

const { core, event, window: windows } = window.__TAURI__;

/** @type {(command: string, args?: object, options?: object) => Promise<any>} A refusal is a Wire.AppError. */
export const invoke = (command, args, options) => core.invoke(command, args, options);

/**
 * @param {string} name
 * @param {(payload: any) => void} handler
 * @returns {Promise<() => void>} A way to stop listening.
 */
export function listen(name, handler) {
  return event.listen(name, ({ payload }) => handler(payload));
}

/** Whether this is the browser edition, which has no banquets, phones or data folder. */
export const isInBrowser = /** @type {boolean} */ (false);

export const ownWindow = {
  close: () => windows.getCurrentWindow().close(),
  isFullscreen: () => windows.getCurrentWindow().isFullscreen(),
  /** @param {boolean} on */
  setFullscreen: (on) => windows.getCurrentWindow().setFullscreen(on),
};
