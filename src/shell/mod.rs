//! Opens the window, feeds taps to the app, and runs the effects that it asks for.

mod saver;

use crate::app::{App, Effect, Intent};
use crate::platform::{self, DeviceStorage, page};
use crate::store::Keeper;
use crate::ui::{self, Dispatch};
use dioxus::prelude::*;
use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_util::StreamExt;
use saver::Saver;

#[cfg(all(feature = "desktop", not(target_arch = "wasm32")))]
pub fn launch() {
    use dioxus::desktop::{Config, LogicalSize, WindowBuilder, tao::event::Event};
    let window = WindowBuilder::new()
        .with_title(crate::words::say!("app-name"))
        .with_inner_size(LogicalSize::new(420, 800))
        .with_min_inner_size(LogicalSize::new(340, 600));
    let config = Config::new().with_window(window).with_menu(None).with_custom_event_handler(|event, _| {
        if matches!(event, Event::LoopDestroyed) {
            saver::wait_for_saves();
        }
    });
    dioxus::LaunchBuilder::desktop().with_cfg(config).launch(Root);
}

#[cfg(not(all(feature = "desktop", not(target_arch = "wasm32"))))]
pub fn launch() {
    dioxus::launch(Root);
}

#[component]
fn Root() -> Element {
    let mut app = use_signal(|| None::<App>);
    let mut saver = use_hook(|| CopyValue::new(None::<Saver>));
    let mut later = use_hook(|| CopyValue::new(None::<UnboundedSender<Intent>>));
    let dispatch = use_callback(move |intent: Intent| {
        let effects = app.write().as_mut().map(|app| app.update(intent, platform::now())).unwrap_or_default();
        for effect in effects {
            match effect {
                Effect::Save { key, text } => saver.read().iter().for_each(|saver| saver.save(&key, &text)),
                Effect::Speak(text) => page::speak(&text),
                Effect::Wait { millis, then } => {
                    let inbox = later.cloned();
                    platform::spawn(async move {
                        platform::sleep(millis).await;
                        inbox.map(|inbox| inbox.unbounded_send(then));
                    });
                }
            }
        }
    });
    use_context_provider(|| Dispatch(dispatch));
    use_future(move || async move {
        page::install();
        let (mut keeper, mut loaded) =
            (Keeper::new(DeviceStorage::of_this_device()), App::new(platform::now(), rand::random()));
        let troubles = keeper.load(|key, bytes| loaded.take_document(key, bytes)).await;
        loaded.report(&troubles);
        let (results, mut inbox) = unbounded();
        later.set(Some(results.clone()));
        saver.set(Some(Saver::start(keeper, results)));
        app.set(Some(loaded));
        while let Some(intent) = inbox.next().await {
            dispatch(intent);
        }
    });
    rsx! {
        ui::Styles {}
        if let Some(app) = &*app.read() {
            {ui::app(app)}
        }
    }
}
