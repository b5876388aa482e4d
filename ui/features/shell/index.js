// The bar at the top of every screen, and the settings behind it.

export { settingsButton, sideTableBar, topBar } from './top-bar.js';
