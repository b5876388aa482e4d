const frame = () => new Promise(requestAnimationFrame);

/** The Start button is drawn, nothing covers it, and the engine answers. */
export async function whenUsable() {
  function canStart() {
    const start = document.querySelector('#start');
    const { x, y, width, height } = start?.getBoundingClientRect() ?? {};
    return start?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }
  while (!canStart()) await frame();
  await Promise.all([frame(), window.bobing.invoke('years')]);
  return performance.now();
}

/** Each from the call until its answer, which comes once IndexedDB has committed. */
export async function throwTimes(count) {
  const { invoke } = window.bobing;
  const pool = { yixiu: 320, erju: 160, sijin: 80, sanhong: 40, duitang: 20 };
  let game = await invoke('new_game', { players: ['阿嬷', '爸爸', '妈妈', '陈小满', '林玥', '黄喆'], pool });
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    ({ game } = await invoke('roll', { gameId: game.id, revision: game.revision }));
    times.push(performance.now() - start);
  }
  // Or the next visit would open at the table.
  await invoke('stop_game', { gameId: game.id, revision: game.revision });
  if ((await invoke('keeping')).trouble) throw new Error('nothing was stored');
  return times;
}

export function sumTimes() {
  return Array.from({ length: 9 }, () => {
    const start = performance.now();
    for (let term = 0; term < 3e6; term++) self.sum = Math.sin(term);
    return performance.now() - start;
  });
}

export function sumTimesInWorker() {
  const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${sumTimes})())`])));
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))).finally(() => worker.terminate());
}
