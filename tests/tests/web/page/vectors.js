// Puts the rule vectors through the edition's public commands. Each function answers with what came of each vector.

window.answered = 0;
const invoke = (command, args) => window.bobing.invoke(command, args).finally(() => window.answered++);
const at = (game) => ({ gameId: game.id, revision: game.revision });
const ENDLESS = { yixiu: 999, erju: 999, sijin: 999, sanhong: 999, duitang: 999 };
const DICE = ['red', 'yellow', 'blue', 'green', 'purple', 'grey'];

async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

function asThrow(text) {
  if (/^\d{6}$/.test(text)) return [...text].map(Number);
  return { x: 'void', 0: 'blank' }[text] ?? text;
}

/** Two take turns, so that every champion's throw meets the title. */
export async function judge(vectors) {
  let game = await invoke('new_game', { players: ['', ''], rules: vectors[0].rules, pool: ENDLESS });
  return inTurn(vectors, async ({ dice }) => {
    const rolled = await invoke('roll', { ...at(game), dice });
    game = rolled.game;
    return { level: rolled.outcome.level, tier: rolled.outcome.tier, title: game.zhuangyuan?.dice ?? null };
  });
}

export function play(vectors) {
  return inTurn(vectors, async ({ players, customs, ending, laps, throws }) => {
    const names = Array.isArray(players) ? players : Array(players).fill('');
    let game = await invoke('new_game', { players: names, customs, ending, laps });
    for (const text of throws) ({ game } = await invoke('roll', { ...at(game), dice: asThrow(text) }));
    return game;
  });
}

const divisor = (one, other) => (other === 0 ? one : divisor(other, one % other));
const fraction = (count, total) => `${count / divisor(count, total)}/${total / divisor(count, total)}`;

export function race(vectors) {
  const step = (change) => invoke('camel_step', change);
  return inTurn(vectors, async ({ position: { stacks, tiles, dice } }) => {
    await step({ step: 'new-race', edition: 'second' });
    for (const [space, camels] of Object.entries(stacks)) {
      for (const camel of camels) await step({ step: 'place', camel, space: Number(space), height: 9 });
    }
    for (const [space, push] of Object.entries(tiles)) {
      await step({ step: 'tile', space: Number(space), tile: push > 0 ? 'plus' : 'minus' });
    }
    for (const die of DICE) if (!dice.includes(die)) await step({ step: 'die', die, inside: false });
    const { total, racers } = await invoke('camel_odds');
    const chances = (place) =>
      Object.fromEntries(racers.map(({ camel, counts }) => [camel, fraction(counts[place], total)]));
    return { first: chances(0), second: chances(1), last: chances(4) };
  });
}
