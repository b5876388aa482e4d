// Who throws real dice, and who virtual ones.

/** @param {Wire.Game} game */
const present = (game) => game.players.filter(({ presence }) => presence === 'playing');

/** @param {Wire.Game} game */
export const isRealTurn = (game) => (game.turn === null ? game.realDice : game.players[game.turn].realDice);

/** @type {(game: Wire.Game) => 'real' | 'virtual' | 'mixed'} */
export function diceKind(game) {
  const real = present(game).filter(({ realDice }) => realDice).length;
  return real === 0 ? 'virtual' : real === present(game).length ? 'real' : 'mixed';
}
