//! Feeds the app its intents, from any thread, and runs the requests that need no screen.

use crate::app::documents::StorageRequest;
use crate::app::{App, Intent, Request};
use crate::platform::{self, DeviceStorage};
use crate::store::DocumentStore;
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct Runner {
    app: Arc<Mutex<App>>,
    /// One queue, so that documents are saved in the order that they were changed.
    storage: UnboundedSender<StorageRequest>,
    screen: Arc<Mutex<Option<UnboundedSender<Option<Request>>>>>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) hosting: Arc<super::hosting::Hosting>,
}

/// For a caller with no runner. It handles the intent and all the saving and loading that it leads
/// to, and gives the other requests.
#[cfg(not(target_arch = "wasm32"))]
pub async fn update_and_store(
    app: &mut App,
    intent: Intent,
    now: u64,
    store: &mut DocumentStore<impl crate::store::Storage>,
) -> Vec<Request> {
    let mut due = std::collections::VecDeque::from(app.update(intent, now));
    let mut others = Vec::new();
    while let Some(request) = due.pop_front() {
        match request {
            Request::Storage(request) => {
                if let Some(report) = request.run(store).await {
                    due.extend(app.update(report, now));
                }
            }
            other => others.push(other),
        }
    }
    others
}

impl Runner {
    pub fn start(app: App, mut store: DocumentStore<DeviceStorage>) -> Self {
        let (storage, mut queue) = unbounded::<StorageRequest>();
        let runner = Self {
            app: Arc::new(Mutex::new(app)),
            storage,
            screen: Arc::default(),
            #[cfg(not(target_arch = "wasm32"))]
            hosting: Arc::default(),
        };
        let storing = runner.clone();
        platform::spawn_blocking(async move || {
            while let Some(request) = queue.next().await {
                if matches!(request, StorageRequest::SaveGame { .. }) {
                    platform::let_the_screen_go_first().await;
                }
                if let Some(report) = request.run(&mut store).await {
                    storing.dispatch(report);
                }
            }
        });
        runner.dispatch(Intent::RetrySaves);
        runner
    }

    /// The receiver gets the requests that need a screen, and None whenever the app may look
    /// different. It takes the place of any earlier one.
    pub fn attach_screen(&self) -> UnboundedReceiver<Option<Request>> {
        let (sender, receiver) = unbounded();
        *self.screen.lock().unwrap_or_else(PoisonError::into_inner) = Some(sender);
        self.tell_screen(None);
        receiver
    }

    fn tell_screen(&self, request: Option<Request>) {
        if let Some(screen) = &*self.screen.lock().unwrap_or_else(PoisonError::into_inner) {
            _ = screen.unbounded_send(request);
        }
    }

    pub fn app(&self) -> MutexGuard<'_, App> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn dispatch(&self, intent: Intent) {
        let mut app = self.app();
        let revision = app.revision();
        for request in app.update(intent, platform::now()) {
            match request {
                Request::Storage(request) => _ = self.storage.unbounded_send(request),
                Request::Wait { millis, then } => {
                    let runner = self.clone();
                    platform::spawn(async move {
                        platform::sleep(millis).await;
                        runner.dispatch(then);
                    });
                }
                Request::Download(download) => {
                    let runner = self.clone();
                    platform::spawn(async move {
                        let result = platform::download(&download.path()).await;
                        runner.dispatch(Intent::Downloaded(download, result));
                    });
                }
                #[cfg(not(target_arch = "wasm32"))]
                Request::Serve(table) => self.serve(table, app.language()),
                other => self.tell_screen(Some(other)),
            }
        }
        if app.revision() != revision {
            self.tell_screen(None);
            #[cfg(not(target_arch = "wasm32"))]
            self.hosting.changes.send_replace(());
        }
    }
}
