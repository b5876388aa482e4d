// Seconds running out, as a number and a bar.

import { fill, h } from '../core/dom.js';
import { t } from '../core/i18n.js';

const TICK_MS = 100;
const HURRY_SECONDS = 10;

export function createCountdown() {
  const [bar, text] = [h('i', 'meter'), h('span')];
  const node = h('div', { class: 'countdown', role: 'timer' }, bar, text);
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    node.classList.remove('running');
  }

  return {
    node,
    stop,

    /**
     * @param {number | null} seconds The whole time; null stops it.
     * @param {{ msLeft?: number, onEnd?: () => unknown }} [options]
     */
    run(seconds, { msLeft, onEnd } = {}) {
      stop();
      if (seconds === null) return;
      let end = performance.now() + (msLeft ?? seconds * 1000);
      const tick = () => {
        // Nobody can move while a dialog covers the table.
        if (document.querySelector('dialog')) end += TICK_MS;
        const left = Math.max(0, end - performance.now()) / 1000;
        bar.style.setProperty('--share', String(left / seconds));
        fill(text, t('seconds', { count: Math.ceil(left) }));
        node.classList.toggle('hurry', left < Math.min(HURRY_SECONDS, seconds / 3));
        if (left > 0) timer = setTimeout(tick, TICK_MS);
        else onEnd?.();
      };
      node.classList.add('running');
      tick();
    },
  };
}
