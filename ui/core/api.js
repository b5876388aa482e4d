// The backend's commands. A failure rejects with a Wire.AppError and has changed nothing.

import { language } from './i18n.js';

const { core, event } = window.__TAURI__;
const call = core.invoke;

/**
 * @typedef {object} PhoneLink
 * @property {string | null} address With its port; null while switched off.
 * @property {boolean} moved Codes from before lead elsewhere.
 * @property {number} phones
 * @property {{ name: string, address: string }[]} networks
 */

/** @param {{ id: string, revision: number }} game */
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
  /** @type {() => Promise<Wire.Year[]>} */
  years: () => call('years'),
  /** @type {(year: number) => Promise<string | null>} */
  midAutumn: (year) => call('mid_autumn', { year }),
  /** @type {(gameId: string) => Promise<Wire.ReplayStep[]>} */
  replay: (gameId) => call('replay', { gameId }),
  /** @type {(past: Wire.PastGame) => Promise<Wire.Game>} */
  addPastGame: (past) => call('add_past_game', past),
  /** @type {(gameId: string, title: string) => Promise<Wire.Game>} */
  retitleGame: (gameId, title) => call('retitle_game', { gameId, title }),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  deleteGame: (gameId) => call('delete_game', { gameId }),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  restoreGame: (gameId) => call('restore_game', { gameId }),
  /** @type {() => Promise<Wire.Game[]>} */
  bin: () => call('bin'),

  /** @type {(query: Wire.PeopleQuery) => Promise<Wire.HallOfFame>} */
  hallOfFame: (query) => call('hall_of_fame', query),
  /** @type {(personId: string) => Promise<Wire.Person>} */
  person: (personId) => call('person', { personId }),
  /** @type {(personId: string, name: string) => Promise<Wire.Person>} */
  renamePerson: (personId, name) => call('rename_person', { personId, name }),
  /** @type {(personId: string, intoId: string) => Promise<Wire.Person>} */
  mergePeople: (personId, intoId) => call('merge_people', { personId, intoId }),

  /** @type {(game: Wire.Game, action: Wire.HostAction) => Promise<Wire.Game>} */
  hostAction: (game, action) => call('host_action', { ...at(game), ...action }),
  /** @type {() => Promise<Wire.PrizeList[]>} */
  prizeLists: () => call('prize_lists'),
  /** @type {(list: Wire.PrizeList) => Promise<Wire.PrizeList>} */
  savePrizeList: (list) => call('save_prize_list', list),
  /** @type {(id: string) => Promise<void>} */
  deletePrizeList: (id) => call('delete_prize_list', { id }),
  /** @type {(query: Wire.PlanQuery) => Promise<Wire.ShoppingList>} */
  planPrizes: (query) => call('plan_prizes', query),

  /** @type {() => Promise<boolean>} */
  pickRoster: () => call('pick_roster'),
  /** @type {(text: string) => Promise<void>} */
  pasteRoster: (text) => call('paste_roster', { text }),
  /** @type {(choices: Wire.RosterChoices) => Promise<Wire.Roster>} */
  readRoster: (choices) => call('read_roster', choices),
  /** @type {(banquet: Wire.NewBanquet) => Promise<string>} */
  newBanquet: (banquet) => call('new_banquet', banquet),
  /** @type {() => Promise<Wire.BanquetSummary[]>} */
  banquets: () => call('banquets'),
  /** @type {(id: string) => Promise<Wire.Banquet>} */
  banquet: (id) => call('banquet', { id }),
  /** @type {(id: string) => Promise<Wire.SeatedGuest[]>} */
  banquetGuests: (id) => call('banquet_guests', { id }),
  /** @type {(id: string, how: Wire.Seating) => Promise<void>} */
  reseat: (id, how) => call('reseat', { id, ...how }),
  /** @type {(id: string, guest: number, table: number | null) => Promise<void>} */
  moveGuest: (id, guest, table) => call('move_guest', { id, guest, table }),
  /** @type {(id: string, name: string) => Promise<void>} */
  addGuest: (id, name) => call('add_guest', { id, name }),
  /** @type {(id: string) => Promise<void>} */
  startBanquet: (id) => call('start_banquet', { id }),
  /** @type {(id: string) => Promise<void>} */
  callTime: (id) => call('call_time', { id }),
  /** @type {(game: Wire.Game, result: Wire.TableResult) => Promise<Wire.Game>} */
  enterResult: (game, result) => call('enter_result', { ...at(game), ...result }),
  /** @type {(id: string, table: number | null, laps: number | null) => Promise<void>} */
  openContests: (id, table, laps) => call('open_contests', { id, table, laps }),
  /** @type {(id: string, laps: number | null) => Promise<void>} */
  advanceFinal: (id, laps) => call('advance_final', { id, laps }),
  /** @type {(id: string) => Promise<void>} */
  discardFinal: (id) => call('discard_final', { id }),
  /** @type {(id: string, on: boolean) => Promise<void>} */
  setBanquetBinned: (id, on) => call('set_banquet_binned', { id, on }),
  /** @type {(id: string) => Promise<void>} */
  openProjector: (id) => call('open_projector', { id }),

  /** @type {(query: Wire.OddsQuery) => Promise<Wire.Odds>} */
  odds: (query) => call('odds', query),
  /** @type {(gameId: string) => Promise<Wire.LiveOdds | null>} */
  liveOdds: (gameId) => call('live_odds', { gameId }),
  /** @type {(rules?: string) => Promise<Wire.Overview>} */
  oddsOverview: (rules) => call('odds_overview', { rules }),
  /** @type {() => Promise<Wire.Fairness>} */
  fairness: () => call('fairness'),
  /** @type {(query: Wire.SimulationQuery) => Promise<Wire.Simulation>} */
  simulate: (query) => call('simulate', query),
  /** @type {() => Promise<number>} */
  simulationProgress: () => call('simulation_progress'),
  /** @type {() => Promise<void>} */
  cancelSimulation: () => call('cancel_simulation'),

  /** @type {() => Promise<PhoneLink>} */
  phoneLink: () => call('phone_link'),
  /** @type {(network: string | null) => Promise<void>} */
  setPhoneLink: (network) => call('set_phone_link', { network }),
  /** @type {(room: Wire.Room) => Promise<Wire.Invitation>} */
  invitation: (room) => call('invitation', room),
  /** @type {(gameId: string, seat: number) => Promise<void>} */
  freeSeat: (gameId, seat) => call('free_seat', { gameId, seat }),
  /** @type {() => Promise<void>} */
  revokeCodes: () => call('revoke_codes'),

  /** @type {() => Promise<Wire.CamelBoard>} */
  camelBoard: () => call('camel_board'),
  /** @type {(step: Wire.CamelStep) => Promise<Wire.CamelBoard>} */
  camelStep: (step) => call('camel_step', step),
  /** @type {() => Promise<Wire.CamelBoard>} */
  camelUndo: () => call('camel_undo'),
  /** @type {() => Promise<Wire.CamelOdds>} */
  camelOdds: () => call('camel_odds'),
  /** @type {() => Promise<Wire.RaceOdds>} */
  camelRace: () => call('camel_race'),
  /** @type {(camel: Wire.Camel, place: number) => Promise<Wire.CamelExplanation>} */
  camelExplain: (camel, place) => call('camel_explain', { camel, place }),

  /** @type {(query: Wire.CardGameQuery) => Promise<Wire.CardGame[]>} */
  cardGames: (query) => call('card_games', query),
  /** @type {(gameId: string, on: boolean) => Promise<void>} */
  setCardGameBinned: (gameId, on) => call('set_card_game_binned', { gameId, on }),
  /** @type {(gameId: string) => Promise<void>} */
  markCardGameShown: (gameId) => call('mark_card_game_shown', { gameId }),
  /** @type {() => Promise<Wire.CardGame | null>} */
  cardGameToResume: () => call('card_game_to_resume'),
  /** @type {(setUp: Wire.NewDoudizhu) => Promise<Wire.Doudizhu>} */
  newDoudizhu: (setUp) => call('new_doudizhu', setUp),
  /** @type {(gameId: string) => Promise<Wire.Doudizhu>} */
  doudizhu: (gameId) => call('doudizhu', { gameId }),
  /** @type {(game: Wire.CardGame, action: Wire.DoudizhuAction) => Promise<Wire.Doudizhu>} */
  doudizhuAct: (game, action) => call('doudizhu_act', { ...at(game), ...action }),
  /** @type {(gameId: string, cards: Wire.CardRank[]) => Promise<Wire.Combination[]>} */
  doudizhuReadings: (gameId, cards) => call('doudizhu_readings', { gameId, cards }),
  /** @type {(setUp: Wire.NewTwentyFour) => Promise<Wire.TwentyFour>} */
  newTwentyFour: (setUp) => call('new_twenty_four', setUp),
  /** @type {(gameId: string) => Promise<Wire.TwentyFour>} */
  twentyFour: (gameId) => call('twenty_four', { gameId }),
  /** @type {(game: Wire.CardGame, action: Wire.PointsAction) => Promise<Wire.TwentyFour>} */
  twentyFourAct: (game, action) => call('twenty_four_act', { ...at(game), ...action }),
  /** @type {(game: Wire.CardGame) => Promise<Wire.Hint>} */
  twentyFourHint: (game) => call('twenty_four_hint', at(game)),

  /** @type {(document: Wire.PaperDocument) => Promise<string>} */
  paper: (document) => call('paper', { document, language: language() }),
  /** @type {(document: Wire.PaperDocument, format: Wire.Format, name: string) => Promise<string | null>} */
  saveDocument: (document, format, name) => call('save_document', { document, format, name, language: language() }),
  /** @type {(png: ArrayBuffer, name: string) => Promise<string | null>} */
  savePicture: (png, name) => call('save_picture', png, { headers: { name } }),
  /** @type {(name: string) => Promise<string | null>} */
  backUp: (name) => call('back_up', { name }),
  /** @type {() => Promise<Wire.MergeReport | null>} */
  merge: () => call('merge'),
  /** @type {() => Promise<void>} */
  checkHistory: () => call('check_history'),
  /** @type {() => Promise<Wire.GoodBackup | null>} */
  newestGoodBackup: () => call('newest_good_backup'),
  /** @type {(restore: boolean) => Promise<string>} */
  recover: (restore) => call('recover', { restore }),

  /** @type {() => Promise<{ version: string, dataDir: string, logFile: string, safeGraphics: boolean }>} */
  about: () => call('about'),
  /** @type {(on: boolean) => Promise<void>} */
  setSafeGraphics: (on) => call('set_safe_graphics', { on }),
  /** @type {(on: boolean) => Promise<void>} */
  keepAwake: (on) => call('keep_awake', { on }),
  /** @type {() => Promise<Record<string, unknown>>} */
  preferences: () => call('preferences'),
  /** @type {(changes: Record<string, unknown>) => Promise<void>} */
  setPreferences: (changes) => call('set_preferences', changes),
};

/** @param {(change: Wire.Change) => void} listener Hears of every commit, from any window or program. */
export function onChange(listener) {
  event.listen('changed', ({ payload }) => listener(payload));
}

/**
 * @param {() => void} listener
 * @returns {Promise<() => void>} A way to stop listening.
 */
export function onRosterDropped(listener) {
  return event.listen('roster-dropped', listener);
}
