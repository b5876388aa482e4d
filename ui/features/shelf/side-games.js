/**
 * The side games, in the order of the shelf. Each has a folder, a screen and a message file of its name.
 * @type {Record<string, () => Promise<{ shelfPicture: () => Node | Promise<Node> }>>}
 */
export const SIDE_GAMES = {
  camel: () => import('../camel/index.js'),
  doudizhu: () => import('../doudizhu/index.js'),
  'twenty-four': () => import('../twenty-four/index.js'),
};
