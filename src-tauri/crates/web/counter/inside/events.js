// What the element tells the page. These details are a public interface, so they are not the commands' own types.

import { unmarked } from '../../../../../ui/core/bidi.js';
import { playerName } from '../../../../../ui/widgets/names.js';
import { shadow } from './page.js';

/**
 * @typedef {object} State
 * @property {Wire.DoudizhuStage | 'setup'} stage
 * @property {string[]} players
 * @property {number[]} totals
 * @property {number} hands
 * @property {number | null} base Of the next hand.
 */

/** @type {State | null} */
let latest = null;

export const state = () => structuredClone(latest);

/** @type {(type: string, detail: object, bubbles: boolean) => void} */
function tell(type, detail, bubbles) {
  shadow().host.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
}

/** @param {Wire.Doudizhu} sheet */
const namesOn = ({ game }) => game.players.map((_, seat) => unmarked(playerName(game, seat)));

/** @param {Wire.Doudizhu} sheet */
const totalsOn = ({ standings }) => standings.map(({ total }) => total);

/** @param {Wire.Doudizhu | null} sheet None during the set-up. */
export function tellState(sheet) {
  const before = latest;
  latest = {
    stage: sheet?.stage ?? 'setup',
    players: sheet ? namesOn(sheet) : [],
    totals: sheet ? totalsOn(sheet) : [],
    hands: sheet?.handsPlayed ?? 0,
    base: sheet?.settings.base ?? null,
  };
  if (JSON.stringify(latest) === JSON.stringify(before)) return;
  tell('state-change', { ...state(), previous: before?.stage ?? null }, true);
}

/** @param {Wire.Doudizhu} sheet Its last hand has just gone on it. */
export function tellRoundEnd(sheet) {
  const { hand, scored } = sheet.records[sheet.records.length - 1];
  const detail = {
    hand: sheet.handsPlayed,
    players: namesOn(sheet),
    landlord: hand.landlord,
    winner: hand.tally?.winner ?? null,
    base: scored?.base ?? hand.settings.base,
    multiplier: scored?.multiplier ?? 0,
    spring: scored?.spring ?? 'none',
    scores: [...(scored?.scores ?? [0, 0, 0])],
    totals: totalsOn(sheet),
  };
  tell('round-end', detail, true);
}

/**
 * It does not bubble, or `window.onerror` would take it for a fault in the page's own scripts.
 * @param {{ code: string, message: string, attribute?: string, value?: string | null }} detail
 */
export function tellError(detail) {
  tell('error', detail, false);
}
