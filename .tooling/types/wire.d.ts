// Generated from the commands' declarations by `cargo xtask types`.

export as namespace Wire;

/** A failure rejects with an AppError, and has changed nothing. */
export interface Commands {
  /** Seats a game at revision 0. It becomes the one that the window reopens, and stops no other. */
  newGame(args: NewGame): Promise<Game>;
  /** Plays the next turn: with real `dice` (six faces, `"void"`, `"blank"` or a call such as `"erju"`), or else with virtual ones. With `seat` it is that seat's throw, and everyone before it threw a blank; one undo takes all back. */
  roll(args: GameAt & { dice?: RealThrow | null, seat?: number | null }): Promise<Rolled>;
  /** Chooses real or virtual dice for one seat or, without `seat`, for the table. */
  setDice(args: { gameId: string, real: boolean, seat?: number | null }): Promise<Game>;
  /** What an undo would take back now, oldest first. */
  lastStep(args: { gameId: string }): Promise<Array<LogEntry>>;
  /** Takes back the latest action, also one that ended the game. */
  undo(args: GameAt): Promise<Game>;
  /** Ends a game early. Whoever holds the title keeps it. */
  stopGame(args: GameAt): Promise<Game>;
  /** Seats a latecomer, notes who is away, corrects a prize or the title, changes the customs or the game's length, or shares out what is left. With `bigTable`, a 13th player turns on that custom. `personId` is the known person that a latecomer is. */
  hostAction(args: GameAt & HostAction & { bigTable?: boolean | null, personId?: string | null }): Promise<Game>;
  /** By seat, what sharing out would give now. */
  shareOutPreview(args: { gameId: string }): Promise<Array<Prizes>>;
  /** A game as it stands. */
  game(args: { gameId: string }): Promise<Game>;
  /** All that has happened in a game and was not undone, oldest first; with `last`, only so many of the latest. */
  gameLog(args: { gameId: string, last?: number | null }): Promise<Array<LogEntry>>;
  /** Makes this the game that the window reopens. */
  markShown(args: { gameId: string }): Promise<null>;
  /** The game of Bobing that the window last showed or created, if it is unfinished. */
  gameToResume(): Promise<Game | null>;
  /** A rule set's levels and customary pool, and the rule sets and endings that there are. */
  rulesCard(args: { rules?: string | null }): Promise<RulesCard>;
  /** The rules card of a game, or else of the `terms` in a set-up form. */
  tableCard(args: { gameId?: string | null, terms?: TermsDraft | null }): Promise<TableCard>;
  /** Checks the terms in a set-up form, drops those that do not apply, and says what they come to. More than 12 `players` add the custom `big-table`. */
  tableTerms(args: TermsDraft & { players?: number | null }): Promise<TableTerms>;
  /** The game of any kind that the window reopens. */
  toResume(): Promise<Resume | null>;
  /** The ids of a game's other copies, which went differently on another computer. The one that counts is first. */
  rivalCopies(args: { gameId: string, cards?: boolean | null }): Promise<Array<string>>;
  /** Makes this copy of a game the one that counts. `cards` says that it is a card game. */
  countCopy(args: { gameId: string, cards?: boolean | null }): Promise<null>;
  /** A page of games of Bobing, newest first, unfinished ones included. */
  history(args: HistoryQuery): Promise<HistoryPage>;
  /** The years that have games, newest first. */
  years(): Promise<Array<Year>>;
  /** Each year's counts and first entries, with their notes and photographs. */
  yearbook(args: YearbookQuery): Promise<Array<YearbookYear>>;
  /** The date of a year's festival. */
  midAutumn(args: { year: number }): Promise<string | null>;
  /** A game's log, with how things stood after each entry. */
  replay(args: { gameId: string }): Promise<Array<ReplayStep>>;
  /** Stores the result of a game that was played without the app. */
  addPastGame(args: PastGame): Promise<Game>;
  /** Sorts text from a spreadsheet or a notes file into rows for `add_past_years`. */
  pastedYears(args: { text: string }): Promise<PastedYears>;
  /** How each row is understood, and all that is wrong with it. Stores nothing. */
  checkPastYears(args: { rows: Array<PastYear> }): Promise<Array<PastYearCheck>>;
  /** Stores a game for each row, or none. A second game on one date is refused without `secondGames`. */
  addPastYears(args: { rows: Array<PastYear>, secondGames?: boolean | null }): Promise<Array<Game>>;
  /** Up to three stored games that a game of this date, or of this year, could be a repeat of. */
  gamesOnDate(args: { date: string }): Promise<Array<Game>>;
  /** Corrects any stored result. Where there are throws, other counts or another holder replace theirs, and the log stays. */
  editPastGame(args: { gameId: string } & PastGame): Promise<Game>;
  /** Takes back a result that was typed over a game's throws or at a banquet's table. */
  withdrawResult(args: { gameId: string }): Promise<Game>;
  /** A blank title leaves the game untitled. */
  retitleGame(args: { gameId: string, title: string }): Promise<Game>;
  /** Moves a game to the bin. */
  deleteGame(args: { gameId: string }): Promise<Game>;
  /** Brings a game back from the bin. */
  restoreGame(args: { gameId: string }): Promise<Game>;
  /** The deleted games, most recently deleted first. */
  bin(): Promise<Array<Game>>;
  /** The note and photographs of a game or a banquet, and their limits. */
  keepsakes(args: { id: string }): Promise<Keepsakes>;
  /** A blank text clears the note. */
  setNote(args: { id: string, text: string }): Promise<Keepsakes>;
  /** Adds a JPEG, given in base64 and already scaled down. */
  addPhoto(args: { id: string, jpeg: string }): Promise<Keepsakes>;
  /** Removes a photograph, or brings it back. */
  setPhotoRemoved(args: { id: string, photoId: string, on: boolean }): Promise<Keepsakes>;
  /** Puts a photograph first, where the yearbook shows it. */
  chooseCover(args: { id: string, photoId: string }): Promise<Keepsakes>;
  /** A photograph as a `data:` URL, or `null` if its file is missing or damaged. */
  photo(args: { photoId: string }): Promise<string | null>;
  /** Each person's record over all the games that are not in the bin. */
  hallOfFame(args: PeopleQuery): Promise<HallOfFame>;
  /** One person's record. */
  person(args: { personId: string }): Promise<Person>;
  /** Each seat that a person has had in a game of Bobing that counts, newest first. */
  personResults(args: { personId: string }): Promise<Array<PersonResult>>;
  /** In how many games of any kind two people sat at one table. */
  sharedTables(args: { personId: string, otherId: string }): Promise<number>;
  /** Also corrects the games where they played under the old name. */
  renamePerson(args: { personId: string, name: string }): Promise<Person>;
  /** Makes two people one. Each game keeps the name used in it, unless `correctGames` says that it was a misspelling. */
  mergePeople(args: { personId: string, intoId: string, correctGames?: boolean | null }): Promise<Person>;
  /** Those who were made one with a person, the latest first. */
  mergedPeople(args: { personId: string }): Promise<Array<MergedPerson>>;
  /** Undoes the merge of one of the `merged_people`. */
  separatePerson(args: { personId: string }): Promise<Person>;
  /** Everyone who goes by a name, in any letter case or width. */
  peopleNamed(args: { name: string }): Promise<Array<Person>>;
  /** The odds of a position. */
  odds(args: OddsQuery): Promise<Odds>;
  /** The odds of a game, while it is in play. */
  liveOdds(args: { gameId: string }): Promise<LiveOdds | null>;
  /** How long games take under a rule set, with its customary pool. */
  oddsOverview(args: { rules?: string | null }): Promise<Overview>;
  /** Tests the stored dice against fair ones. */
  fairness(): Promise<Fairness>;
  /** Plays many games of fair dice. It cancels any simulation that is running. */
  simulate(args: SimulationQuery): Promise<Simulation>;
  /** How many games the latest simulation has played. */
  simulationProgress(): Promise<number>;
  /** Makes `simulate` answer with the games that it has played so far. */
  cancelSimulation(): Promise<null>;
  /** The saved prize lists, the latest first. With `rules`, each item is at the tier that has its rank there. */
  prizeLists(args: { rules?: string | null }): Promise<Array<PrizeList>>;
  /** Saves a new list, or the one with this `id`. Games keep the items that they were played with. */
  savePrizeList(args: PrizeList): Promise<PrizeList>;
  /** Saving the list again brings it back. */
  deletePrizeList(args: { id: string }): Promise<null>;
  /** What to buy for so many tables, at the items' prices or within a budget. */
  planPrizes(args: PlanQuery): Promise<ShoppingList>;
  /** Holds text for `read_roster`. */
  pasteRoster(args: { text: string }): Promise<null>;
  /** Reads the roster that was last picked, dropped or pasted in this run of the program. */
  readRoster(args: RosterChoices): Promise<Roster>;
  /** The names in a list pasted for one table, and whatever in it was not taken for a name. */
  readNames(args: { text: string }): Promise<PastedNames>;
  /** Stores a banquet and seats its people. Answers with its id. */
  newBanquet(args: NewBanquet): Promise<string>;
  /** Stores a new banquet with an earlier one's people, tables, terms and prizes. Answers with its id. */
  copyBanquet(args: { id: string, title?: string | null, date?: string | null }): Promise<string>;
  /** Changes what is given. All but the terms, the dice and the counts of prizes can change after play starts. */
  editBanquet(args: { id: string } & BanquetEdit): Promise<null>;
  /** What the banquet's prizes cost or, with a `budget`, round prices that fit it. It stores nothing. */
  planBanquet(args: { id: string } & PlanDraft): Promise<BanquetPlan>;
  /** The rules and prizes of one table, or else those that the tables share. */
  banquetCard(args: { id: string, table?: number | null }): Promise<TableCard>;
  /** Every banquet, newest first, those in the bin included. */
  banquets(): Promise<Array<BanquetSummary>>;
  /** A banquet's tables and its final at a glance. */
  banquet(args: { id: string } & TablesQuery): Promise<Banquet>;
  /** Its people and their tables, in the roster's order, no-shows included. */
  banquetGuests(args: { id: string } & GuestQuery): Promise<Array<SeatedGuest>>;
  /** Draws the tables again, before play starts. Pinned guests, captains and reserved tables stay. */
  reseat(args: { id: string } & Seating): Promise<null>;
  /** Before play, moves a guest to a table or, without one, off the list. */
  moveGuest(args: { id: string, guest: number, table?: number | null }): Promise<null>;
  /** Before play, seats one more guest at the emptiest table. `personId` is the known person that they are. */
  addGuest(args: { id: string, name: string, personId?: string | null }): Promise<null>;
  /** Changes a guest or, without `guest`, adds one, at any time. A table's game follows while it is in play. */
  putGuest(args: { id: string, guest?: number | null } & GuestEdit): Promise<SeatedGuest>;
  /** Takes a guest off the list at any time, unless they have won something. */
  removeGuest(args: { id: string, guest: number }): Promise<null>;
  /** Two guests change tables with each other. */
  swapGuests(args: { id: string, guest: number, other: number }): Promise<null>;
  /** Compares a revised roster with the guest list, by staff number and then by name. Only `apply` stores it. */
  reviseRoster(args: { id: string, people: Array<Guest>, apply?: boolean | null }): Promise<RosterRevision>;
  /** Changes a table or, without `table`, adds one before play starts. Answers with its number. */
  editTable(args: { id: string, table?: number | null } & TableEdit): Promise<number>;
  /** The table cards that have changed since they were printed from this computer. */
  cardsToReprint(args: { id: string }): Promise<CardsToReprint>;
  /** Notes that the cards of these `tables`, or of all, were printed as they are now. */
  markCardsPrinted(args: { id: string, tables?: Array<number> | null }): Promise<null>;
  /** Opens a game at every table that has people. */
  startBanquet(args: { id: string }): Promise<null>;
  /** Takes back the start, while no table has been played. */
  reopenBanquet(args: { id: string }): Promise<null>;
  /** Takes back the calling of time, at every table that has no sheet. */
  resumePlay(args: { id: string }): Promise<null>;
  /** Stops every table that is still playing. */
  callTime(args: { id: string }): Promise<null>;
  /** Enters or corrects a result from paper. Its counts replace those of any throws, and the log stays. */
  enterResult(args: GameAt & TableResult): Promise<Game>;
  /** Opens a contest at a table whose title is vacant or, without `table`, at all of them. */
  openContests(args: { id: string, table?: number | null, laps?: number | null }): Promise<null>;
  /** Moves a table's contest to the bin and, with `restart`, opens another. */
  cancelContest(args: { id: string, table: number, restart?: boolean | null, laps?: number | null }): Promise<null>;
  /** The heats and the length of the rest of the final or, with `again`, of the whole of it. */
  planFinal(args: { id: string } & FinalTerms & FinalPlanScope): Promise<FinalPlan>;
  /** Seats the next round of the final. */
  advanceFinal(args: { id: string } & FinalTerms): Promise<null>;
  /** Seats the final again, or only its deciding round if just that is out of date. What it replaces goes to the bin. */
  redrawFinal(args: { id: string } & FinalTerms): Promise<null>;
  /** Lets a final that is out of date stand until a champion changes again, or takes that back. */
  keepFinal(args: { id: string, on: boolean }): Promise<null>;
  /** Moves the final's games to the bin, so that it can be drawn again. */
  discardFinal(args: { id: string }): Promise<null>;
  /** Every winner of the lucky draw, oldest first, undone ones included. */
  luckyDraws(args: { id: string }): Promise<Array<LuckyDraw>>;
  /** Who could win a lucky draw now: those present who have not won one yet. */
  luckyPool(args: { id: string } & LuckyTerms): Promise<LuckyPool>;
  /** Draws winners, and answers with the log. `seen` is how long that was before, so that a retry counts once. */
  drawLucky(args: { id: string, seen: number } & LuckyPrize & LuckyTerms): Promise<Array<LuckyDraw>>;
  /** Corrects the prize of these winners, undoes them, or lets them stand again. */
  editLuckyDraws(args: { id: string, numbers: Array<number> } & LuckyPrize & { undone?: boolean | null }): Promise<null>;
  /** Chooses what the projector shows. Without a `scene` it follows the night. */
  setScene(args: { id: string, scene?: ProjectorScene | null }): Promise<null>;
  /** The tables' titles that still stand and were thrown or typed `since` a Unix millisecond, the highest level first. */
  newChampions(args: { id: string, since: number }): Promise<Array<NewChampion>>;
  /** What guests have won and collected, without prices. */
  prizeDesk(args: { id: string } & DeskQuery): Promise<PrizeDesk>;
  /** Notes, by each prize's key, how many a guest has taken in all. */
  collect(args: { id: string, guest: number, counts: { [key in string]: number } }): Promise<null>;
  /** Moves a banquet and its games to the bin, or back. */
  setBanquetBinned(args: { id: string, on: boolean }): Promise<null>;
  /** A table's QR code, while phones are invited, and the seats that phones hold. */
  invitation(args: Room): Promise<Invitation>;
  /** Sends a seat's phone back to watching. */
  freeSeat(args: { gameId: string, seat: number }): Promise<null>;
  /** Shuts out every phone and frees every seat. Printed codes stop working too. */
  revokeCodes(): Promise<null>;
  /** A document's markup, for a page that has `paper.css`. */
  paper(args: { document: PaperDocument, language: Language }): Promise<string>;
  /** As `paper`, but with only the beginning of a large banquet's lists. */
  paperPreview(args: { document: PaperDocument, language: Language }): Promise<PaperPreview>;
  /** Reads every page of the history, and fails if it is damaged. */
  checkHistory(): Promise<null>;
  /** Whether the history's file is there and can be saved to. A full or read-only disk is tried again. */
  historyFile(): Promise<HistoryFile>;
  /** The backup that `recover` would restore. */
  newestGoodBackup(): Promise<GoodBackup | null>;
  /** Sets the history aside, and restores the newest good backup or starts afresh. Answers with the folder that now holds the old file. */
  recover(args: { restore: boolean }): Promise<string>;
  /** The automatic backups, the latest made first. */
  automaticBackups(): Promise<Array<AutomaticBackup>>;
  /** Puts the automatic backup of that name in the history's place. Answers with where the old history is kept. */
  restoreBackup(args: { name: string }): Promise<Restored>;
  /** The board as it stands. */
  camelBoard(): Promise<CamelBoard>;
  /** Makes one change to the board. */
  camelStep(args: CamelStep): Promise<CamelBoard>;
  /** Takes back the latest step. */
  camelUndo(): Promise<CamelBoard>;
  /** The exact odds of the present leg, and what each action is worth. */
  camelOdds(): Promise<CamelOdds>;
  /** The landings that the tile on a space can expect wherever it may be moved, and where it is. */
  camelTileMoves(args: { from: number }): Promise<Array<CamelTileSpot>>;
  /** Who wins and who loses the race, by simulation. */
  camelRace(): Promise<RaceOdds>;
  /** How a camel comes to end the leg in a place; 0 is first. */
  camelExplain(args: { camel: Camel, place: number }): Promise<CamelExplanation>;
  /** Card games, newest first. */
  cardGames(args: CardGameQuery): Promise<Array<CardGame>>;
  /** One card game, of either kind. */
  cardGame(args: { gameId: string }): Promise<CardGame>;
  /** Moves a card game to the bin, or back. */
  setCardGameBinned(args: { gameId: string, on: boolean }): Promise<null>;
  /** Makes this the game that the window reopens. */
  markCardGameShown(args: { gameId: string }): Promise<null>;
  /** The card game that the window showed, if it can go on and no game of Bobing has been shown since. */
  cardGameToResume(): Promise<CardGame | null>;
  /** The settings that a new sheet starts with, and the usual bases. */
  doudizhuDefaults(): Promise<DoudizhuDefaults>;
  /** Starts a score sheet for three. */
  newDoudizhu(args: NewDoudizhu): Promise<Doudizhu>;
  /** A score sheet as it stands, with the actions that it offers. */
  doudizhu(args: { gameId: string }): Promise<Doudizhu>;
  /** Takes one of the actions on offer. */
  doudizhuAct(args: GameAt & DoudizhuAction): Promise<Doudizhu>;
  /** The ways in which whoever's turn it is can play these cards. Those that competition rules forbid are `casual`. */
  doudizhuReadings(args: { gameId: string, cards: Array<CardRank> }): Promise<Array<DoudizhuReading>>;
  /** What the set-up form starts from. */
  twentyFourDefaults(): Promise<TwentyFourDefaults>;
  /** Draws the order of play and deals. */
  newTwentyFour(args: NewTwentyFour): Promise<TwentyFour>;
  /** A game as the host's screen sees it: without the hands of phones and of the computer. */
  twentyFour(args: { gameId: string }): Promise<TwentyFour>;
  /** Makes a move, edits the expression or works the clock. */
  twentyFourAct(args: GameAt & PointsAction): Promise<TwentyFour>;
  /** The best answer for the hand whose turn it is. */
  twentyFourHint(args: GameAt): Promise<Hint>;
  /** Where phones are invited, how many are connected, and this computer's networks. */
  phoneLink(): Promise<PhoneLink>;
  /** Invites phones at one of this computer's addresses or, without one, stops listening. */
  setPhoneLink(args: { network?: string | null }): Promise<null>;
  /** Saves a document where the user picks, suggesting `name`. Answers with the path, or `null` if they cancel. */
  saveDocument(args: { document: PaperDocument, language: Language, format: Format, name: string }): Promise<string | null>;
  /** Saves a PNG likewise. The body is the picture, and the `name` header is the name to suggest. */
  savePicture(body: ArrayBuffer, options: { headers: Record<string, string> }): Promise<string | null>;
  /** Saves a copy of the history likewise. */
  backUp(args: { name: string }): Promise<string | null>;
  /** Adds the games of a history that the user picks. Answers `null` if they cancel. */
  merge(): Promise<MergeReport | null>;
  /** Holds a file that the user picks for `read_roster`. Answers whether they picked one. */
  pickRoster(): Promise<boolean>;
  /** All the stored preferences. */
  preferences(): Promise<Preferences>;
  /** Stores the preferences given, and leaves the others. */
  setPreferences(args: Preferences): Promise<null>;
  /** Opens the second window on a banquet, or turns it to that banquet. */
  openProjector(args: { id: string }): Promise<null>;
  /** The computer and its display stay awake while any window wants them to, until nothing is played for three hours. */
  keepAwake(args: { on: boolean }): Promise<null>;
  /** Turns the next request to close the host's window into a `close-requested` event, for the page to decide. */
  holdClose(): Promise<null>;
  /** The version, and where the history and the log are. */
  about(): Promise<About>;
  /** Restarts the app in the mode asked for. */
  setSafeGraphics(args: { on: boolean }): Promise<null>;
}

