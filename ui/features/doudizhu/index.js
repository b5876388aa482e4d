import { loadStylesheet } from '../../core/dom.js';
import { doudizhuPicture } from './cards.js';

export async function shelfPicture() {
  await loadStylesheet('features/doudizhu/picture.css');
  return doudizhuPicture();
}
