//! Backups after games and edits, made on a thread of their own so that nobody waits for them.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::backups;
use crate::{Change, feed::Feed, store::Written};

/// An edit's backup waits for this long a lull, so that a run of edits or a merge makes only one.
const LULL: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub(super) struct AutomaticBackups(Option<(Sender<Written>, JoinHandle<()>)>);

impl AutomaticBackups {
    pub(super) fn start(data_dir: PathBuf, feed: Arc<Feed>) -> Self {
        let (writes, queue) = mpsc::channel();
        let worker = thread::spawn(move || {
            while wait_until_due(&queue) {
                if let Err(error) = backups::save_and_thin(&data_dir) {
                    feed.publish(&Change { backup_failure: Some(error), ..Change::default() });
                }
            }
        });
        Self(Some((writes, worker)))
    }

    pub(super) fn note(&self, written: Written) {
        if let Some((writes, _)) = &self.0 {
            writes.send(written).ok();
        }
    }
}

/// False once the history has closed with nothing left to back up.
fn wait_until_due(queue: &Receiver<Written>) -> bool {
    let Some(mut latest) = queue.iter().find(|&written| written != Written::Move) else { return false };
    let since = Instant::now();
    while latest != Written::Result && since.elapsed() < LONGEST_WAIT {
        match queue.recv_timeout(LULL) {
            Ok(written) => latest = written,
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
        }
    }
    // All of these are committed, so the backup will hold them.
    queue.try_iter().for_each(drop);
    true
}

impl Drop for AutomaticBackups {
    fn drop(&mut self) {
        if let Some((writes, worker)) = self.0.take() {
            drop(writes);
            worker.join().ok();
        }
    }
}
