//! Keeps the computer and its display awake. Windows ties the request to a thread, so one thread makes and drops it.

use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// A game that was left on the screen, or phones that nobody switched off, must not cost a night's battery.
const PARTY_IS_OVER: Duration = Duration::from_secs(3 * 60 * 60);
const LOOK_AGAIN: Duration = Duration::from_secs(60);

#[derive(PartialEq, Eq, Hash)]
pub enum Reason {
    /// The window of this label shows a game in play.
    GameIn(String),
    PhonesInvited,
}

enum News {
    Reason { reason: Reason, holds: bool },
    Activity,
}

pub struct KeepAwake(Sender<News>);

impl KeepAwake {
    pub fn start() -> Self {
        let (news, queue) = mpsc::channel();
        thread::spawn(move || follow(&queue));
        Self(news)
    }

    pub fn set(&self, reason: Reason, holds: bool) {
        self.0.send(News::Reason { reason, holds }).ok();
    }

    pub fn note_activity(&self) {
        self.0.send(News::Activity).ok();
    }
}

struct Party {
    reasons: HashSet<Reason>,
    last_activity: Instant,
}

impl Party {
    fn new(now: Instant) -> Self {
        Self { reasons: HashSet::new(), last_activity: now }
    }

    fn hear(&mut self, news: News, now: Instant) {
        let is_activity = match news {
            News::Reason { reason, holds: true } => self.reasons.insert(reason),
            News::Reason { reason, holds: false } => self.reasons.remove(&reason),
            News::Activity => true,
        };
        if is_activity {
            self.last_activity = now;
        }
    }

    fn is_on(&self, now: Instant) -> bool {
        !self.reasons.is_empty() && now.duration_since(self.last_activity) < PARTY_IS_OVER
    }
}

fn follow(queue: &Receiver<News>) {
    let mut party = Party::new(Instant::now());
    let (mut was_on, mut _held) = (false, None);
    loop {
        match queue.recv_timeout(LOOK_AGAIN) {
            Ok(news) => party.hear(news, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let is_on = party.is_on(Instant::now());
        if is_on != was_on {
            _held = is_on.then(request).flatten();
            was_on = is_on;
        }
    }
}

/// The display is wanted even for phones alone: a laptop with modern standby starts to sleep when it goes dark.
fn request() -> Option<keepawake::KeepAwake> {
    let ask = |display: bool, system: bool| {
        keepawake::Builder::default()
            .display(display)
            .idle(system)
            .reason("A game is in play")
            .app_name("Bobing")
            .app_reverse_domain("org.bobing.desktop")
            .create()
    };
    // On Linux these are two services, and a desktop may have only one.
    let held = ask(true, true).or_else(|_| ask(true, false)).or_else(|_| ask(false, true));
    held.inspect_err(|error| log::warn!("cannot keep the computer awake: {error}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(60 * 60);

    fn game_in(window: &str, holds: bool) -> News {
        News::Reason { reason: Reason::GameIn(window.into()), holds }
    }

    fn phones(holds: bool) -> News {
        News::Reason { reason: Reason::PhonesInvited, holds }
    }

    #[test]
    fn it_stays_awake_until_the_last_reason_has_gone() {
        let now = Instant::now();
        let mut party = Party::new(now);
        let evening = [
            (News::Activity, false),
            (game_in("main", true), true),
            (game_in("projector", true), true),
            (game_in("main", false), true),
            (phones(true), true),
            (game_in("projector", false), true),
            (phones(false), false),
        ];
        for (step, (news, is_on)) in evening.into_iter().enumerate() {
            party.hear(news, now);
            assert_eq!(party.is_on(now), is_on, "step {step}");
        }
    }

    #[test]
    fn it_lets_go_of_a_forgotten_party_until_someone_plays_again() {
        let start = Instant::now();
        let mut party = Party::new(start);
        party.hear(phones(true), start);
        party.hear(phones(true), start + 2 * HOUR);
        assert!(party.is_on(start + 2 * HOUR));
        assert!(!party.is_on(start + 3 * HOUR));
        party.hear(News::Activity, start + 4 * HOUR);
        assert!(party.is_on(start + 6 * HOUR));
    }
}
