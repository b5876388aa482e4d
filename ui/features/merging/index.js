// What a merge of histories changed, and what it leaves to decide.

export { mergeReport } from './report.js';
