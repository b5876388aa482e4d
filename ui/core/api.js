// The backend's commands. A failure rejects with a Wire.AppError and has changed nothing.

const { core, event } = window.__TAURI__;
const call = core.invoke;

/** @param {Wire.Game} game */
const at = (game) => ({ gameId: game.id, revision: game.revision });

export const api = {
  /** @type {(setUp: Wire.NewGame) => Promise<Wire.Game>} */
  newGame: (setUp) => call('new_game', setUp),
  /** @type {(game: Wire.Game, dice?: Wire.RealThrow) => Promise<Wire.Rolled>} */
  roll: (game, dice) => call('roll', { ...at(game), dice }),
  /** @type {(game: Wire.Game) => Promise<Wire.Game>} */
  undo: (game) => call('undo', at(game)),
  /** @type {(game: Wire.Game) => Promise<Wire.Game>} */
  stopGame: (game) => call('stop_game', at(game)),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  game: (gameId) => call('game', { gameId }),
  /** @type {(gameId: string) => Promise<Wire.LogEntry[]>} */
  gameLog: (gameId) => call('game_log', { gameId }),
  /** @type {(gameId: string) => Promise<void>} */
  markShown: (gameId) => call('mark_shown', { gameId }),
  /** @type {() => Promise<Wire.Game | null>} */
  gameToResume: () => call('game_to_resume'),
  /** @type {(rules?: string) => Promise<Wire.RulesCard>} */
  rulesCard: (rules) => call('rules_card', { rules }),

  /** @type {(query: Wire.HistoryQuery) => Promise<Wire.HistoryPage>} */
  history: (query) => call('history', query),

  /** @type {() => Promise<Record<string, unknown>>} */
  preferences: () => call('preferences'),
  /** @type {(changes: Record<string, unknown>) => Promise<void>} */
  setPreferences: (changes) => call('set_preferences', changes),
};

/** @param {(change: Wire.Change) => void} listener Hears of every commit, from any window or program. */
export function onChange(listener) {
  event.listen('changed', ({ payload }) => listener(payload));
}
