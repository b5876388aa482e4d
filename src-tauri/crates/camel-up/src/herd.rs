//! Where the camels stand, and the one function that moves them.

use crate::{
    Camel, Die, Face, RACERS, Tile,
    die::MOST_PIPS,
    track::{Track, is_on_track},
};

/// A byte per camel, its space above its number, in order from the rearmost and lowest.
/// A stack is thus a run of bytes, equal positions are equal numbers, and a move is a few shifts.
/// Unused bytes are all ones, so they sort last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Herd(u64);

/// A stack in the hand, which is the same whatever number its die shows.
pub(crate) struct Lifted {
    /// The camels' numbers, in the lowest `count` bytes.
    carried: u64,
    count: u32,
    others: Herd,
    from: i8,
    direction: i8,
}

/// What one die did.
pub(crate) struct Moved {
    pub(crate) herd: Herd,
    /// Where the stack came down, before any tile pushed it on.
    pub(crate) landed: i8,
    pub(crate) left_track: bool,
}

/// Keeps the spaces behind the start positive.
const OFFSET: i8 = 4;
const EACH: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = EACH << 7;
const WHITE: u64 = Camel::White as u64;

#[inline]
fn low_bytes(count: u32) -> u64 {
    (1 << (8 * count)) - 1
}

impl Herd {
    /// Each stack is given from the bottom up.
    pub(crate) fn new(mut camels: Vec<(i8, Camel)>) -> Self {
        camels.sort_by_key(|&(space, _)| space);
        let byte = |(space, camel): (i8, Camel)| ((space + OFFSET) as u64) << 3 | camel as u64;
        Self(camels.into_iter().rev().fold(u64::MAX, |bytes, camel| bytes << 8 | byte(camel)))
    }

    /// From the rearmost and lowest.
    pub(crate) fn camels(self) -> impl Iterator<Item = (i8, Camel)> {
        let used = self.0.to_le_bytes().into_iter().take_while(|&byte| byte != u8::MAX);
        used.map(|byte| ((byte >> 3) as i8 - OFFSET, Camel::ALL[usize::from(byte & 7)]))
    }

    pub(crate) fn has_left_track(self) -> bool {
        self.camels().any(|(space, _)| !is_on_track(space))
    }

    /// The racers' numbers, the leader's first.
    #[inline]
    pub(crate) fn ranking(self) -> [usize; RACERS] {
        let mut ranking = [0; 8];
        let mut place = 0;
        for index in (0..7).rev() {
            let camel = self.camel_at(index);
            ranking[place & 7] = camel as usize;
            place += usize::from(camel < WHITE);
        }
        std::array::from_fn(|place| ranking[place])
    }

    #[inline]
    pub(crate) fn moved(self, face: Face, track: &Track) -> Moved {
        self.lift(face.camel).moved(face.pips, track)
    }

    /// Takes up the camel that a die of this colour moves, with all that it carries.
    #[inline]
    pub(crate) fn lift(self, shown: Camel) -> Lifted {
        let (first, direction) =
            if shown.is_crazy() { (self.crazy_mover(shown), -1) } else { (self.index_of(shown), 1) };
        let (from, end) = self.stack_at(first);
        let others = Self(self.0 & low_bytes(first) | !(!self.0 >> (8 * end)) << (8 * first));
        Lifted { carried: (self.0 >> (8 * first)) & (EACH * 7), count: end - first, others, from, direction }
    }

    /// How many of a die's sides would bring a stack down on a space.
    #[inline]
    pub(crate) fn sides_onto(self, space: i8, die: Die) -> u32 {
        let reaches = |pips: i8| u32::from((1..=MOST_PIPS as i8).contains(&pips));
        if die != Die::Grey {
            return die.sides_per_face() * reaches(space - self.space_at(self.index_of(Camel::ALL[die as usize])));
        }
        let from = |index: u32| reaches(self.space_at(index) - space);
        match [Camel::White, Camel::Black].map(|camel| from(self.index_of(camel))) {
            // Then it does not matter which of them moves.
            [white, black] if white == black => white + black,
            _ => from(self.crazy_mover(Camel::White)) + from(self.crazy_mover(Camel::Black)),
        }
    }

    /// The grey die's colour gives way to the only crazy camel with racers on its back, or else
    /// to the upper of two that sit directly on each other.
    #[inline]
    fn crazy_mover(self, shown: Camel) -> u32 {
        let [white, black] = [Camel::White, Camel::Black].map(|camel| self.index_of(camel));
        let [white_end, black_end] = [white, black].map(|index| self.stack_at(index).1);
        let share_a_space = white_end == black_end;
        let carries_racers = |own: u32, end: u32, other: u32| end - own > 1 + u32::from(share_a_space && other > own);
        match (carries_racers(white, white_end, black), carries_racers(black, black_end, white)) {
            (true, false) => white,
            (false, true) => black,
            _ if share_a_space && white.abs_diff(black) == 1 => white.max(black),
            _ if shown == Camel::White => white,
            _ => black,
        }
    }

    #[inline]
    fn camel_at(self, index: u32) -> u64 {
        self.0 >> (8 * index) & 7
    }

    #[inline]
    fn index_of(self, camel: Camel) -> u32 {
        // Only the byte that matches is zero, and so borrows its top bit.
        let differences = (self.0 & (EACH * 7)) ^ (EACH * camel as u64);
        (!((differences | TOPS) - EACH) & TOPS).trailing_zeros() / 8
    }

    #[inline]
    fn space_at(self, index: u32) -> i8 {
        (self.0 >> (8 * index + 3) & 31) as i8 - OFFSET
    }

    /// A camel's space, and the index just above the top of its stack.
    #[inline]
    fn stack_at(self, index: u32) -> (i8, u32) {
        let space = self.space_at(index);
        (space, self.count_before(space + 1))
    }

    /// How many camels stand on lower spaces.
    #[inline]
    fn count_before(self, space: i8) -> u32 {
        let spaces = self.0 >> 3 & (EACH * 31);
        (((spaces | TOPS) - EACH * (space + OFFSET) as u64) & TOPS).trailing_zeros() / 8
    }
}

impl Lifted {
    #[inline]
    pub(crate) fn moved(&self, pips: u8, track: &Track) -> Moved {
        let Self { carried, count, others, from, direction } = *self;
        let landed = from + direction * pips as i8;
        let (to, is_underneath) = match track.tile(landed) {
            None => (landed, false),
            Some(Tile::Plus) => (landed + direction, false),
            Some(Tile::Minus) => (landed - direction, true),
        };
        let carried = (carried | ((EACH * (to + OFFSET) as u64) << 3)) & low_bytes(count);
        let below = others.count_before(to + i8::from(!is_underneath));
        let herd = others.0 & low_bytes(below) | carried << (8 * below) | (others.0 & !low_bytes(below)) << (8 * count);
        Moved { herd: Herd(herd), landed, left_track: !is_on_track(to) }
    }
}
