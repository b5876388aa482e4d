// Copies of a game that went differently on two computers: which counts, how they differ, and the swap.

export { banquetCopies, cardCopiesLine, copiesBanner, decisionList } from './banner.js';
