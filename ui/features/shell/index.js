// The bar at the top of every screen, the settings behind it, and closing the window.

export { settingsButton, sideTableBar, topBar } from './top-bar.js';
export { askBeforeClosing } from './closing.js';
