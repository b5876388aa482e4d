use bobing_camel_up::{Board, Camel, Die, Edition, Face, SPACES, Stack, Step, Tile};
use bobing_rules::RuleError;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    store::{columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CamelBoard {
    pub edition: Edition,
    pub stacks: Vec<Stack>,
    pub tiles: Vec<CamelTileAt>,
    /// Where a tile lies or may be laid.
    pub tile_spaces: Vec<i8>,
    pub dice: Vec<CamelDieState>,
    /// The leader first.
    pub ranking: Vec<Camel>,
    pub leg_over: bool,
    pub race_over: bool,
    pub can_undo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct CamelTileAt {
    pub space: i8,
    pub tile: Tile,
    /// The spaces to which it may be moved.
    pub moves: Vec<i8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct CamelDieState {
    pub die: Die,
    pub inside: bool,
    pub faces: Vec<Face>,
}

fn steps(db: &Connection) -> Result<Vec<Step>> {
    sql!("steps").all(db, [], columns::json)
}

/// A stored step that the rules now refuse is passed over, so the board always opens.
pub(super) fn load(db: &Connection) -> Result<Board> {
    Ok(steps(db)?.into_iter().fold(Board::default(), |board, step| board.after(step).unwrap_or(board)))
}

fn can_undo(db: &Connection) -> Result<bool> {
    sql!("steps").exists(db, [])
}

fn view(db: &Connection) -> Result<CamelBoard> {
    let now = load(db)?.position();
    let die = |&die: &Die| CamelDieState { die, inside: now.holds(die), faces: die.faces().collect() };
    let tile = |space| Some(CamelTileAt { space, tile: now.tile(space)?, moves: now.tile_moves(space).collect() });
    Ok(CamelBoard {
        edition: now.edition(),
        stacks: now.stacks(),
        tiles: (1..=SPACES).filter_map(tile).collect(),
        tile_spaces: now.tile_spaces().collect(),
        dice: now.edition().dice().iter().map(die).collect(),
        ranking: now.ranking().into(),
        leg_over: now.is_leg_over(),
        race_over: now.is_race_over(),
        can_undo: can_undo(db)?,
    })
}

impl App {
    pub fn camel_board(&self) -> Result<CamelBoard> {
        self.store.read(view)
    }

    pub fn camel_step(&self, step: Step) -> Result<CamelBoard> {
        self.store.write(|db| {
            let before = load(db)?;
            if before.after(step)? == before {
                return view(db);
            }
            // Undo reaches back through one earlier race; older ones are let go.
            if let Step::NewRace { .. } = step {
                sql!("forget_older_races").run(db, [])?;
            }
            sql!("add_step").run(db, [columns::json_for(step)])?;
            view(db)
        })
    }

    pub fn camel_undo(&self) -> Result<CamelBoard> {
        self.store.write(|db| {
            if !can_undo(db)? {
                return Err(RuleError::NothingToUndo.into());
            }
            sql!("remove_last_step").run(db, [])?;
            view(db)
        })
    }
}
