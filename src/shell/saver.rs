//! Saves documents in the background, in the order that they were changed.

use crate::app::Intent;
use crate::platform::{self, DeviceStorage};
use crate::store::Keeper;
use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_util::StreamExt;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static PENDING: AtomicUsize = AtomicUsize::new(0);

pub struct Saver(UnboundedSender<(String, String)>);

impl Saver {
    pub fn start(mut keeper: Keeper<DeviceStorage>, results: UnboundedSender<Intent>) -> Self {
        let (sender, mut queue) = unbounded::<(String, String)>();
        platform::spawn(async move {
            while let Some((key, text)) = queue.next().await {
                let result = keeper.save(&key, &text).await;
                PENDING.fetch_sub(1, SeqCst);
                _ = results.unbounded_send(Intent::Saved { key, result });
            }
        });
        Self(sender)
    }

    pub fn save(&self, key: &str, text: &str) {
        PENDING.fetch_add(1, SeqCst);
        _ = self.0.unbounded_send((key.to_owned(), text.to_owned()));
    }
}

/// Holds a closing window until its last tap is on the disk, or for five seconds.
#[cfg(all(feature = "desktop", not(target_arch = "wasm32")))]
pub fn wait_for_saves() {
    for _ in (0..500).take_while(|_| PENDING.load(SeqCst) > 0) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