export type About = { version: string, dataDir: string, logFile: string, safeGraphics: boolean, };

/**
 * Why nothing was changed. Serialises as a stable `code` with its fields; the window words it
 * from the `error-<code>` message of the user's language.
 */
export type AppError = { "code": "bad-request", detail: string, } | { "code": "text-too-long", text: string, max: number, } | { "code": "control-character", text: string, } | { "code": "bad-date", text: string, first: string, last: string, } | { "code": "unknown-game", id: string, } | { "code": "unknown-person", id: string, } | { "code": "stale-revision", seen: number, current: number, } | { "code": "too-many-throws", used: number, } | { "code": "game-count", found: number, max: number, } | { "code": "blank-in-last-lap", used: number, } | { "code": "game-in-bin" } | { "code": "entered-by-hand" } | { "code": "not-a-title-throw", dice: string, } | { "code": "title-vacant" } | { "code": "bad-amount", text: string, } | { "code": "unknown-prize-list" } | { "code": "unknown-banquet" } | { "code": "banquet-started" } | { "code": "table-count", found: number, max: number, } | { "code": "table-size", table: string, found: number, min: number, max: number, } | { "code": "no-table", name: string, } | { "code": "over-pool", tier: Tier, given: number, pool: number, } | { "code": "played-on-screen" } | { "code": "pool-is-fixed" } | { "code": "banquet-not-started" } | { "code": "tables-are-played" } | { "code": "unknown-guest" } | { "code": "no-such-table", name: string, } | { "code": "staff-number-taken", name: string, } | { "code": "table-name-taken", name: string, } | { "code": "guest-has-won", name: string, } | { "code": "not-won", name: string, } | { "code": "too-few-candidates", wanted: number, found: number, } | { "code": "still-playing", count: number, } | { "code": "too-few-champions" } | { "code": "file-too-large", megabytes: number, } | { "code": "workbook-too-large", megabytes: number, } | { "code": "too-many-people", max: number, } | { "code": "not-a-roster" } | { "code": "roster-empty" } | { "code": "roster-encoding" } | { "code": "roster-headings" } | { "code": "roster-columns", headings: string, } | { "code": "roster-sheets", names: string, } | { "code": "roster-row", row: number, text: string, } | { "code": "roster-rows", max: number, people: number, } | { "code": "roster-cells", max: number, } | { "code": "roster-text", megabytes: number, } | { "code": "workbook-sheets", max: number, } | { "code": "workbook-password" } | { "code": "empty-name" } | { "code": "cannot-listen", detail: string, } | { "code": "unknown-code" } | { "code": "other-table" } | { "code": "not-your-seat" } | { "code": "not-your-turn" } | { "code": "seat-taken" } | { "code": "not-allowed" } | { "code": "message-too-large", max: number, } | { "code": "too-fast" } | { "code": "too-many-phones", max: number, } | { "code": "host-trouble" } | { "code": "not-a-history" } | { "code": "damaged-copy" } | { "code": "own-file" } | { "code": "no-backup" } | { "code": "unknown-backup" } | { "code": "read-only" } | { "code": "disk-full" } | { "code": "busy" } | { "code": "damaged", detail: string, } | { "code": "newer-format", found: number, supported: number, } | { "code": "storage", detail: string, } | { "code": "unexpected", detail: string, } | { "code": "real-dice" } | { "code": "copy-has-no-place" } | { "code": "seats-are-fixed", seats: number, found: number, } | { "code": "still-in-play" } | { "code": "future-date", date: string, } | { "code": "ambiguous-date", text: string, } | { "code": "empty-date" } | { "code": "unknown-throw", text: string, } | { "code": "throw-mismatch", text: string, } | { "code": "which-person", name: string, } | { "code": "nobodys-name", text: string, } | { "code": "table-not-played" } | { "code": "too-many-rows", max: number, } | { "code": "faulty-row", row: number, detail: string, } | { "code": "second-game", row: number, } | { "code": "not-a-photo" } | { "code": "photo-too-large", pixels: number, megabytes: number, } | { "code": "too-many-photos", max: number, } | { "code": "file-in-use" } | { "code": "file-read-only" } | { "code": "desktop-only" } | RuleError | CamelError | DoudizhuError | PointsError;

