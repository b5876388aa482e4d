import { h, loadStylesheet } from '../../core/dom.js';
import { camelFigure } from './pieces.js';

export async function shelfPicture() {
  await loadStylesheet('features/camel/picture.css');
  return h('div', 'shelf-herd', /** @type {const} */ (['green', 'yellow', 'blue']).map(camelFigure));
}
