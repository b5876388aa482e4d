// The note and photographs of a game or a banquet.

export { addPhotos } from './adding.js';
export { photoPrint } from './print.js';
export { keepsakesSection, loadKeepsakes } from './section.js';