export type AutomaticBackup = {
/**
 * Its file's name.
 */
name: string,
/**
 * In Unix milliseconds, by the computer's clock at the time.
 */
savedAt: number,
/**
 * Of every kind, with those in the bin.
 */
games: number, reason: BackupReason, };

export type BackupReason = "routine" | "before-upgrade" | "before-restore";

export type Banquet = { details: BanquetDetails,
/**
 * By table, how many are expected there.
 */
tableSizes: Array<number>, noShows: number,
/**
 * Those that were asked for. Empty until play starts.
 */
tables: Array<BanquetTable>,
/**
 * How many there are, before `offset` and `limit`.
 */
tablesFound: number,
/**
 * Of all tables.
 */
counts: TableCounts,
/**
 * The heats of each round of the final.
 */
finals: Array<Array<BanquetTable>>, staleFinal: StaleRound | null,
/**
 * It would be out of date, but the host has let it stand.
 */
finalWasKept: boolean, podium: Array<Medallist>, bestThrows: Array<NightsBest>,
/**
 * Until the slowest table that has shown a pace gives out its last prize.
 */
minutes: number | null, next: NextStep,
/**
 * Whether the next round of the final can be seated.
 */
canAdvance: boolean,
/**
 * Whether the start can be taken back.
 */
canReopen: boolean,
/**
 * Whether time was called on a table that could play on.
 */
canResume: boolean,
/**
 * How many tables can have a contest now.
 */
contestsToOpen: number,
/**
 * The ids of its games that have other copies, from another computer.
 */
diverged: Array<string>,
/**
 * A table was played from another computer's seating, so someone may sit at two tables or at none.
 */
mixedSeatings: boolean,
/**
 * `None` until the host has chosen.
 */
scene: ProjectorScene | null, id: string, title: string | null, playedOn: string,
/**
 * Without the no-shows.
 */
guests: number, tableNames: Array<string>, started: boolean, inBin: boolean,
/**
 * The 王中王, once the final is over.
 */
king: Champion | null, };

/**
 * All that `edit_banquet` and `edit_table` can change, besides the name and the date.
 */
export type BanquetDetails = { terms: TermsDraft, realDice: boolean,
/**
 * The most who may start at one table.
 */
maxPlayers: number, items: Items | null, organisation: string | null, picture: string | null, currency: string, budget: Money | null, finalPrizes: Array<FinalPrize>,
/**
 * Only those with a new name, a list, a captain or a reservation.
 */
tables: Array<TableDetails>, };

/**
 * What is left out stays as it is, and a blank text is removed.
 */
export type BanquetEdit = { title?: string | null, date?: string | null,
/**
 * Any of the tiers. Once play has started, their counts must stay as they are.
 */
items?: Array<PrizeItem> | null,
/**
 * As a whole, and only before play. Without a list, the items stay.
 */
terms?: TermsDraft | null,
/**
 * Only before play.
 */
realDice?: boolean | null, organisation?: string | null,
/**
 * The id of one of the banquet's photographs, for the welcome.
 */
picture?: string | null,
/**
 * A sign or a code, such as ¥ or SGD.
 */
currency?: string | null, budget?: string | null,
/**
 * For the first three places, the first one first.
 */
finalPrizes?: Array<FinalPrize> | null, };

export type BanquetPlace = { id: string,
/**
 * The table's name; `None` in the final.
 */
table: string | null, };

export type BanquetPlan = {
/**
 * How many play for the banquet's own list.
 */
tables: number,
/**
 * For those tables.
 */
list: ShoppingList,
/**
 * For the tables with lists of their own, the final and the lucky draw. It comes off the budget first.
 */
other: Money, total: Money, };

export type BanquetSummary = { id: string, title: string | null, playedOn: string,
/**
 * Without the no-shows.
 */
guests: number, tableNames: Array<string>, started: boolean, inBin: boolean,
/**
 * The 王中王, once the final is over.
 */
king: Champion | null, };

export type BanquetTable = {
/**
 * An index into the table names, or a heat's number from 0.
 */
number: number,
/**
 * The table's game or, once that has left the title vacant, its contest.
 */
gameId: string,
/**
 * The table's game for prizes, also while there is a contest.
 */
ownGameId: string, isContest: boolean, state: TableState,
/**
 * It has no throws that a result from paper would replace.
 */
takesPaper: boolean,
/**
 * The result of its own game is from paper.
 */
hasSheet: boolean,
/**
 * That sheet does not say who won the prizes.
 */
onlyChampion: boolean,
/**
 * Whether a contest for its vacant title can be opened now.
 */
canContest: boolean,
/**
 * The seats of its game.
 */
players: number, rolls: number,
/**
 * The share of the prizes that has been won.
 */
progress: number, minutes: number | null, champion: Champion | null,
/**
 * Who plays a heat: best first so far if it is ranked, and otherwise by seat.
 */
finalists: Array<Finalist>, };

export type BestThrow = { dice: Dice, levelName: string | null, gameId: string, playedOn: string, };

export type Camel = "red" | "yellow" | "blue" | "green" | "purple" | "white" | "black";

export type CamelBoard = { edition: CamelEdition, stacks: Array<CamelStack>, tiles: Array<CamelTileAt>,
/**
 * Where a tile lies or may be laid.
 */
tileSpaces: Array<number>, dice: Array<CamelDieState>,
/**
 * The leader first.
 */
ranking: Array<Camel>, legOver: boolean, raceOver: boolean, canUndo: boolean, };

/**
 * The ways that start with one face, and in how many of them it happens.
 */
export type CamelBranch = { face: CamelFace, count: number, total: number, };

export type CamelDie = "red" | "yellow" | "blue" | "green" | "purple" | "grey";

export type CamelDieState = { die: CamelDie, inside: boolean, faces: Array<CamelFace>, };

export type CamelEdition = "first" | "second";

/**
 * Why a position or a change to it is refused. Serialises as a stable `code` with its fields.
 */
export type CamelError = { "code": "unknown-edition", found: number, } | { "code": "unknown-camel", name: string, } | { "code": "camel-missing", camel: Camel, } | { "code": "camel-twice", camel: Camel, } | { "code": "unknown-space", found: string, } | { "code": "unknown-tile", found: number, } | { "code": "tile-on-start" } | { "code": "tile-under-camel", space: number, } | { "code": "tiles-touch", space: number, } | { "code": "unknown-die", name: string, } | { "code": "die-twice", die: CamelDie, } | { "code": "die-gone", die: CamelDie, } | { "code": "bad-pips", found: number, } | { "code": "pyramid-empty" } | { "code": "no-ticket" } | { "code": "no-such-place" } | { "code": "leg-over" } | { "code": "race-over" } | { "code": "no-tile", space: number, } | { "code": "tile-in-the-way", space: number, };

export type CamelExplanation = {
/**
 * The ways in which it happens, out of `total`. The branches add up to both.
 */
count: number, total: number, branches: Array<CamelBranch>,
/**
 * Likely ways for it to happen, each starting with a different die.
 */
sequences: Array<Array<CamelFrame>>, };

/**
 * What came out of the pyramid. White and black are the grey die's.
 */
export type CamelFace = { camel: Camel, pips: number, };

/**
 * A roll, and the track after it.
 */
export type CamelFrame = { face: CamelFace, stacks: Array<CamelStack>, };

/**
 * The exact odds of the present leg, and what each action is worth in coins.
 */
export type CamelOdds = {
/**
 * The equally likely ways for the dice to come out.
 */
total: number, racers: Array<RacerOdds>,
/**
 * These three are empty once the leg is over.
 */
tickets: Array<CamelTicket>, tiles: Array<CamelTileSpot>, die: number | null,
/**
 * The spaces next to a tile, which only that tile can be moved to. Empty too once the leg is over.
 */
shifts: Array<CamelTileSpot>, };

/**
 * The camels on one space, from the bottom up.
 */
export type CamelStack = {
/**
 * Outside 1–16 once the race is over.
 */
space: number, camels: Array<Camel>, };

/**
 * One change to the board.
 */
export type CamelStep = { "step": "new-race", edition: CamelEdition, } | { "step": "place", camel: Camel, space: number, height: number, } | { "step": "tile", space: number, tile: CamelTile | null, } | { "step": "die", die: CamelDie, inside: boolean, } | { "step": "roll", face: CamelFace, } | { "step": "take-ticket", camel: Camel, } | { "step": "next-leg" } | { "step": "move-tile", from: number, to: number, };

/**
 * A racer's leg tickets that nobody has taken.
 */
export type CamelTicket = { camel: Camel,
/**
 * What it pays for first place.
 */
pays: number, worth: number, };

export type CamelTile = "plus" | "minus";

export type CamelTileAt = { space: number, tile: CamelTile,
/**
 * The spaces to which it may be moved.
 */
moves: Array<number>, };

/**
 * How many landings a tile on this space can expect, either side up. Each pays its owner a coin.
 */
export type CamelTileSpot = { space: number, plus: number, minus: number, };

