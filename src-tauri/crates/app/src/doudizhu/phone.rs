use bobing_doudizhu::{Action, ActionKind};

use crate::{App, Error, Result, games::GameAt};

impl App {
    /// A phone acts only for its own seat and, but for doubling, only in its turn.
    pub(crate) fn doudizhu_act_as(&self, seat: usize, at: &GameAt, action: &Action) -> Result<()> {
        if action.seat().ok_or(Error::NotAllowed)? != seat {
            return Err(Error::NotYourSeat);
        }
        let sheet = self.doudizhu(&at.game_id)?;
        at.check(sheet.game.revision)?;
        if action.kind() != ActionKind::Double && sheet.in_play.is_none_or(|own| own.hand.turn != Some(seat)) {
            return Err(Error::NotYourTurn);
        }
        self.doudizhu_act(at, action).map(drop)
    }
}
