const pressSpace = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
const tick = () => new Promise((resolve) => setTimeout(resolve));
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/** Counts the pips on each die's highest side, from left to right, as a player would. */
function readDice() {
  const box = (node) => node.getBoundingClientRect();
  const dice = [...document.querySelectorAll('.bowl .die')].sort((a, b) => box(a).left - box(b).left);
  return dice.map((die) => {
    const [top] = [...die.querySelectorAll('.side')].sort(
      (a, b) => box(a).top + box(a).bottom - box(b).top - box(b).bottom,
    );
    const pips = top.querySelector('.pips');
    const count = pips.getAttribute('d').match(/M/g).length;
    return pips.classList.contains('red') === (count === 1 || count === 4) ? count : 'the wrong colour';
  });
}

export async function throwAndRead(throws, skip) {
  const seen = [];
  while (seen.length < throws) {
    const before = document.querySelector('.turn').textContent;
    pressSpace();
    if (skip) pressSpace();
    while (document.querySelector('.turn').textContent === before || document.querySelector('[aria-busy]'))
      await tick();
    seen.push(readDice());
  }
  return seen;
}

export async function watchOneThrow() {
  const telling = () =>
    ['.crown', '.pool', '.players', '.log', '.turn', '#announcer'].map(
      (part) => document.querySelector(part).textContent,
    );
  const places = () => [...document.querySelectorAll('.die')].map((die) => die.style.transform).join();
  const before = telling().join();
  const frames = [];
  // The dice's clock moves on only as we look, so a slow machine shows as many frames as a fast one.
  let now = performance.now();
  performance.now = () => now;
  pressSpace();
  while (!document.querySelector('[aria-busy]')) await tick();
  while (document.querySelector('[aria-busy]')) {
    const told =
      telling().join() !== before || document.querySelector('.result > *, .lit, .performer, .bowl[aria-label*="Dice"]');
    frames.push({ places: places(), told: Boolean(told) });
    await new Promise(requestAnimationFrame);
    now += 50;
  }
  delete performance.now;
  const moving = frames.filter((frame) => frame.places !== places());
  return { frames: moving.length, leaks: moving.filter(({ told }) => told) };
}

/** The widest gap between two rounded dice along any separating axis; negative if they overlap. */
function gap(a, b) {
  const cross = (u, v) => [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
  const between = a.position.map((value, index) => value - b.position[index]);
  const axes = [between, ...a.axes, ...b.axes, ...a.axes.flatMap((u) => b.axes.map((v) => cross(u, v)))];
  const units = axes
    .filter((axis) => Math.hypot(...axis) > 1e-3)
    .map((axis) => axis.map((value) => value / Math.hypot(...axis)));
  return Math.max(...units.map((unit) => Math.abs(dot(between, unit)) - reach(a, unit) - reach(b, unit)));
}

function reach({ axes }, direction) {
  return axes.reduce((sum, axis) => sum + 0.36 * Math.abs(dot(axis, direction)), 0.14);
}

export async function measureRecordings() {
  const { loadRecordings, planThrow } = await import('./widgets/bowl/motion.js');
  const recordings = await loadRecordings();
  const worst = {
    throws: recordings.length,
    gapAtRest: 9,
    gapInFlight: 9,
    tiltAtRest: 0,
    furthestOut: 0,
    lowestOnScreen: 0,
  };
  for (const recording of recordings) {
    const { dice, duration } = planThrow(recording, [1, 2, 3, 4, 5, 6], () => 0.3);
    for (let time = 0; time < duration + 10; time += 10) {
      const poses = dice.map((die) => die.poseAt(time));
      const closest = Math.min(...poses.flatMap((a, index) => poses.slice(0, index).map((b) => gap(a, b))));
      worst.gapInFlight = Math.min(worst.gapInFlight, closest);
      if (time >= duration) worst.gapAtRest = Math.min(worst.gapAtRest, closest);
      for (const pose of poses) {
        const [x, y, z] = pose.position;
        const radius = Math.hypot(x, y);
        worst.furthestOut = Math.max(worst.furthestOut, radius + reach(pose, [x / radius, y / radius, 0]));
        // As if the throw were turned to bring this die nearest the camera; the lip is 2 edges up.
        const down = [(0.819 * x) / radius, (0.819 * y) / radius, -0.574];
        worst.lowestOnScreen = Math.max(worst.lowestOnScreen, dot([x, y, z - 2], down) + reach(pose, down));
        if (time >= duration)
          worst.tiltAtRest = Math.max(
            worst.tiltAtRest,
            Math.acos(Math.min(1, Math.max(...pose.axes.map((axis) => Math.abs(axis[2]))))),
          );
      }
    }
  }
  return worst;
}