/**
 * Whichever it is, nothing was changed.
 */
export type CaptainsAnswer = { "answer": "clash", reason: "moved-on" | "over" | "sheet" | "other-game",
/**
 * What has happened since, oldest first.
 */
added: Array<LogEntry>,
/**
 * How many of the steps that the phone saw have been undone.
 */
undone: number, } | { "answer": "who", listed: Array<[number, string, string | null]>, } | { "answer": "draft",
/**
 * By seat, and then for each of the `latecomers`.
 */
prizes: Array<Prizes>, champion: Zhuangyuan | null, latecomers: Array<number>,
/**
 * Throws that the rules had no place for, such as those after the game's end.
 */
unused: number, };

export type CaptainsCall = { "call": "throw", dice: RealThrow, seat?: number, } | { "call": "undo" } | { "call": "sheet", result: TableResult, } | { "call": "withdraw-sheet" } | { "call": "attendance", guest: number, absent: boolean, } | { "call": "latecomer", name: string, guest?: number, namesake?: boolean, } | { "call": "take-back", guest: number, };

export type CaptainsGuest = { number: number, name: string, group: string | null, absent: boolean, hasLeft: boolean,
/**
 * In the game for the prizes.
 */
seat: number | null,
/**
 * A captain added them, and can take that back.
 */
isLatecomer: boolean, };

export type CaptainsView = {
/**
 * Stays the same when the codes are renewed, so the phone keeps its waiting calls under it.
 */
place: string, guests: Array<CaptainsGuest>, card: TableCard,
/**
 * The game for the prizes, while its contest is shown.
 */
ownGame: Game | null,
/**
 * The latest first, without the blanks before a noted winner.
 */
recent: Array<Outcome>,
/**
 * How many of those can be undone.
 */
undoable: number, };

export type CardGame = { id: string, kind: CardKind, revision: number, playedOn: string,
/**
 * A Dou Dizhu sheet can always take another hand, and counts as finished between hands.
 */
finished: boolean, inBin: boolean,
/**
 * Another copy of this game, from another computer, counts in its stead.
 */
setAside: boolean,
/**
 * How many other copies there are.
 */
rivals: number, players: Array<CardPlayer>, };

/**
 * Which games to list. Every field is optional.
 */
export type CardGameQuery = { kind?: CardKind | null, year?: number | null, personId?: string | null,
/**
 * Lists the deleted ones instead.
 */
inBin?: boolean | null, limit?: number | null, };

export type CardKind = "doudizhu" | "twenty-four";

export type CardPlayer = { name: string,
/**
 * No name was given, so `name` is a numbered default that a screen may translate.
 */
unnamed: boolean, personId: string | null, computer: ComputerStrength | null, score: number,
/**
 * Their place in the list at set-up, from 1, which a default name keeps wherever its seat is drawn.
 */
number: number, };

/**
 * 3 to 10, then 11 for J, up to 14 for A, 15 for the 2, and 16 and 17 for the jokers.
 */
export type CardRank = number;

export type CardsToReprint = {
/**
 * Whether any have been printed from this computer.
 */
printed: boolean,
/**
 * The tables whose cards are out of date, or missing from those printed.
 */
reprint: Array<number>,
/**
 * The names on cards whose tables are empty or gone.
 */
discard: Array<string>, };

export type Champion = { name: string, dice: Dice | null, levelName: string | null, gameId: string, };

/**
 * Something was committed, or the backup after it failed.
 */
export type Change = {
/**
 * The one game that was played on, or `None` if anything may have changed.
 */
gameId: string | null,
/**
 * That game's new revision, if it is known.
 */
revision: number | null,
/**
 * Why the automatic backup failed. The history itself is saved.
 */
backupFailure: AppError | null,
/**
 * Another history is open now, as after a restore: games may have gone, and revisions gone back.
 */
replaced: boolean, };

export type ChangedGuest = { before: SeatedGuest, after: SeatedGuest, };

export type Combination = { shape: PlayShape,
/**
 * The main rank; of a run or a plane, the lowest.
 */
rank: CardRank,
/**
 * Of a run or a plane, the highest. Otherwise the main rank again.
 */
top: CardRank, };

export type ComputerStrength = "easy" | "medium" | "hard";

/**
 * Counted from the start of the contest, which may follow play for prizes.
 */
export type ContestRounds = { round: number,
/**
 * The round that decides, by the cap or by the host's word.
 */
last: number, };

export type DeskGuest = { guest: SeatedGuest, prizes: Array<DeskPrize>,
/**
 * Why their list may be short: their table's result is still to come, or its sheet names only the champion.
 */
caveat: "awaited" | "only-champion" | null, };

export type DeskPrize = {
/**
 * What `collect` takes; empty in a total.
 */
key: string, prize: PrizeKind, item: string, count: number,
/**
 * More than `count` if a result was corrected afterwards.
 */
collected: number, };

export type DeskQuery = {
/**
 * Part of a name, a staff number or a group. It also finds those who won nothing.
 */
search?: string | null,
/**
 * Only those who have something to collect, or to give back.
 */
unsettled?: boolean | null, table?: number | null, offset?: number | null, limit?: number | null, };

/**
 * Six faces of 1 to 6, in the order thrown. No other value can be built.
 */
export type Dice = Array<number>;

export type DiceTest = {
/**
 * How often each face came up, from 1.
 */
faces: Array<number>,
/**
 * How often fair dice come out at least this uneven (Pearson's χ²); `None` with too few dice.
 */
pValue: number | null,
/**
 * How far a fair face's share strays from one sixth, 19 times in 20.
 */
margin: number | null, };

export type Doubt = "replaced-result" | "replaced-note" | "dropped-guests" | "mixed-seatings" | "stale-final" | "same-date" | "namesakes";

/**
 * A score sheet as screens see it. The cards are real, so nothing in it is secret.
 */
export type Doudizhu = { game: CardGame, stage: DoudizhuStage, settings: DoudizhuSettings,
/**
 * The most robs that these settings allow in a hand.
 */
mostRobs: number, standIns: [boolean, boolean, boolean], nextToOpen: number, offers: Array<DoudizhuOffer>, inPlay: HandInPlay | null, handsPlayed: number,
/**
 * All of them in the history stage, and otherwise only the latest.
 */
records: Array<DoudizhuRecord>, standings: [DoudizhuStanding, DoudizhuStanding, DoudizhuStanding], payments: Array<Payment>, };

export type DoudizhuAction = { "action": "configure", settings: DoudizhuSettings, } | { "action": "stand-in", seat: number, on: boolean, } | { "action": "deal", first: number, } | { "action": "quick", hand: QuickHand, } | { "action": "bid", seat: number, points: number, } | { "action": "rob", seat: number, } | { "action": "pass", seat: number, } | { "action": "double", seat: number, } | { "action": "set-wild", seat: number, rank: CardRank, } | { "action": "play", seat: number, cards: Array<CardRank>, reading: Combination | null, } | { "action": "finish", tally: HandTally, } | { "action": "restart" } | { "action": "settle" } | { "action": "cancel-settling" } | { "action": "book" } | { "action": "open-history" } | { "action": "close-history" } | { "action": "clear-history" } | { "action": "undo" } | { "action": "void", first: number, };

export type DoudizhuActionKind = "configure" | "stand-in" | "deal" | "quick" | "bid" | "rob" | "pass" | "double" | "set-wild" | "play" | "finish" | "restart" | "settle" | "cancel-settling" | "book" | "open-history" | "close-history" | "clear-history" | "undo";

/**
 * The usual bases, by difficulty.
 */
export type DoudizhuBases = { easy: number, medium: number, hard: number, };

/**
 * Something that a player said or did.
 */
export type DoudizhuCall = { seat: number,
/**
 * A play that competition rules forbid, and many tables allow.
 */
casual?: boolean, } & ({ "said": "bid", points: number, } | { "said": "no-bid" } | { "said": "rob" } | { "said": "no-rob" } | { "said": "double" } | { "said": "play", cards: Array<CardRank>, combination: Combination, } | { "said": "pass" });

/**
 * What the set-up form starts from.
 */
export type DoudizhuDefaults = { settings: DoudizhuSettings, bases: DoudizhuBases, };

/**
 * Why something is refused. Serialises as a stable `code` with its fields.
 */
export type DoudizhuError = { "code": "not-three-players", found: number, } | { "code": "action-not-open" } | { "code": "bad-stakes" } | { "code": "bad-bid", found: number, } | { "code": "too-many-robs", found: number, max: number, } | { "code": "too-many-bombs", found: number, } | { "code": "no-hard-bombs" } | { "code": "no-doubling" } | { "code": "landlord-never-played" } | { "code": "farmers-never-played" } | { "code": "too-many-plays", found: number, max: number, } | { "code": "score-too-large" } | { "code": "bad-rank", found: number, } | { "code": "not-a-play" } | { "code": "does-not-beat" } | { "code": "pick-a-reading" } | { "code": "cards-gone", card: string, left: number, } | { "code": "hand-too-small", left: number, } | { "code": "no-step-to-undo" };

export type DoudizhuHand = { settings: DoudizhuSettings,
/**
 * The evidence, oldest first.
 */
calls: Array<DoudizhuCall>,
/**
 * `None` once the hand is over.
 */
turn: number | null,
/**
 * Until play begins, whoever would be the landlord if nobody spoke again.
 */
landlord: number | null, bid: number, robs: number, doubled: [boolean, boolean, boolean], wild: CardRank | null,
/**
 * `None` until the hand is over.
 */
tally: HandTally | null, };

export type DoudizhuOffer = { kind: DoudizhuActionKind,
/**
 * `None` for the score keeper's actions.
 */
seat: number | null,
/**
 * Of a bid.
 */
points: number | null,
/**
 * What that player stands to win or lose after a bid, a rob or a double.
 */
stake: number | null,
/**
 * The stage that a pass leads to.
 */
then: DoudizhuStage | null, };

/**
 * One way to read some cards.
 */
export type DoudizhuReading = {
/**
 * Its kickers hold four of a kind, or a triple next to the plane.
 */
casual?: boolean, shape: PlayShape,
/**
 * The main rank; of a run or a plane, the lowest.
 */
rank: CardRank,
/**
 * Of a run or a plane, the highest. Otherwise the main rank again.
 */
top: CardRank, };

/**
 * A hand on the sheet.
 */
export type DoudizhuRecord = { hand: DoudizhuHand,
/**
 * `None` for a void hand.
 */
scored: Scored | null, standIns: [boolean, boolean, boolean],
/**
 * The factors of `scored`, as people tell them.
 */
breakdown: Array<Factor>, };

/**
 * A table's customs. A hand keeps those that it began with.
 */
export type DoudizhuSettings = { base: number, wild: boolean,
/**
 * In a wild game a natural bomb, four wild cards and the rocket pay ×4.
 */
hardBombs: boolean, robbing: Robbing, doubling: boolean, cap: number | null,
/**
 * How long a silent player has before the timer passes for them.
 */
bidSeconds: number | null, };

export type DoudizhuSide = "landlord" | "farmers";

export type DoudizhuStage = "idle" | "bidding" | "robbing" | "playing" | "hand-over" | "settling" | "history";

export type DoudizhuStanding = { total: number, landlordHands: number, landlordWins: number, farmerHands: number, farmerWins: number,
/**
 * The total after each hand.
 */
trend: Array<number>, };

