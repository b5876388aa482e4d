// What differs with the computer's system.

export const isMac = () => /Mac/.test(navigator.platform);

/** Safe graphics switches off parts of WebView2 and WebKitGTK, and macOS has neither. */
export const offersSafeGraphics = () => !isMac();
