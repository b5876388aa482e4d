//! Works an expression out token by token, so that a wrong one is refused as it arrives.

use crate::{PointsError, Sign, Value};

/// What is known inside one pair of brackets: `before`, plus or minus the `term` being multiplied out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Level {
    before: Value,
    term: Value,
    /// The operator that waits for its right side.
    waiting: Option<Sign>,
}

impl Level {
    const EMPTY: Self = Self { before: Value::new_raw(0, 1), term: Value::new_raw(0, 1), waiting: Some(Sign::Plus) };

    fn with(self, operand: Value) -> Result<Self, PointsError> {
        let operator = self.waiting.ok_or(PointsError::OperatorNeeded)?;
        let (before, term) = if operator.binds_tightly() { (self.before, self.term) } else { (self.value(), 0.into()) };
        Ok(Self { before, term: operator.apply(term, operand).ok_or(PointsError::DivisionByZero)?, waiting: None })
    }

    fn value(self) -> Value {
        self.before + self.term
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    outer: Vec<Level>,
    inner: Level,
}

impl Sum {
    pub(crate) const EMPTY: Self = Self { outer: Vec::new(), inner: Level::EMPTY };

    pub(crate) fn wants_number(&self) -> bool {
        self.inner.waiting.is_some()
    }

    pub(crate) fn push_number(&mut self, number: u8) -> Result<(), PointsError> {
        self.inner = self.inner.with(i64::from(number).into())?;
        Ok(())
    }

    pub(crate) fn push_sign(&mut self, sign: Sign) -> Result<(), PointsError> {
        match sign {
            Sign::Open => self.outer.push(std::mem::replace(&mut self.inner, Level::EMPTY)),
            _ if self.wants_number() => return Err(PointsError::NumberNeeded { found: sign.character().into() }),
            Sign::Close => {
                self.inner = self.outer.last().ok_or(PointsError::NoOpenBracket)?.with(self.inner.value())?;
                self.outer.pop();
            }
            operator => self.inner.waiting = Some(operator),
        }
        Ok(())
    }

    pub(crate) fn finished(&self) -> Result<Value, PointsError> {
        if self.wants_number() {
            return Err(PointsError::ExpressionUnfinished);
        }
        if self.outer.is_empty() { Ok(self.inner.value()) } else { Err(PointsError::BracketOpen) }
    }

    /// The value if it ended here: open brackets are closed, and an operator with no right side is left out.
    pub(crate) fn so_far(&self) -> Option<Value> {
        let mut levels =
            [&self.inner].into_iter().chain(self.outer.iter().rev()).skip_while(|level| **level == Level::EMPTY);
        let innermost = levels.next()?.value();
        levels.try_fold(innermost, |operand, level| level.with(operand).ok().map(Level::value))
    }
}