/**
 * The expression being built.
 */
export type DraftView = { text: string, value: string | null,
/**
 * Places in the hand.
 */
used: Array<number>,
/**
 * What it scores, if it makes 24.
 */
score: number | null, };

/**
 * One reason for the multiplier.
 */
export type Factor = { reason: "bid" | "robs" | "bombs" | "hard-bombs" | "rocket" | "spring" | "rocket-spring" | "anti-spring", count: number, times: number, };

export type Fairness = { virtualDice: DiceTest, realDice: DiceTest, };

export type FinalPlan = {
/**
 * The size of each heat, in each round that is still to be seated.
 */
rounds: Array<Array<number>>,
/**
 * On average, over all of those.
 */
throws: number,
/**
 * If the heats are played one after another.
 */
minutes: number, };

export type FinalPlanScope = {
/**
 * The whole final, and not the rest of it.
 */
again?: boolean | null,
/**
 * Seated now, without the tables whose results are still to come.
 */
now?: boolean | null, };

export type FinalPrize = { item: string,
/**
 * Text as typed, until it is saved.
 */
price: string, };

/**
 * Without an `ending`, a title contest.
 */
export type FinalTerms = {
/**
 * `ranked` or `title-contest`.
 */
ending?: string | null, laps?: number | null, };

export type Finalist = { name: string,
/**
 * The table whose champion they are, unless they are so no longer.
 */
table: number | null,
/**
 * Their best throw in a ranked heat.
 */
dice: Dice | null, };

export type Format = "html" | "xlsx" | "csv";

export type Game = { id: string,
/**
 * How many events the game has had. Every move names the revision that it saw.
 */
revision: number, title: string | null,
/**
 * The local date of play, `YYYY-MM-DD`.
 */
playedOn: string,
/**
 * Only the year is known, and `played_on` is its festival.
 */
yearOnly: boolean, rules: string, ending: string,
/**
 * The number of rounds under the ending `rounds` or `ranked`, or the cap on a title contest.
 */
laps: number | null,
/**
 * As they are now.
 */
customs: Array<string>, maxPlayers: number,
/**
 * The table's dice. A seat may have others.
 */
realDice: boolean,
/**
 * The prizes that may be called in place of faces now, largest first.
 */
calls: Array<string>,
/**
 * The round with which play for prizes ends, by the ending or by the host's word.
 */
lastRound: number | null,
/**
 * In a contest that has a last round, until that round begins.
 */
contestRounds: ContestRounds | null,
/**
 * The best throw so far of a round that decides a contest.
 */
leader: Zhuangyuan | null, canCallLastRound: boolean, canCarryOn: boolean, canShareOut: boolean, status: Status, phase: Phase,
/**
 * A blank throw will not do now.
 */
needsFaces: boolean,
/**
 * Largest prize first.
 */
tiers: Array<Tier>,
/**
 * What the prizes are, if a prize list was used.
 */
items: Items | null, banquet: BanquetPlace | null,
/**
 * Throws that stand; undone ones are left out.
 */
rolls: number, undoneThrows: number,
/**
 * The host's corrections, and a stop.
 */
hostChanges: number,
/**
 * The host's corrections alone.
 */
corrections: number, round: number,
/**
 * Who throws next; `None` once the game is over.
 */
turn: Seat | null, canUndo: boolean,
/**
 * The result was typed in, so it follows from no throws.
 */
byHand: boolean,
/**
 * It was typed over throws, which stay in the log.
 */
typedOver: boolean,
/**
 * It has no log and no banquet, so its seats may change, and it cannot be withdrawn.
 */
onlyTyped: boolean, unknown: Unknown, inBin: boolean,
/**
 * Another copy of this game, from another computer, counts in its stead.
 */
setAside: boolean,
/**
 * How many other copies there are.
 */
rivals: number, startPool: Prizes,
/**
 * What is left.
 */
pool: Prizes,
/**
 * `None` while the title is vacant.
 */
zhuangyuan: Zhuangyuan | null, players: Array<Player>,
/**
 * Under the ending `ranked`, the seats from best to worst so far. A typed result may name only the first few.
 */
ranking: Array<Seat> | null,
/**
 * In the order of `ranking`: each one's throws, the best first and any that broke a tie last. A void one is `None`.
 */
rankedThrows: Array<Array<Dice | null>>,
/**
 * The name of the level of each of `ranked_throws`.
 */
rankedLevels: Array<Array<string | null>>,
/**
 * The typed result names the champion, but not who won the rest of the prizes.
 */
onlyChampion: boolean, };

/**
 * A game as the caller last saw it.
 */
export type GameAt = { gameId: string, revision: number, };

export type GoodBackup = {
/**
 * In Unix milliseconds.
 */
savedAt: number, games: number, };

export type Guest = { name: string, group: string | null, table: string | null,
/**
 * A staff number, which tells namesakes apart.
 */
number?: string | null, };

/**
 * What is left out stays as it is. A blank group or staff number is removed.
 */
export type GuestEdit = { name?: string | null, group?: string | null, staffNumber?: string | null,
/**
 * The known person that a new guest, or one with a new name, is.
 */
personId?: string | null, table?: number | null, pinned?: boolean | null, absent?: boolean | null, };

export type GuestQuery = {
/**
 * Part of a name, a staff number or a group. Whole names and numbers come first.
 */
search?: string | null, firstTable?: number | null, lastTable?: number | null, absent?: boolean | null, limit?: number | null, };

export type HallOfFame = { people: Array<Person>,
/**
 * How many match, beyond the limit too.
 */
total: number, };

export type HandInPlay = { hand: DoudizhuHand,
/**
 * Until the hand is over, what a plain win by the landlord would bring. `None` before any bid.
 */
scored: Scored | null, toBeat: Combination | null, cardsLeft: [number, number, number], unseen: Array<[CardRank, number]>,
/**
 * The factors of `scored`, as people tell them.
 */
breakdown: Array<Factor>, };

/**
 * How the cards fell, for a hand that is not followed play by play.
 */
export type HandTally = {
/**
 * Without the rocket, as are `hard_bombs`.
 */
bombs: number, hardBombs: number, rocket: boolean,
/**
 * By seat. Only never, once and more often make a difference.
 */
plays: [number, number, number], winner: DoudizhuSide, };

export type Hint = {
/**
 * `None` if the hand has no answer.
 */
best: PointsAnswer | null,
/**
 * The places in the hand of the cards that it uses.
 */
cards: Array<number>, };

export type HistoryFile = {
/**
 * Neither the file nor its log is there.
 */
isMissing: boolean,
/**
 * Why nothing can be saved, if the history is open only for reading.
 */
cannotSave: AppError | null, };

export type HistoryPage = {
/**
 * Newest first, unfinished ones included.
 */
games: Array<Game>,
/**
 * How many games match, on all pages.
 */
total: number, nextCursor: string | null, };

/**
 * Which games to list. Every field is optional.
 */
export type HistoryQuery = { year?: number | null,
/**
 * A name that someone played under, or that they are known by.
 */
player?: string | null,
/**
 * A person, under whatever name they played.
 */
personId?: string | null,
/**
 * Leaves out the games that belong to a banquet.
 */
withoutBanquets?: boolean | null,
/**
 * Games per page; 50 if left out.
 */
limit?: number | null,
/**
 * The `next_cursor` of the page before.
 */
cursor?: string | null, };

export type Honour = "champion" | "king";

export type HostAction = { "action": "join", name: string, } | { "action": "presence", seat: number, presence: Presence, } | { "action": "give", seat: number, tier: Tier, } | { "action": "take-back", seat: number, tier: Tier, } | { "action": "move", seat: number, to: number, tier: Tier, } | { "action": "set-crown", number: number, } | { "action": "mend-crown", mistaken?: TypedThrow | null, champion?: TypedThrow | null, } | { "action": "last-round", round?: number | null, } | { "action": "carry-on" } | { "action": "share-out" } | { "action": "customs", customs: Array<string>, };

export type Invitation = {
/**
 * `None` while phones are not invited.
 */
qr: QrCode | null,
/**
 * The seats that phones hold.
 */
seats: Array<InvitedSeat>, };

export type InvitedSeat = { seat: number, name: string, unnamed: boolean,
/**
 * The number in its default name.
 */
number: number, };

/**
 * Checked items: each reward once, the title first.
 */
export type Items = Array<PrizeItem>;

/**
 * What is kept with a game, and shared by its copies, or with a banquet.
 */
export type Keepsakes = { note: string | null,
/**
 * Their ids, the cover first.
 */
photos: Array<string>,
/**
 * Those that can be brought back.
 */
removedPhotos: Array<string>, maxNoteCharacters: number, maxPhotos: number,
/**
 * Of a photograph's longer side.
 */
maxPixels: number, maxBytes: number, };

export type Language = "zh-Hans" | "zh-Hant" | "en";

/**
 * Rows and columns count from 0.
 */
export type Layout = {
/**
 * The row of headings; people start below it.
 */
header: number | null, name: number, group: number | null, table: number | null, };

/**
 * A row of a rule set: 0 wins nothing and a higher level is a better throw.
 */
export type Level = number;

export type LinkKind = "merge" | "spelling" | "match";

export type LiveOdds = { revision: number, odds: Odds,
/**
 * Time left at this table's own pace, once it has shown one.
 */
minutes: number | null, };

/**
 * Something that happened in a game and has not been undone.
 */
export type LogEntry = { "entry": "throw" } & Outcome | { "entry": "join", seat: Seat, } | { "entry": "presence", seat: Seat, presence: Presence, } | { "entry": "give", seat: Seat, tier: Tier, } | { "entry": "take-back", seat: Seat, tier: Tier, } | { "entry": "move", seat: Seat, to: Seat, tier: Tier, } | { "entry": "set-crown", seat: Seat, dice: Dice, } | { "entry": "stop" } | { "entry": "share", seat: Seat, prizes: Prizes, } | { "entry": "customs", customs: Array<string>, } | { "entry": "last-round", round: number, } | { "entry": "carry-on" } | { "entry": "mend-crown", mistaken: SeatThrow | null, champion: SeatThrow | null, };

/**
 * One winner.
 */
export type LuckyDraw = { number: number,
/**
 * In Unix milliseconds. The winners of one draw share it.
 */
drawnAt: number, guest: number, name: string, group: string | null,
/**
 * `None` for someone who has left the list.
 */
table: number | null, item: string, price: Money,
/**
 * How many could have won.
 */
among: number, wonLeast: boolean, undone: boolean, };

export type LuckyPool = { people: number,
/**
 * Some of them, in the roster's order.
 */
names: Array<string>,
/**
 * Among those who won least: how many are left out, as their tables' prizes are not known by name.
 */
uncounted: number, };

/**
 * In a correction, what is left out stays as it is.
 */
export type LuckyPrize = { item?: string | null,
/**
 * Of each.
 */
price?: string | null, };

export type LuckyTerms = {
/**
 * How many winners; 1 if left out.
 */
count?: number | null,
/**
 * Only among the quarter who have won least.
 */
wonLeast?: boolean | null,
/**
 * Also leaves out winners who were undone, as when they did not come forward.
 */
isRedraw?: boolean | null, };

export type Medallist = {
/**
 * Counted from 1.
 */
place: number, name: string, personId: string | null,
/**
 * Their best throw, if it was noted.
 */
dice: Dice | null, levelName: string | null,
/**
 * The heat in which they earned it.
 */
gameId: string, };

