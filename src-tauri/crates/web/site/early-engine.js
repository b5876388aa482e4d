// Stands in for `page/engine.js` in the site's script, as `early.js` has run that already.

/** @type {import('../engine/client.js').Engine} */
export const engine = Reflect.get(window, 'bobingEngine');
