//! Calls into UIKit, each on the main thread. The webview has the voice.

pub use super::page::speak;

use super::files::blame;
use crate::app::documents::Theme;
use crate::share::File;
use dispatch2::run_on_main;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_foundation::{NSArray, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UISelectionFeedbackGenerator, UIUserInterfaceStyle,
    UIWindow,
};

pub fn keep_awake(awake: bool) {
    run_on_main(|main| UIApplication::sharedApplication(main).setIdleTimerDisabled(awake));
}

pub fn buzz() {
    run_on_main(|main| UISelectionFeedbackGenerator::new(main).selectionChanged());
}

/// The status bar's icons follow the window's style, which is otherwise the device's.
pub fn show_theme(theme: Theme) {
    let style = match theme {
        Theme::Device => UIUserInterfaceStyle::Unspecified,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::Dark => UIUserInterfaceStyle::Dark,
    };
    run_on_main(|main| {
        if let Some(window) = window(main) {
            window.setOverrideUserInterfaceStyle(style);
        }
    });
}

#[expect(deprecated, reason = "tao has no scenes")]
fn window(main: MainThreadMarker) -> Option<Retained<UIWindow>> {
    UIApplication::sharedApplication(main).keyWindow()
}

pub fn hand_out(file: &File) -> Result<Option<String>, String> {
    let path = std::env::temp_dir().join(&file.name);
    std::fs::write(&path, &file.bytes).map_err(blame(&path))?;
    run_on_main(|main| show_share_sheet(&path.to_string_lossy(), main));
    Ok(None)
}

fn show_share_sheet(path: &str, main: MainThreadMarker) -> Option<()> {
    let root = window(main)?.rootViewController()?;
    let url: Retained<AnyObject> = NSURL::fileURLWithPath(&NSString::from_str(path)).into();
    // SAFETY: a file's URL is one of the kinds of item that the sheet takes.
    let sheet = unsafe {
        let sheet = UIActivityViewController::alloc(main);
        let items = NSArray::from_retained_slice(&[url]);
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    // An iPad shows the sheet as a popover, and stops the app if that has nothing to point at.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(root.view().as_deref());
    }
    root.presentViewController_animated_completion(&sheet, true, None);
    Some(())
}
