// A table's ceremony, before the whole hall: the dice fall, the hat drops, and it says 状元.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated, pause } from '../../core/pace.js';
import { createBowl } from '../../widgets/bowl/bowl.js';
import { diceRow } from '../../widgets/pieces.js';
import { play, wake } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { markName, tableName, under } from '../results/index.js';
import { crownOnStage } from '../table/index.js';
import { ruleSetOf } from './night.js';
import { fitted } from './parts.js';

const CURTAIN_MS = 500;
const APPLAUSE_MS = 4000;

export async function createHail() {
  const bowl = await createBowl();
  const words = h('div', 'hail-words');
  const sides = [art('osmanthus'), art('osmanthus', 'osmanthus opposite')];
  const node = h('div', { class: 'hail', hidden: true, role: 'status' }, sides, bowl.node, words);

  /** @type {(banquet: Wire.Banquet, champion: Wire.NewChampion, skip: AbortSignal) => Promise<void>} */
  async function perform(banquet, { table, name, dice, levelName, fromSheet }, skip) {
    const [hat, rules] = [art('hat'), ruleSetOf(banquet)];
    const level = levelName && (dice ? markName(rules, levelName, dice) : under(rules, 'level', levelName));
    fill(
      words,
      fitted(tableName(banquet.tableNames[table]), 'hail-table'),
      h('h1', 'hail-title', hat, h('span', {}, t('projector-champion'))),
      h('p', 'hail-meaning', t('projector-champion.meaning')),
      fitted(name, 'hail-name'),
      h('p', 'hail-throw', dice && diceRow(dice), level),
    );
    // A sheet's dice fell some time ago, so they only lie there.
    const tumbles = dice && !fromSheet && isAnimated();
    bowl.rest(tumbles ? null : dice);
    bowl.node.hidden = !dice;
    set(node, { hidden: false, 'data-moment': 'throw' });
    wake();
    await pause(CURTAIN_MS, skip);
    if (tumbles) await bowl.tumble(dice, { skip, onImpact: (...knock) => play(SOUNDS.impact(...knock)) });
    if (skip.aborted) return;
    set(node, { 'data-moment': 'crowning' });
    await crownOnStage({ isPeak: levelName === 'chajinhua', over: dice ? bowl.node : words, onto: hat }, skip);
    set(node, { 'data-moment': 'crowned' });
    await pause(APPLAUSE_MS, skip);
  }

  return {
    node,
    /** @type {typeof perform} */
    play: (banquet, champion, skip) => perform(banquet, champion, skip).finally(() => (node.hidden = true)),
  };
}
