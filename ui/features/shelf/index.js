export { SIDE_GAMES } from './side-games.js';
