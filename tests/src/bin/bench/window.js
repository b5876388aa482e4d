const press = (key, more) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...more }));
const frame = () => new Promise(requestAnimationFrame);
const isBusy = () => document.querySelector('[aria-busy]');

async function until(happened) {
  while (!happened()) await new Promise((resolve) => setTimeout(resolve, 2));
}

async function frameRateWhile(goesOn) {
  const start = await frame();
  let [frames, now] = [0, start];
  for (; goesOn(now - start); frames++) now = await frame();
  return (1000 * frames) / (now - start);
}

export async function pointIn(selector, across, down) {
  const box = () => document.querySelector(selector)?.getBoundingClientRect();
  await until(() => box()?.height > 0);
  const { left, top, width, height } = box();
  return [left + width * across, top + height * down].map(Math.round);
}

export function blankFrameRate() {
  const square = document.body.appendChild(document.createElement('div'));
  square.style.cssText = 'position: fixed; width: 60px; height: 60px; background: red; will-change: transform';
  return frameRateWhile((time) => {
    square.style.transform = `translate(${time / 5}px, 200px)`;
    return time < 1500;
  }).finally(() => square.remove());
}

async function frameRateOf(keys) {
  [...keys].forEach((key) => press(key));
  await until(isBusy);
  const rate = await frameRateWhile(isBusy);
  press('z', { ctrlKey: true });
  await until(() => document.querySelector('#undo:disabled'));
  return rate;
}

export const throwFrameRate = () => frameRateOf(' ');
export const crowningFrameRate = () => frameRateOf('444423');

export async function quickThrowTime() {
  (await import('./core/preferences.js')).preferences.pace = 'quick';
  const start = performance.now();
  press(' ');
  await until(isBusy);
  await until(() => !isBusy());
  return performance.now() - start;
}

/** Starts throws and skips each after two frames. Returns 1 at the settlement. */
export async function hurryThrough(throws) {
  const isOver = () => document.querySelector('.settlement');
  for (let count = 0; count < throws && !isOver(); count++) {
    press(' ');
    await until(() => isBusy() || isOver());
    await frame();
    await frame();
    press(' ');
    await until(() => !isBusy());
  }
  return isOver() ? 1 : 0;
}