export type MergeChange = { thing: MergedThing, change: Merging, id: string,
/**
 * A person's or a list's name, or a game's or a banquet's if it has one.
 */
name: string | null, playedOn: string | null, };

export type MergeDoubt = { doubt: Doubt,
/**
 * A game's, a banquet's or a person's.
 */
id: string, name: string | null, playedOn: string | null,
/**
 * What we had and no longer have, so that it can be entered again.
 */
lost: string | null, };

/**
 * The counts are of games, card games included.
 */
export type MergeReport = {
/**
 * Those that arrived in the bin are not among them.
 */
added: number, addedToBin: number,
/**
 * Games that had been played further, or given another result, on the other computer.
 */
extended: number,
/**
 * Games that were renamed, moved to another date, deleted or restored there.
 */
edited: number, unchanged: number,
/**
 * Copies that went differently on each computer and are now set aside. The host may make them count instead.
 */
diverged: Array<string>, divergedCardGames: Array<string>, changes: Array<MergeChange>,
/**
 * What the host should look at, besides the copies.
 */
doubts: Array<MergeDoubt>, };

/**
 * Someone who was made one with a person, and can be separated again.
 */
export type MergedPerson = { personId: string,
/**
 * What they would be called again.
 */
name: string, kind: LinkKind, };

export type MergedThing = "game" | "banquet-game" | "card-game" | "banquet" | "person" | "prize-list" | "note" | "photo" | "guests" | "tables" | "lucky-draw" | "prize-desk";

export type Merging = "added" | "added-to-bin" | "diverged" | "extended" | "edited" | "deleted" | "restored" | "merged" | "separated";

/**
 * An exact amount in hundredths, of whatever currency. It travels as text, such as `"12.50"`.
 */
export type Money = string;

export type NamedThrow = { levelName: string | null, gameId: string, };

export type Network = { name: string, address: string, };

export type NewBanquet = { people: Array<Guest>, seating: Seating,
/**
 * The title, date, dice and terms of every table. Its players are not used.
 */
game: NewGame, };

export type NewChampion = { gameId: string, table: number, name: string, dice: Dice | null, levelName: string | null,
/**
 * The title was typed in from paper, and not thrown just now.
 */
fromSheet: boolean,
/**
 * When it was thrown or typed, in Unix milliseconds.
 */
wonAt: number, };

export type NewDoudizhu = {
/**
 * Three names, in the order of play. A blank one gets a numbered default.
 */
players: Array<string>,
/**
 * By seat, the known person meant, for where a name alone would not say.
 */
people?: Array<string | null> | null, settings?: DoudizhuSettings | null, };

/**
 * Who plays, and on what terms. Only `players` is needed.
 */
export type NewGame = {
/**
 * Names in seat order. A blank one gets a numbered default.
 */
players: Array<string>,
/**
 * By seat, the known person meant, for where a name alone would not say.
 */
people?: Array<string | null> | null, title?: string | null, rules?: string | null, ending?: string | null, pool?: Prizes | null,
/**
 * The number of rounds under the ending `rounds`, or a cap on a title contest.
 */
laps?: number | null, customs?: Array<string> | null,
/**
 * Whether the table throws real dice, so that no virtual ones may be thrown.
 */
realDice?: boolean | null,
/**
 * What the prizes are. Its counts are the pool, unless `pool` is given.
 */
prizeListId?: string | null,
/**
 * `YYYY-MM-DD`; today if left out.
 */
date?: string | null, };

export type NewTwentyFour = {
/**
 * A blank name gets a numbered default. The order of play is drawn.
 */
players: Array<string>,
/**
 * By name, the known person meant, for where the name alone would not say.
 */
people?: Array<string | null> | null, computers?: Array<ComputerStrength> | null,
/**
 * The time for a turn: 60 if left out, and 0 for no timer.
 */
seconds?: number | null,
/**
 * Deals the same cards each time.
 */
seed?: number | null,
/**
 * Whether everyone sees an expression as it is built, and so the cards in it. They do if this is left out.
 */
openTries?: boolean | null, };

/**
 * What the host most likely does next.
 */
export type NextStep = "start" | "call-time" | "enter-sheets" | "open-contests" | "play-contests" | "draw-final" | "redraw-final" | "play-final" | "hand-out";

export type NightsBest = { name: string, table: number, dice: Dice, levelName: string | null, };

export type Occasion = "game" | "contest" | "final";

export type Odds = { expectedRolls: number, vacantChance: number,
/**
 * `None`, as is `holder_wins`, while the title is vacant.
 */
crownStands: number | null, holderWins: number | null, rolls: Spread,
/**
 * The round in progress counts as one.
 */
rounds: Spread,
/**
 * By seat.
 */
titleChances: Array<number>,
/**
 * By seat, prizes still to come.
 */
expectedPrizes: Array<number>,
/**
 * How many prizes nobody will have won by the end, on average.
 */
prizesLeft: number,
/**
 * `None` where the figures are exact.
 */
simulatedGames: number | null, };

/**
 * A position. Only `players` is needed.
 */
export type OddsQuery = { players: number,
/**
 * The customary pool if left out.
 */
left?: Prizes | null,
/**
 * The throw to beat, as typed.
 */
crown?: string | null,
/**
 * Its holder's seat; 0 if left out.
 */
holder?: number | null,
/**
 * Who throws next; 0 if left out.
 */
next?: number | null, rules?: string | null, ending?: string | null,
/**
 * Under the ending `rounds`, those still to play, the one in progress included.
 */
laps?: number | null, customs?: Array<string> | null, };

/**
 * One throw and what it did.
 */
export type Outcome = {
/**
 * Counted from 1, leaving out undone throws.
 */
number: number, round: number, seat: Seat, kind: ThrowKind,
/**
 * In the order thrown. `None`, as is `level`, where the faces were not noted.
 */
dice: Dice | null, level: Level | null, levelName: string | null,
/**
 * One throw in this many is of its level.
 */
oneIn: number | null,
/**
 * Which of the dice made the throw what it is.
 */
scoring: Array<boolean>, tier: Reward | null, award: "nothing" | "prize" | "sold-out" | "crowned" | "took-crown" | "improved-crown" | "below-crown" | "lowered-crown" | "lost-crown",
/**
 * The title as it was before this throw.
 */
toBeat: Zhuangyuan | null,
/**
 * The title after its holder lowered or lost it.
 */
passedTo: Zhuangyuan | null,
/**
 * A throw of a contest's last lap or tie-off, where the best throw wins.
 */
deciding: boolean,
/**
 * What the referee called in place of faces.
 */
called: string | null,
/**
 * Prizes won through a custom.
 */
extra: Prizes,
/**
 * A void throw that also costs the next turn.
 */
costsTurn: boolean,
/**
 * Those whose turn was skipped right after this throw.
 */
skipped: Array<Seat>, };

export type Overview = {
/**
 * The chance of each number of throws, from 0 to where it is no longer worth drawing.
 */
lengths: Array<number>,
/**
 * Rounds, for each number of players.
 */
rounds: Array<[number, Spread]>,
/**
 * The throws with exactly one 4, by the name of their level, most first.
 */
oneFour: Array<[string, number]>, };

/**
 * What to print or save.
 */
export type PaperDocument = { "kind": "settlement", "id": string } | { "kind": "certificate", "id": string } | { "kind": "rules", "id": string } | { "kind": "game-rules", "id": string } | { "kind": "shopping-list", "id": PlanQuery } | { "kind": "doudizhu", "id": string } | { "kind": "table-cards", "id": string } | { "kind": "seat-finder", "id": string } | { "kind": "score-sheets", "id": string } | { "kind": "banquet-settlement", "id": string } | { "kind": "terms-rules", "id": TermsDraft } | { "kind": "roll-of-honour" } | { "kind": "album" } | { "kind": "banquet-shopping-list", "id": string } | { "kind": "podium-certificates", "id": string } | { "kind": "some-table-cards", "id": { banquet: string, tables: Array<number>, } };

/**
 * As much of a document as a screen needs to show.
 */
export type PaperPreview = { markup: string, isWhole: boolean, };

export type PastGame = {
/**
 * A date such as `2018-09-24` or `2018年9月24日`, or only a year.
 */
date: string, title?: string | null, players: Array<PastPlayer>,
/**
 * The title holder's seat; left out for a vacant title.
 */
holder?: number | null,
/**
 * The holder's throw, as faces or a name such as 五子登科, if anyone remembers it.
 */
dice?: string | null, };

export type PastPlayer = { name: string,
/**
 * The known person meant, for where a name alone would not say.
 */
personId?: string | null, prizes: Prizes, };

/**
 * A row as it was typed. A blank one is passed over.
 */
export type PastYear = {
/**
 * A year or a date, in any usual spelling.
 */
date: string,
/**
 * The champion.
 */
name: string,
/**
 * The known person meant, for where a name alone would not say.
 */
personId: string | null,
/**
 * Faces, or a name such as 五子登科.
 */
throw: string, note: string, };

/**
 * How a row is understood.
 */
export type PastYearCheck = { playedOn: string | null, yearOnly: boolean, dice: Dice | null, levelName: string | null, faults: Array<PastYearFault>,
/**
 * A stored game that could be the same evening.
 */
sameAsGame: Game | null,
/**
 * An earlier row that could be, counted from 0.
 */
sameAsRow: number | null, };

export type PastYearFault = { cell: "date" | "name" | "throw" | "note", error: AppError, };

/**
 * Every part of the text is in one of the two lists, but for numbering, a table's headings and other columns, and
 * a group or table beside a name.
 */
export type PastedNames = { names: Array<string>,
/**
 * Such as the invitation above a sign-up list, a total, or what is too long for a name.
 */
leftOut: Array<string>, };

/**
 * All of the text is in one of the two lists, but for headings and numbering.
 */
export type PastedYears = { rows: Array<PastYear>,
/**
 * What stands above the first row, such as the page's heading.
 */
leftOut: Array<string>, };

export type Payment = { from: number, to: number, amount: number, };

export type PeopleOrder = "fame" | "recent";

export type PeopleQuery = {
/**
 * Part of a name, in any case.
 */
search?: string | null, order?: PeopleOrder | null,
/**
 * 100 if left out.
 */
limit?: number | null, };

export type Person = { id: string, name: string, otherNames: Array<string>,
/**
 * A banquet is one game, whatever contests and heats followed.
 */
games: number,
/**
 * Titles held at the end of a game, or won for a banquet's table in its contest.
 */
titles: number,
/**
 * How often they were a banquet's 王中王.
 */
kingTitles: number, prizes: Prizes,
/**
 * Typed results in which no prizes were noted.
 */
gamesWithUnknownPrizes: number,
/**
 * Of those whose faces are known.
 */
bestThrow: BestThrow | null,
/**
 * A still better one, of which only the name is known.
 */
bestNamedThrow: NamedThrow | null,
/**
 * Prizes won by recorded throws.
 */
thrownPrizes: number,
/**
 * What fair dice win on average from those same turns, given which tiers were left at each.
 */
expectedPrizes: number, lastPlayed: string | null, };

export type PersonResult = { gameId: string, seat: number, occasion: Occasion, honour: Honour | null,
/**
 * Their best throw of a 状元's rank, even if it was beaten.
 */
dice: Dice | null, levelName: string | null, };

