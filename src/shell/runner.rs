//! Feeds the app its intents, from any thread, and runs the effects that need no screen.

use crate::app::{App, Effect, Errand, Intent};
use crate::platform::{self, DeviceStorage};
use crate::store::Keeper;
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct Runner {
    app: Arc<Mutex<App>>,
    /// One queue, so that documents are saved in the order that they were changed.
    errands: UnboundedSender<Errand>,
    screen: Arc<Mutex<Option<UnboundedSender<Option<Effect>>>>>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) hosting: Arc<super::hosting::Hosting>,
}

impl Runner {
    pub fn start(app: App, mut keeper: Keeper<DeviceStorage>) -> Self {
        let (errands, mut queue) = unbounded::<Errand>();
        let runner = Self {
            app: Arc::new(Mutex::new(app)),
            errands,
            screen: Arc::default(),
            #[cfg(not(target_arch = "wasm32"))]
            hosting: Arc::default(),
        };
        let storing = runner.clone();
        platform::spawn_blocking(async move || {
            while let Some(errand) = queue.next().await {
                storing.dispatch(errand.run(&mut keeper).await);
            }
        });
        runner.dispatch(Intent::RetrySaves);
        runner
    }

    /// The receiver gets the effects that need a screen, and None whenever the app may look different. It takes the
    /// place of any earlier one.
    pub fn attach_screen(&self) -> UnboundedReceiver<Option<Effect>> {
        let (sender, receiver) = unbounded();
        *self.screen.lock().unwrap_or_else(PoisonError::into_inner) = Some(sender);
        self.tell_screen(None);
        receiver
    }

    fn tell_screen(&self, effect: Option<Effect>) {
        if let Some(screen) = &*self.screen.lock().unwrap_or_else(PoisonError::into_inner) {
            _ = screen.unbounded_send(effect);
        }
    }

    pub fn app(&self) -> MutexGuard<'_, App> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn dispatch(&self, intent: Intent) {
        let mut app = self.app();
        let revision = app.revision;
        for effect in app.update(intent, platform::now()) {
            match effect {
                Effect::Store(errand) => _ = self.errands.unbounded_send(errand),
                Effect::Wait { millis, then } => {
                    let runner = self.clone();
                    platform::spawn(async move {
                        platform::sleep(millis).await;
                        runner.dispatch(then);
                    });
                }
                #[cfg(not(target_arch = "wasm32"))]
                Effect::Host(table) => self.serve(table, app.language()),
                other => self.tell_screen(Some(other)),
            }
        }
        if app.revision != revision {
            self.tell_screen(None);
            #[cfg(not(target_arch = "wasm32"))]
            self.hosting.changes.send_replace(());
        }
    }
}
