// Where the files that are named at run time are. The browser edition swaps this module.

/**
 * @param {string} path Within `ui`.
 * @returns {string}
 */
export const assetUrl = (path) => path;
