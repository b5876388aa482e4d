//! Who is connected to which table. A change only marks a room as stale, so it never waits for a
//! phone; the first phone to wake reads the room for all.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use bobing_app::{
    App, Change, Error, Result,
    phones::{Pass, Room, Scene},
};
use tokio::{sync::watch, task::spawn_blocking};

use crate::{allowance::Allowance, limits};

pub(crate) struct Rooms {
    pub(crate) app: Arc<App>,
    open: Mutex<HashMap<Room, Arc<OpenRoom>>>,
}

struct OpenRoom {
    room: Room,
    /// Counts the changes. Each phone in the room holds one receiver.
    changes: watch::Sender<u64>,
    /// While it has none, every change counts.
    game_ids: Mutex<Vec<String>>,
    /// With the count that it was read at.
    scene: tokio::sync::Mutex<Option<(u64, Arc<Scene>)>>,
    allowance: Mutex<Allowance>,
}

/// One phone's place in a room.
pub(crate) struct Place {
    rooms: Arc<Rooms>,
    room: Arc<OpenRoom>,
    changes: watch::Receiver<u64>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn count(open: &HashMap<Room, Arc<OpenRoom>>) -> usize {
    open.values().map(|room| room.changes.receiver_count()).sum()
}

impl Rooms {
    pub(crate) fn following(app: Arc<App>) -> Arc<Self> {
        let rooms = Arc::new(Self { app, open: Mutex::default() });
        let listener = Arc::downgrade(&rooms);
        rooms.app.subscribe(move |change| listener.upgrade().iter().for_each(|rooms| rooms.mark_stale(change)));
        rooms
    }

    pub(crate) fn phones(&self) -> usize {
        count(&lock(&self.open))
    }

    pub(crate) async fn enter(self: Arc<Self>, pass: Pass) -> Result<Place> {
        let room = self.with_app(move |app| app.room_of(&pass)).await?;
        let mut open = lock(&self.open);
        if count(&open) >= limits::PHONES {
            return Err(Error::TooManyPhones { max: limits::PHONES });
        }
        let room = Arc::clone(open.entry(room.clone()).or_insert_with(|| Arc::new(OpenRoom::new(room))));
        lock(&room.allowance).spend(Instant::now())?;
        if room.changes.receiver_count() >= limits::PHONES_PER_TABLE {
            return Err(Error::TooManyPhones { max: limits::PHONES_PER_TABLE });
        }
        Ok(Place { changes: room.changes.subscribe(), room, rooms: Arc::clone(&self) })
    }

    /// The database may wait for the disk, which the threads that serve phones must not.
    pub(crate) async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = Arc::clone(&self.app);
        spawn_blocking(move || work(&app)).await.unwrap_or_else(|panic| Err(Error::unexpected(panic)))
    }

    fn mark_stale(&self, change: &Change) {
        for room in lock(&self.open).values() {
            let own = lock(&room.game_ids);
            if own.is_empty() || change.game_id.as_ref().is_none_or(|id| own.contains(id)) {
                room.changes.send_modify(|count| *count += 1);
            }
        }
    }
}

impl OpenRoom {
    fn new(room: Room) -> Self {
        Self {
            room,
            changes: watch::Sender::new(0),
            game_ids: Mutex::default(),
            scene: tokio::sync::Mutex::default(),
            allowance: Mutex::new(Allowance::new(limits::MESSAGES_PER_TABLE)),
        }
    }
}

impl Place {
    pub(crate) fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    pub(crate) fn spend(&self) -> Result<()> {
        lock(&self.room.allowance).spend(Instant::now())
    }

    pub(crate) async fn changed(&mut self) {
        self.changes.changed().await.ok();
    }

    /// A phone that has just come needs it `fresh`: the code may be newer than the last change,
    /// and a clock has run on.
    pub(crate) async fn scene(&mut self, fresh: bool) -> Result<Arc<Scene>> {
        let wanted = *self.changes.borrow_and_update();
        let mut cache = self.room.scene.lock().await;
        if let Some((_, scene)) = cache.as_ref().filter(|&&(count, _)| !fresh && count >= wanted) {
            return Ok(Arc::clone(scene));
        }
        loop {
            let (count, room) = (*self.room.changes.borrow(), self.room.room.clone());
            let scene = Arc::new(self.rooms.with_app(move |app| app.scene(&room)).await?);
            // A change to a game that the room has only now turned to went unmarked, so read once more.
            let game_ids = scene.game_ids();
            let before = std::mem::replace(&mut *lock(&self.room.game_ids), game_ids.clone());
            if before.is_empty() || before == game_ids {
                return Ok(Arc::clone(&cache.insert((count, scene)).1));
            }
        }
    }
}
