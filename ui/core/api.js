// The backend's commands. A failure rejects with a Wire.AppError and has changed nothing.

import { language } from './i18n.js';
import { invoke } from './transport.js';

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
  newGame: (setUp) => invoke('new_game', setUp),
  /** @type {(game: Wire.Game, dice?: Wire.RealThrow) => Promise<Wire.Rolled>} */
  roll: (game, dice) => invoke('roll', { ...at(game), dice }),
  /** @type {(game: Wire.Game) => Promise<Wire.Game>} */
  undo: (game) => invoke('undo', at(game)),
  /** @type {(game: Wire.Game) => Promise<Wire.Game>} */
  stopGame: (game) => invoke('stop_game', at(game)),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  game: (gameId) => invoke('game', { gameId }),
  /** @type {(gameId: string) => Promise<Wire.LogEntry[]>} */
  gameLog: (gameId) => invoke('game_log', { gameId }),
  /** @type {(gameId: string) => Promise<void>} */
  markShown: (gameId) => invoke('mark_shown', { gameId }),
  /** @type {() => Promise<Wire.Game | null>} */
  gameToResume: () => invoke('game_to_resume'),
  /** @type {(rules?: string) => Promise<Wire.RulesCard>} */
  rulesCard: (rules) => invoke('rules_card', { rules }),

  /** @type {(query: Wire.HistoryQuery) => Promise<Wire.HistoryPage>} */
  history: (query) => invoke('history', query),
  /** @type {() => Promise<Wire.Year[]>} */
  years: () => invoke('years'),
  /** @type {(year: number) => Promise<string | null>} */
  midAutumn: (year) => invoke('mid_autumn', { year }),
  /** @type {(gameId: string) => Promise<Wire.ReplayStep[]>} */
  replay: (gameId) => invoke('replay', { gameId }),
  /** @type {(past: Wire.PastGame) => Promise<Wire.Game>} */
  addPastGame: (past) => invoke('add_past_game', past),
  /** @type {(gameId: string, title: string) => Promise<Wire.Game>} */
  retitleGame: (gameId, title) => invoke('retitle_game', { gameId, title }),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  deleteGame: (gameId) => invoke('delete_game', { gameId }),
  /** @type {(gameId: string) => Promise<Wire.Game>} */
  restoreGame: (gameId) => invoke('restore_game', { gameId }),
  /** @type {() => Promise<Wire.Game[]>} */
  bin: () => invoke('bin'),

  /** @type {(query: Wire.PeopleQuery) => Promise<Wire.HallOfFame>} */
  hallOfFame: (query) => invoke('hall_of_fame', query),
  /** @type {(personId: string) => Promise<Wire.Person>} */
  person: (personId) => invoke('person', { personId }),
  /** @type {(personId: string, name: string) => Promise<Wire.Person>} */
  renamePerson: (personId, name) => invoke('rename_person', { personId, name }),
  /** @type {(personId: string, intoId: string) => Promise<Wire.Person>} */
  mergePeople: (personId, intoId) => invoke('merge_people', { personId, intoId }),

  /** @type {(game: Wire.Game, action: Wire.HostAction) => Promise<Wire.Game>} */
  hostAction: (game, action) => invoke('host_action', { ...at(game), ...action }),
  /** @type {() => Promise<Wire.PrizeList[]>} */
  prizeLists: () => invoke('prize_lists'),
  /** @type {(list: Wire.PrizeList) => Promise<Wire.PrizeList>} */
  savePrizeList: (list) => invoke('save_prize_list', list),
  /** @type {(id: string) => Promise<void>} */
  deletePrizeList: (id) => invoke('delete_prize_list', { id }),
  /** @type {(query: Wire.PlanQuery) => Promise<Wire.ShoppingList>} */
  planPrizes: (query) => invoke('plan_prizes', query),

  /** @type {() => Promise<boolean>} */
  pickRoster: () => invoke('pick_roster'),
  /** @type {(text: string) => Promise<void>} */
  pasteRoster: (text) => invoke('paste_roster', { text }),
  /** @type {(choices: Wire.RosterChoices) => Promise<Wire.Roster>} */
  readRoster: (choices) => invoke('read_roster', choices),
  /** @type {(banquet: Wire.NewBanquet) => Promise<string>} */
  newBanquet: (banquet) => invoke('new_banquet', banquet),
  /** @type {() => Promise<Wire.BanquetSummary[]>} */
  banquets: () => invoke('banquets'),
  /** @type {(id: string) => Promise<Wire.Banquet>} */
  banquet: (id) => invoke('banquet', { id }),
  /** @type {(id: string) => Promise<Wire.SeatedGuest[]>} */
  banquetGuests: (id) => invoke('banquet_guests', { id }),
  /** @type {(id: string, how: Wire.Seating) => Promise<void>} */
  reseat: (id, how) => invoke('reseat', { id, ...how }),
  /** @type {(id: string, guest: number, table: number | null) => Promise<void>} */
  moveGuest: (id, guest, table) => invoke('move_guest', { id, guest, table }),
  /** @type {(id: string, name: string) => Promise<void>} */
  addGuest: (id, name) => invoke('add_guest', { id, name }),
  /** @type {(id: string) => Promise<void>} */
  startBanquet: (id) => invoke('start_banquet', { id }),
  /** @type {(id: string) => Promise<void>} */
  callTime: (id) => invoke('call_time', { id }),
  /** @type {(game: Wire.Game, result: Wire.TableResult) => Promise<Wire.Game>} */
  enterResult: (game, result) => invoke('enter_result', { ...at(game), ...result }),
  /** @type {(id: string, table: number | null, laps: number | null) => Promise<void>} */
  openContests: (id, table, laps) => invoke('open_contests', { id, table, laps }),
  /** @type {(id: string, laps: number | null) => Promise<void>} */
  advanceFinal: (id, laps) => invoke('advance_final', { id, laps }),
  /** @type {(id: string) => Promise<void>} */
  discardFinal: (id) => invoke('discard_final', { id }),
  /** @type {(id: string, on: boolean) => Promise<void>} */
  setBanquetBinned: (id, on) => invoke('set_banquet_binned', { id, on }),
  /** @type {(id: string) => Promise<void>} */
  openProjector: (id) => invoke('open_projector', { id }),

  /** @type {(query: Wire.OddsQuery) => Promise<Wire.Odds>} */
  odds: (query) => invoke('odds', query),
  /** @type {(gameId: string) => Promise<Wire.LiveOdds | null>} */
  liveOdds: (gameId) => invoke('live_odds', { gameId }),
  /** @type {(rules?: string) => Promise<Wire.Overview>} */
  oddsOverview: (rules) => invoke('odds_overview', { rules }),
  /** @type {() => Promise<Wire.Fairness>} */
  fairness: () => invoke('fairness'),
  /** @type {(query: Wire.SimulationQuery) => Promise<Wire.Simulation>} */
  simulate: (query) => invoke('simulate', query),
  /** @type {() => Promise<number>} */
  simulationProgress: () => invoke('simulation_progress'),
  /** @type {() => Promise<void>} */
  cancelSimulation: () => invoke('cancel_simulation'),

  /** @type {() => Promise<PhoneLink>} */
  phoneLink: () => invoke('phone_link'),
  /** @type {(network: string | null) => Promise<void>} */
  setPhoneLink: (network) => invoke('set_phone_link', { network }),
  /** @type {(room: Wire.Room) => Promise<Wire.Invitation>} */
  invitation: (room) => invoke('invitation', room),
  /** @type {(gameId: string, seat: number) => Promise<void>} */
  freeSeat: (gameId, seat) => invoke('free_seat', { gameId, seat }),
  /** @type {() => Promise<void>} */
  revokeCodes: () => invoke('revoke_codes'),

  /** @type {() => Promise<Wire.CamelBoard>} */
  camelBoard: () => invoke('camel_board'),
  /** @type {(step: Wire.CamelStep) => Promise<Wire.CamelBoard>} */
  camelStep: (step) => invoke('camel_step', step),
  /** @type {() => Promise<Wire.CamelBoard>} */
  camelUndo: () => invoke('camel_undo'),
  /** @type {() => Promise<Wire.CamelOdds>} */
  camelOdds: () => invoke('camel_odds'),
  /** @type {() => Promise<Wire.RaceOdds>} */
  camelRace: () => invoke('camel_race'),
  /** @type {(camel: Wire.Camel, place: number) => Promise<Wire.CamelExplanation>} */
  camelExplain: (camel, place) => invoke('camel_explain', { camel, place }),

  /** @type {(query: Wire.CardGameQuery) => Promise<Wire.CardGame[]>} */
  cardGames: (query) => invoke('card_games', query),
  /** @type {(gameId: string, on: boolean) => Promise<void>} */
  setCardGameBinned: (gameId, on) => invoke('set_card_game_binned', { gameId, on }),
  /** @type {(gameId: string) => Promise<void>} */
  markCardGameShown: (gameId) => invoke('mark_card_game_shown', { gameId }),
  /** @type {() => Promise<Wire.CardGame | null>} */
  cardGameToResume: () => invoke('card_game_to_resume'),
  /** @type {(setUp: Wire.NewDoudizhu) => Promise<Wire.Doudizhu>} */
  newDoudizhu: (setUp) => invoke('new_doudizhu', setUp),
  /** @type {(gameId: string) => Promise<Wire.Doudizhu>} */
  doudizhu: (gameId) => invoke('doudizhu', { gameId }),
  /** @type {(game: Wire.CardGame, action: Wire.DoudizhuAction) => Promise<Wire.Doudizhu>} */
  doudizhuAct: (game, action) => invoke('doudizhu_act', { ...at(game), ...action }),
  /** @type {(gameId: string, cards: Wire.CardRank[]) => Promise<Wire.Combination[]>} */
  doudizhuReadings: (gameId, cards) => invoke('doudizhu_readings', { gameId, cards }),
  /** @type {(setUp: Wire.NewTwentyFour) => Promise<Wire.TwentyFour>} */
  newTwentyFour: (setUp) => invoke('new_twenty_four', setUp),
  /** @type {(gameId: string) => Promise<Wire.TwentyFour>} */
  twentyFour: (gameId) => invoke('twenty_four', { gameId }),
  /** @type {(game: Wire.CardGame, action: Wire.PointsAction) => Promise<Wire.TwentyFour>} */
  twentyFourAct: (game, action) => invoke('twenty_four_act', { ...at(game), ...action }),
  /** @type {(game: Wire.CardGame) => Promise<Wire.Hint>} */
  twentyFourHint: (game) => invoke('twenty_four_hint', at(game)),

  /** @type {(document: Wire.PaperDocument) => Promise<string>} */
  paper: (document) => invoke('paper', { document, language: language() }),
  /** @type {(document: Wire.PaperDocument, format: Wire.Format, name: string) => Promise<string | null>} */
  saveDocument: (document, format, name) => invoke('save_document', { document, format, name, language: language() }),
  /** @type {(png: ArrayBuffer, name: string) => Promise<string | null>} */
  savePicture: (png, name) => invoke('save_picture', png, { headers: { name } }),
  /** @type {(name: string) => Promise<string | null>} */
  backUp: (name) => invoke('back_up', { name }),
  /** @type {() => Promise<Wire.MergeReport | null>} */
  merge: () => invoke('merge'),
  /** @type {() => Promise<void>} */
  checkHistory: () => invoke('check_history'),
  /** @type {() => Promise<Wire.GoodBackup | null>} */
  newestGoodBackup: () => invoke('newest_good_backup'),
  /** @type {(restore: boolean) => Promise<string>} */
  recover: (restore) => invoke('recover', { restore }),

  /** @type {() => Promise<{ version: string, dataDir: string, logFile: string, safeGraphics: boolean }>} */
  about: () => invoke('about'),
  /** @type {(on: boolean) => Promise<void>} */
  setSafeGraphics: (on) => invoke('set_safe_graphics', { on }),
  /** @type {(on: boolean) => Promise<void>} */
  keepAwake: (on) => invoke('keep_awake', { on }),
  /** @type {() => Promise<Record<string, unknown>>} */
  preferences: () => invoke('preferences'),
  /** @type {(changes: Record<string, unknown>) => Promise<void>} */
  setPreferences: (changes) => invoke('set_preferences', changes),
};
