// Games of every kind as rows of a list.

export { banquetCells, banquetFacts, banquetRow } from './banquets.js';
export { cardGameCells, cardGameRow, listCardGames } from './card-games.js';
export { gameCells, gameFacts, gameRow, pageThrough } from './games.js';
