use bobing_twenty_four::{Answer, Draft, Hand, Move, MoveKind, PointsError, Sign, Token, solve};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{TwentyFour, live::LiveTurn, round::Round};
use crate::{
    App, Change, Error, Result,
    card_games::{CardGame, CardKind},
    edge::clock::Stopwatch,
    games::GameAt,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PointsAction {
    Move {
        chosen: Move,
    },
    /// This and the next three build the expression. `card` is a place in the hand.
    Pick {
        card: usize,
    },
    Sign {
        sign: Sign,
    },
    Erase,
    Type {
        text: String,
    },
    /// This and the rest are the host's alone: its screen keeps the time.
    StartClock,
    StopClock,
    TimeOut,
    ComputerMove,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Hint {
    /// `None` if the hand has no answer.
    pub best: Option<Answer>,
    /// The places in the hand of the cards that it uses.
    pub cards: Vec<usize>,
}

impl Round {
    /// The hand to play, if it belongs to the phone in that seat or, given `None`, to the host's screen.
    fn own_hand(&self, phone: Option<usize>, kind: MoveKind) -> Result<&Hand> {
        let turn = self.game.turn().ok_or(PointsError::MoveNotOpen)?;
        if !phone.map_or_else(|| self.is_local(turn), |seat| seat == turn) {
            return Err(Error::NotYourTurn);
        }
        if self.game.open_moves().contains(&kind) {
            Ok(self.game.hand(turn))
        } else {
            Err(PointsError::MoveNotOpen.into())
        }
    }

    fn computer_move(&self) -> Option<Move> {
        self.stored.players[self.game.turn()?].computer?.choose(&self.game)
    }

    /// The rest of the turn in one step, or a tap meant for the expression could choose the discard.
    fn forced_moves(&self) -> Vec<Move> {
        let (mut game, turns) = (self.game.clone(), self.game.turns().len());
        let next = || game.forced_move().filter(|forced| game.turns().len() == turns && game.apply(forced).is_ok());
        std::iter::from_fn(next).collect()
    }

    fn edit(&self, live: &mut LiveTurn, action: &PointsAction, phone: Option<usize>) -> Result<()> {
        let hand = self.own_hand(phone, MoveKind::Play)?;
        let draft = live.draft.clone().unwrap_or_else(|| Draft::new(hand));
        live.draft = Some(match *action {
            PointsAction::Pick { card } => draft.pick(Token::Card(card)),
            PointsAction::Sign { sign } => draft.pick(Token::Sign(sign)),
            PointsAction::Type { ref text } => Draft::read_so_far(text, hand),
            _ => draft.erase(),
        }?);
        Ok(())
    }
}

impl App {
    pub fn twenty_four_act(&self, at: &GameAt, action: &PointsAction) -> Result<TwentyFour> {
        self.twenty_four_act_as(None, at, action)?;
        self.twenty_four(&at.game_id)
    }

    pub fn twenty_four_hint(&self, at: &GameAt) -> Result<Hint> {
        self.twenty_four_hint_for(None, at)
    }

    /// `phone` is the seat of the phone that acts, or `None` for the host.
    pub(crate) fn twenty_four_act_as(&self, phone: Option<usize>, at: &GameAt, action: &PointsAction) -> Result<()> {
        use PointsAction::{ComputerMove, StartClock, StopClock, TimeOut};
        match action {
            StartClock | StopClock | TimeOut | ComputerMove if phone.is_some() => Err(Error::NotAllowed),
            PointsAction::Move { chosen } => {
                self.store_moves(at, |round| round.own_hand(phone, chosen.kind()).map(|_| vec![chosen.clone()]))
            }
            TimeOut => self.store_moves(at, |round| Ok(round.forced_moves())),
            ComputerMove => self.store_moves(at, |round| Ok(Vec::from_iter(round.computer_move()))),
            _ => {
                let round = self.round_at(at)?;
                self.with_live_turn(&round.stored, |live| {
                    match action {
                        StartClock => _ = live.clock.get_or_insert_with(Stopwatch::start),
                        StopClock => live.clock = None,
                        _ => round.edit(live, action, phone)?,
                    }
                    Ok::<_, Error>(())
                })?;
                self.store.feed.publish(&Change::of_game(&at.game_id, at.revision));
                Ok(())
            }
        }
    }

    pub(crate) fn twenty_four_hint_for(&self, phone: Option<usize>, at: &GameAt) -> Result<Hint> {
        let round = self.round_at(at)?;
        let hand = round.own_hand(phone, MoveKind::Play)?;
        let best = solve(hand, false);
        let draft = best.as_ref().map(|best| Draft::read(&best.expression, hand)).transpose()?;
        Ok(Hint { best, cards: draft.map(|draft| draft.used()).unwrap_or_default() })
    }

    fn round_at(&self, at: &GameAt) -> Result<Round> {
        self.store.read(|db| Round::of(db, CardGame::find_at(db, at, CardKind::TwentyFour)?))
    }

    fn store_moves(&self, at: &GameAt, choose: impl FnOnce(&Round) -> Result<Vec<Move>>) -> Result<()> {
        let is_over = self.store.write(|db| {
            let mut round = Round::of(db, CardGame::find_at(db, at, CardKind::TwentyFour)?)?;
            let moves = choose(&round)?;
            if moves.is_empty() {
                return Err(PointsError::MoveNotOpen.into());
            }
            for chosen in moves {
                let entry = round.game.take(&chosen)?;
                let scores: Vec<i64> = round.game.scores().into_iter().map(i64::from).collect();
                round.stored.append(db, entry, &scores, round.game.turn().is_none())?;
            }
            Ok(round.stored.finished)
        })?;
        if is_over {
            self.store.back_up_soon();
        }
        Ok(())
    }
}
