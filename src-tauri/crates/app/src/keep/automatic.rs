//! A backup after each game, made on a thread of its own so that the last throw does not wait.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
};

use super::backups;
use crate::{Change, feed::Feed};

pub(super) struct AutomaticBackups(Option<(SyncSender<()>, JoinHandle<()>)>);

impl AutomaticBackups {
    pub(super) fn start(data_dir: PathBuf, feed: Arc<Feed>) -> Self {
        // One waiting request is enough: it will cover every game that ends before its turn.
        let (requests, queue) = mpsc::sync_channel(1);
        let worker = thread::spawn(move || {
            for () in queue {
                if let Err(error) = backups::save_and_thin(&data_dir) {
                    feed.publish(&Change { backup_failure: Some(error), ..Change::default() });
                }
            }
        });
        Self(Some((requests, worker)))
    }

    pub(super) fn request(&self) {
        if let Some((requests, _)) = &self.0 {
            requests.try_send(()).ok();
        }
    }
}

impl Drop for AutomaticBackups {
    fn drop(&mut self) {
        if let Some((requests, worker)) = self.0.take() {
            drop(requests);
            worker.join().ok();
        }
    }
}
