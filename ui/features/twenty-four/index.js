export { pointsPicture as shelfPicture } from './cards.js';