/**
 * What the next throw is for.
 */
export type Phase = "prizes" | "extra-lap" | "contest" | "last-lap" | "tie-off" | "challenge" | "ranked";

export type PhoneAction = { "do": "sit", seat: number, } | { "do": "join", name: string, } | { "do": "throw", seat: number, } | { "do": "record", dice: RealThrow, } | { "do": "undo-throw" } | { "do": "doudizhu", action: DoudizhuAction, } | { "do": "read-cards", cards: Array<CardRank>, } | { "do": "twenty-four", action: PointsAction, } | { "do": "hint" } | { "do": "record-winner", seat: number, dice: RealThrow, } | { "do": "check-cards", cards: Array<CardRank>, } | { "do": "call",
/**
 * 32 random hexadecimal digits.
 */
id: string,
/**
 * The call before it, if the phone had not seen that one's outcome.
 */
after?: string, call: CaptainsCall, } | { "do": "draft-sheet", after?: string, calls: Array<CaptainsCall>, };

export type PhoneLink = {
/**
 * `None` while switched off.
 */
address: string | null,
/**
 * It is not where it last was, so codes from before no longer work.
 */
moved: boolean, phones: number, networks: Array<Network>, };

/**
 * All that is ever sent to a phone. An `id` is that of the request being answered.
 */
export type PhoneMessage = { "type": "view", view: PhoneView, } | { "type": "reply", id: number, reply: PhoneReply, } | { "type": "refusal", id: number, error: AppError, } | { "type": "closed", error: AppError, } | { "type": "heartbeat" };

export type PhoneReply = null | Array<Combination> | Hint | Array<DoudizhuReading> | CaptainsAnswer;

export type PhoneRequest = {
/**
 * The game as the phone saw it, so that a retry counts once. A captain's has an empty id before play.
 */
at: GameAt, action: PhoneAction, };

export type PhoneShown = { "kind": "waiting", table: string, } | { "kind": "bobing", game: Game, last: Outcome | null,
/**
 * The latest event is a throw, and no final rests on it.
 */
canUndoThrow: boolean, hasRoom: boolean, } | { "kind": "doudizhu", sheet: Doudizhu, } | { "kind": "twenty-four", round: TwentyFour, };

export type PhoneView = { isCaptain: boolean,
/**
 * This phone's.
 */
seat: number | null, freeSeats: Array<number>, shown: PhoneShown, captain?: CaptainsView, };

/**
 * The id of a message, and the number that it may need.
 */
export type Phrase = { message: string, count: number, };

/**
 * What is in the planner's form. What is left out is as the banquet has it, apart from the budget.
 */
export type PlanDraft = { items?: Array<PrizeItem> | null, finalPrizes?: Array<FinalPrize> | null, budget?: string | null, };

export type PlanQuery = { items: Array<PrizeItem>, tables: number,
/**
 * For all tables together. Without it, the items keep their prices.
 */
budget?: string | null,
/**
 * The rule set whose order and names the list follows.
 */
rules?: string | null,
/**
 * Shares the budget in round prices, such as 3.50 and 120, which leave a little of it over.
 */
round?: boolean | null, };

/**
 * From `SoftBomb` on, each beats all that come before it.
 */
export type PlayShape = "single" | "pair" | "triple" | "triple-with-one" | "triple-with-pair" | "run" | "pair-run" | "plane" | "plane-with-singles" | "plane-with-pairs" | "four-with-singles" | "four-with-pairs" | "soft-bomb" | "bomb" | "wild-bomb" | "rocket";

export type Player = { name: string,
/**
 * No name was given, so `name` is a numbered default that a screen may translate.
 */
unnamed: boolean, personId: string | null, prizes: Prizes, presence: Presence, realDice: boolean,
/**
 * They lose their next turn for a void throw.
 */
skipsNext: boolean,
/**
 * Of their prizes and the title's, if a prize list was used.
 */
value: Money | null, };

export type PointsAction = { "action": "move", chosen: PointsMove, } | { "action": "pick", card: number, } | { "action": "sign", sign: Sign, } | { "action": "erase" } | { "action": "type", text: string, } | { "action": "start-clock" } | { "action": "stop-clock" } | { "action": "time-out" } | { "action": "computer-move" };

export type PointsAnswer = { expression: string, score: number, };

/**
 * Why something is refused. Serialises as a stable `code` with its fields.
 */
export type PointsError = { "code": "hand-size", found: number, } | { "code": "bad-card", found: string, } | { "code": "seat-count", found: number, } | { "code": "expression-too-long", max: number, } | { "code": "strange-character", found: string, } | { "code": "card-not-held", found: string, } | { "code": "operator-needed" } | { "code": "number-needed", found: string, } | { "code": "no-open-bracket" } | { "code": "bracket-open" } | { "code": "expression-unfinished" } | { "code": "division-by-zero" } | { "code": "too-few-cards" } | { "code": "wrong-sum", value: string, } | { "code": "move-not-open" };

export type PointsMove = { "move": "play", expression: string, } | { "move": "draw" } | { "move": "discard", card: number, } | { "move": "pass" };

export type PointsMoveKind = "play" | "draw" | "discard" | "pass";

/**
 * The points of a correct expression, and what each was given for.
 */
export type PointsScore = { total: number, parts: Array<ScorePart>, };

export type PointsSeat = { cards: number, onPhone: boolean,
/**
 * `None`, as is `review`, where this screen may not see it.
 */
hand: Array<number> | null, review: Review | null, };

export type PointsTurn = { seat: number, } & ({ "deed": "scored", expression: string, score: PointsScore, } | { "deed": "swapped" } | { "deed": "passed" });

export type Preferences = Record<string, unknown>;

/**
 * Someone who is away keeps what they have won, the title too.
 */
export type Presence = "playing" | "sitting-out" | "left";

export type PrizeDesk = { people: Array<DeskGuest>,
/**
 * How many there are, before `offset` and `limit`.
 */
found: number,
/**
 * Of the whole banquet, as is the rest.
 */
unsettledPeople: number,
/**
 * Each kind of thing, with how many have been won and collected.
 */
items: Array<DeskPrize>, };

/**
 * One tier of a prize list. The price is text as typed until the list is saved.
 */
export type PrizeItem = { tier: Reward,
/**
 * Per table. The title's is always 1.
 */
count: number, item: string, price: string, };

/**
 * What a prize is won for.
 */
export type PrizeKind = { "for": "throw", tier: Reward, } | { "for": "place", place: number, } | { "for": "lucky" };

export type PrizeList = {
/**
 * `None` for a list that is not saved yet.
 */
id: string | null, name: string, items: Array<PrizeItem>,
/**
 * The rule set that it was written for. Without one, each item keeps its tier under any rules.
 */
rules?: string | null, };

/**
 * A count for each tier: a pool, or what one player has won.
 */
export type Prizes = { yixiu: number, erju: number, sijin: number, sanhong: number, duitang: number, };

export type ProjectorScene = { "show": "welcome" } | { "show": "rules" } | { "show": "countdown",
/**
 * In Unix milliseconds.
 */
endsAt: number,
/**
 * What is counted down to.
 */
label: string, } | { "show": "tables" } | { "show": "final" } | { "show": "draw" };

/**
 * An address, and its QR code as an SVG path in a square of `size`.
 */
export type QrCode = { url: string, size: number, path: string, };

/**
 * A whole hand at once.
 */
export type QuickHand = { landlord: number, bid: number, robs: number,
/**
 * By seat.
 */
doubled: [boolean, boolean, boolean], tally: HandTally, };

/**
 * An estimate: each share is within `margin` of the truth at least 95 times in 100.
 */
export type RaceOdds = { winner: { [key in Camel]?: number }, loser: { [key in Camel]?: number }, margin: number, races: number, };

export type RacerOdds = { camel: Camel,
/**
 * In how many of the ways it ends in each place, from first to last.
 */
counts: Array<number>, };

/**
 * Real dice as they arrive in JSON, not yet checked.
 */
export type RealThrow = Array<number> | string;

/**
 * An entry of a game's log, and how things stood after it.
 */
export type ReplayStep = { entry: LogEntry, pool: Prizes, zhuangyuan: Zhuangyuan | null,
/**
 * Only the seats whose winnings changed.
 */
winnings: Array<SeatPrizes>, };

/**
 * Where the history that was replaced is now. Both are `None` if its file was missing.
 */
export type Restored = {
/**
 * The name of the backup that holds it, if it was sound. Restoring that one takes this restore back.
 */
keptAs: string | null,
/**
 * The folder that holds its file, if it could not be read.
 */
setAside: string | null, };

export type Resume = { kind: "bobing" | CardKind, id: string, };

/**
 * The best that a player could have done in their latest turn.
 */
export type Review = { best: PointsAnswer | null, };

/**
 * What a throw plays for: an ordinary prize or the title.
 */
export type Reward = "zhuangyuan" | Tier;

export type Robbing = "off" | "first" | "rob-back";

export type Rolled = { game: Game, outcome: Outcome,
/**
 * Those of the players before the named seat, oldest first.
 */
blanks: Array<Outcome>, };

/**
 * One table that phones can join.
 */
export type Room = { kind: RoomKind,
/**
 * A game's, or a banquet's.
 */
id: string,
/**
 * Which of a banquet's tables, from 0.
 */
table?: number, };

export type RoomKind = "bobing" | "doudizhu" | "twenty-four" | "banquet-table";

/**
 * How a file was read, with enough of it to check that by eye.
 */
export type Roster = {
/**
 * Empty while there is a problem.
 */
people: Array<Guest>,
/**
 * What the user has to settle with [`RosterChoices`]: a doubt about the whole file, or else the first about a row.
 */
problem: AppError | null, encoding: string | null, separator: string | null, sheets: Array<string>, sheet: string | null, layout: Layout,
/**
 * The first rows.
 */
rows: Array<Array<string>>,
/**
 * Every filled cell and what it was taken for, in the order of the people.
 */
lines: Array<RosterLine>, };

/**
 * Corrections to what would be detected.
 */
export type RosterChoices = { encoding?: string | null,
/**
 * One character, or empty for a plain list of names.
 */
separator?: string | null, sheet?: string | null, layout?: Layout | null,
/**
 * Reads every sheet that has people, each as it is detected.
 */
allSheets?: boolean | null,
/**
 * Rows, from 1, to take in as they are read.
 */
take?: Array<number> | null,
/**
 * Rows to take in as several people.
 */
split?: Array<number> | null, leaveOut?: Array<number> | null, };

/**
 * Why a line needs the user's word.
 */
export type RosterDoubt = "unexplained" | "several" | "headcount" | "remark" | "declined" | "hidden" | "no-name" | "unnumbered" | "misaligned" | "details" | "repeated";

/**
 * A row of the source, or one block's part of it where blocks stand side by side.
 */
export type RosterLine = {
/**
 * Only where several sheets are read together.
 */
sheet?: string,
/**
 * From 1.
 */
row: number,
/**
 * Its cells. Those set aside for the same reason are joined.
 */
source: Array<[string, RosterUse]>,
/**
 * Under a doubt, the likeliest reading.
 */
people: Array<Guest>, doubt: RosterDoubt | null,
/**
 * Who it would be if split. Empty if there is nothing to split.
 */
split: Array<Guest>,
/**
 * For a line without people, who it would be if taken in. The name may be empty.
 */
offer?: Guest, };

