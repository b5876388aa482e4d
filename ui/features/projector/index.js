// What the host's screen shares with the projector.

export { drawsOf, revealedAt } from './draw-timing.js';
export { heatName, isHeatOpen, nextHeat, sceneOfTheNight } from './night.js';
export { loadPodium, podium } from './podium.js';
