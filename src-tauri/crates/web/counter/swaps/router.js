// Stands in for `core/router.js`. The only place to go is a sheet that has just been set up, and no URL names it.

/** @type {(gameId: string) => Promise<void>} */
let showSheet;

/** @param {typeof showSheet} handler */
export function onGo(handler) {
  showSheet = handler;
}

/** @param {string} place `doudizhu/<id>` */
export const go = (place) => showSheet(place.split('/')[1]);