export type RosterRevision = { came: Array<SeatedGuest>,
/**
 * Before play they leave the list. In play they become no-shows, and keep what they have won.
 */
went: Array<SeatedGuest>, changed: Array<ChangedGuest>, unchanged: number,
/**
 * With any that the roster adds.
 */
tableNames: Array<string>, };

/**
 * What a cell was taken for. All but the first three are reasons to set it aside.
 */
export type RosterUse = "person" | "heading" | "unexplained" | "notice" | "note" | "total" | "example" | "numbering" | "blank" | "other-column" | "same-person" | "left-out";

/**
 * Why the rules refuse something. Serialises as a stable `code` with its fields.
 */
export type RuleError = { "code": "dice-count", found: number, } | { "code": "bad-face", found: string, } | { "code": "player-count", found: number, min: number, max: number, } | { "code": "unknown-rules", name: string, known: string, } | { "code": "unknown-ending", name: string, known: string, } | { "code": "empty-pool" } | { "code": "pool-too-large", found: number, max: number, } | { "code": "pool-in-contest" } | { "code": "bad-laps" } | { "code": "faces-needed" } | { "code": "too-many-throws-each", max: number, } | { "code": "ranked-by-throws" } | { "code": "unknown-seat", seat: number, } | { "code": "tier-empty" } | { "code": "prize-not-held" } | { "code": "no-such-title-throw" } | { "code": "game-over" } | { "code": "nothing-to-undo" } | { "code": "broken-log" } | { "code": "unknown-custom", name: string, known: string, } | { "code": "laps-needed" } | { "code": "called-title" } | { "code": "carry-is-off" } | { "code": "no-turn-left", seat: number, } | { "code": "already-last-round" } | { "code": "round-is-past", present: number, } | { "code": "nothing-to-share" } | { "code": "not-ended" };

export type RulesCard = { rules: string,
/**
 * All that there are to choose from.
 */
ruleSets: Array<string>,
/**
 * Each ending, and whether it takes a number of laps.
 */
endings: Array<[string, boolean]>,
/**
 * Largest prize first.
 */
tiers: Array<Tier>, minPlayers: number, maxPlayers: number,
/**
 * The most under the custom `big-table`.
 */
bigTablePlayers: number, customs: Array<RulesCardCustom>,
/**
 * The customary pool.
 */
pool: Prizes,
/**
 * The number of possible throws, which each row's `count` is out of.
 */
outcomes: number,
/**
 * Best first.
 */
levels: Array<RulesCardRow>, };

export type RulesCardCustom = { name: string,
/**
 * A throw that it is about, if it is about faces.
 */
example: Dice | null, scoring: Array<boolean>, };

export type RulesCardRow = { level: Level, name: string, tier: Reward | null, example: Dice, scoring: Array<boolean>, count: number, };

export type ScorePart = { reason: "sums" | "products" | "quotients" | "many-products" | "many-quotients" | "cards", count: number, points: number, };

export type Scored = {
/**
 * With the rise for wild cards.
 */
base: number, factors: Array<Factor>,
/**
 * Before the doubles and the cap, which each farmer has for themselves.
 */
multiplier: number, spring: Spring,
/**
 * The cap lowered what a farmer settles.
 */
capped: boolean, scores: [number, number, number], };

/**
 * A place at the table, counted from 0 in throwing order. Seats are never renumbered.
 */
export type Seat = number;

export type SeatPrizes = { seat: Seat, prizes: Prizes, };

export type SeatThrow = { seat: Seat, dice: Dice, };

export type SeatedGuest = { number: number, name: string, group: string | null,
/**
 * An index into the banquet's tables.
 */
table: number,
/**
 * The known person that they were picked as or, once they have a seat, that they are.
 */
personId: string | null, staffNumber: string | null,
/**
 * A draw leaves them where they are.
 */
pinned: boolean,
/**
 * A no-show.
 */
absent: boolean,
/**
 * In their table's game. Someone who came after it was over gets one with its sheet.
 */
seat: number | null,
/**
 * The table has noted that they went.
 */
hasLeft: boolean, };

/**
 * How to seat people. `size` is the most at one table.
 */
export type Seating = { "by": "roster" } | { "by": "lot", size: number, } | { "by": "keeping-groups", size: number, } | { "by": "mixing-groups", size: number, };

export type ShoppingLine = { tier: Reward, item: string, quantity: number, price: Money, cost: Money, };

export type ShoppingList = { lines: Array<ShoppingLine>, total: Money, };

/**
 * An operator or a bracket.
 */
export type Sign = "+" | "−" | "×" | "÷" | "(" | ")";

export type Simulation = {
/**
 * Fewer than asked for, if it was cancelled.
 */
games: number, meanRolls: number, vacantRate: number,
/**
 * How many games took each number of throws, from 0.
 */
lengths: Array<number>, };

export type SimulationQuery = { games: number, players: number, seed: number, pool?: Prizes | null, rules?: string | null, ending?: string | null, laps?: number | null, customs?: Array<string> | null, };

export type Spread = { mean: number, median: number, p90: number, p99: number, };

export type Spring = "none" | "spring" | "anti-spring";

/**
 * How a round of the final differs from the champions that should play it.
 */
export type StaleRound = {
/**
 * Counted from 0.
 */
round: number,
/**
 * Champions who are not in it.
 */
missing: Array<string>,
/**
 * Those in it who are champions no longer.
 */
dethroned: Array<string>, };

export type Status = "playing" | "finished" | "stopped";

export type TableCard = { rules: string,
/**
 * How the game goes and ends.
 */
points: Array<Phrase>,
/**
 * Those that the table keeps, and that can come into play.
 */
customs: Array<RulesCardCustom>,
/**
 * The throws that count for something, best first.
 */
rows: Array<TableCardRow>, };

export type TableCardRow = { level: RulesCardRow, wins: Phrase,
/**
 * What the prize is; empty without a prize list.
 */
item: string, };

/**
 * How many tables are in each state, going by their contests where they have them.
 */
export type TableCounts = { waiting: number, playing: number, awaitsPaper: number, vacant: number, done: number, empty: number, };

export type TableDetails = { number: number, name: string,
/**
 * Its own prize list, in place of the banquet's.
 */
items: Items | null,
/**
 * A guest's number. It means nothing while they sit elsewhere.
 */
captain: number | null,
/**
 * Nobody is drawn to it or away from it.
 */
reserved: boolean, };

/**
 * What is left out stays as it is.
 */
export type TableEdit = {
/**
 * Blank for the name that it first had.
 */
name?: string | null,
/**
 * Empty for the banquet's prizes.
 */
items?: Array<PrizeItem> | null, captain?: number | null, noCaptain?: boolean | null, reserved?: boolean | null, };

/**
 * What a table wrote on its score sheet.
 */
export type TableResult = {
/**
 * By seat. Left out, the sheet gives only the champion, and the prizes count as handed out at the table.
 */
prizes?: Array<Prizes>, holder?: number | null, dice?: string | null,
/**
 * The numbers of the table's guests who have no seat yet. They take the next seats.
 */
latecomers?: Array<number> | null,
/**
 * In a ranked game, the seats that came second and third.
 */
runnersUp?: Array<number> | null, };

/**
 * How far one table or heat has got.
 */
export type TableState = "waiting" | "playing" | "awaits-paper" | "vacant" | "done" | "empty";

export type TableTerms = {
/**
 * With the rules and the ending named, and without what does not apply: a cap where there is no contest,
 * prizes in a contest, a deleted list, and counts that are a list's or the customary ones.
 */
terms: TermsDraft,
/**
 * The prizes that the game would start with.
 */
pool: Prizes,
/**
 * A contest leaves out those that need prizes.
 */
customsInPlay: Array<string>, takesLaps: boolean, needsLaps: boolean, maxPlayers: number, takesPrizes: boolean, unusualRules: boolean, unusualEnding: boolean,
/**
 * Of the prize list in use.
 */
listName: string | null, };

/**
 * Which tables to describe. All of them, unless it says otherwise.
 */
export type TablesQuery = { states?: Array<TableState> | null,
/**
 * Part of a table's name.
 */
search?: string | null, offset?: number | null, limit?: number | null, };

/**
 * The terms in a set-up form, under the names that `new_game` takes. What is left out is customary.
 */
export type TermsDraft = { rules?: string | null, ending?: string | null, laps?: number | null, pool?: Prizes | null, prizeListId?: string | null, customs?: Array<string> | null, };

/**
 * How a throw came to be recorded.
 */
export type ThrowKind = "virtual" | "real" | "blank" | "void";

/**
 * A kind of ordinary prize. The title is not a tier: there is always exactly one.
 */
export type Tier = "yixiu" | "erju" | "sijin" | "sanhong" | "duitang";

export type TwentyFour = { game: CardGame, seats: Array<PointsSeat>,
/**
 * `None` once the game is over.
 */
turn: number | null, moves: Array<PointsMoveKind>, deckSize: number, lastRound: boolean, draft: DraftView,
/**
 * Oldest first.
 */
turns: Array<PointsTurn>, winners: Array<number>,
/**
 * The time for a turn; `None` if the timer is off.
 */
seconds: number | null,
/**
 * `None` until the clock is started.
 */
msLeft: number | null,
/**
 * Otherwise `draft` is empty wherever the hand that it is built from is hidden.
 */
openTries: boolean, };

/**
 * What the set-up form starts from.
 */
export type TwentyFourDefaults = { maxPlayers: number, seconds: number, openTries: boolean, };

/**
 * Someone's six faces, such as `444412`.
 */
export type TypedThrow = { seat: number, dice: string, };

/**
 * What nobody noted of a game from before the app.
 */
export type Unknown = {
/**
 * Who played besides the one seat.
 */
players: boolean,
/**
 * Every count is 0, and means nothing.
 */
prizes: boolean, champion: boolean, };

export type Year = { year: number, midAutumn: string | null,
/**
 * Of Bobing.
 */
games: number, cardGames: number, };

export type YearbookEntry = {
/**
 * With a banquet, the game that its 王中王 won.
 */
game: Game | null, banquet: BanquetSummary | null, cardGame: CardGame | null, note: string | null,
/**
 * Their ids, the cover first.
 */
photos: Array<string>, };

/**
 * Every field is optional.
 */
export type YearbookQuery = { year?: number | null,
/**
 * Lists the games that this person sat in, a banquet's among them, in place of whole banquets.
 */
personId?: string | null,
/**
 * Entries of each year; 6 if left out.
 */
perYear?: number | null,
/**
 * Entries of each year to pass over.
 */
skip?: number | null, };

/**
 * The counts are of all that matches, whether or not it is among `entries`.
 */
export type YearbookYear = { year: number,
/**
 * In the sixty-year cycle, such as 丙午.
 */
cycleName: string, midAutumn: string | null,
/**
 * Of Bobing, without the copies that are set aside.
 */
games: number, banquets: number, cardGames: number, setAside: number,
/**
 * Those with a note or a photograph, then other results of Bobing, then the rest; newest first within each.
 */
entries: Array<YearbookEntry>, };

export type Zhuangyuan = { seat: Seat,
/**
 * `None` where the faces were not noted. The level may be known even so.
 */
dice: Dice | null, level: Level | null, levelName: string | null,
/**
 * No throw ranks higher.
 */
unbeatable?: boolean, };
