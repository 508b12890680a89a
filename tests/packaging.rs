//! What the phones' and desktops' packages must declare. dx passes unknown keys in silence, and no
//! device runs here.

use roxmltree::{Document, Node};
use std::path::Path;

const ANDROID: &str = "http://schemas.android.com/apk/res/android";

fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn dioxus_toml() -> toml::Table {
    read("Dioxus.toml").parse().unwrap()
}

fn plist(path: &toml::Value) -> plist::Dictionary {
    let text = read(path.as_str().unwrap());
    plist::Value::from_reader_xml(text.as_bytes())
        .unwrap()
        .into_dictionary()
        .unwrap()
}

fn languages() -> Vec<String> {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("assets/words")
        .read_dir()
        .unwrap();
    sorted(folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()))
}

fn sorted(texts: impl Iterator<Item = impl Into<String>>) -> Vec<String> {
    let mut texts: Vec<String> = texts.map(Into::into).collect();
    texts.sort();
    texts
}

/// One attribute of every element with this tag in the Android manifest.
fn manifest(tag: &str, attribute: &str) -> Vec<String> {
    let text = read(dioxus_toml()["application"]["android_manifest"].as_str().unwrap());
    let document = Document::parse(&text).unwrap();
    let value = |element: Node| element.attribute((ANDROID, attribute)).map(str::to_owned);
    document
        .descendants()
        .filter(|element| element.has_tag_name(tag))
        .filter_map(value)
        .collect()
}

fn activity() -> String {
    read(dioxus_toml()["application"]["android_main_activity"].as_str().unwrap())
}

#[test]
fn no_change_of_configuration_creates_the_activity_again() {
    let every_change = "assetsPaths colorMode density fontScale fontWeightAdjustment \
        grammaticalGender keyboard keyboardHidden layoutDirection locale mcc mnc navigation \
        orientation screenLayout screenSize smallestScreenSize touchscreen uiMode";
    assert_eq!(
        sorted(manifest("activity", "configChanges")[0].split('|')),
        sorted(every_change.split(' '))
    );
    assert_eq!(manifest("activity", "launchMode"), ["singleTask"]);
}

#[test]
fn android_targets_what_google_play_asks_for_and_still_hears_back() {
    let android = &dioxus_toml()["android"];
    assert_eq!(
        (android["target_sdk"].as_integer(), android["compile_sdk"].as_integer()),
        (Some(36), Some(36))
    );
    assert_eq!(manifest("application", "enableOnBackInvokedCallback"), ["true"]);
    assert!(
        activity().contains("onBackPressedDispatcher.addCallback")
            && !activity().contains("fun onBackPressed(")
    );
}

#[test]
fn the_manifest_has_what_dx_would_have_written() {
    assert_eq!(
        manifest("uses-permission", "name"),
        ["android.permission.INTERNET", "android.permission.CAMERA"]
    );
    assert_eq!(manifest("data", "scheme"), ["facedown"]);
    assert_eq!(manifest("application", "networkSecurityConfig"), ["@xml/network_security_config"]);
}

#[test]
fn the_activity_has_every_function_that_rust_calls_by_name() {
    let source = read("src/platform/android.rs");
    let calls = source
        .split("call_method(activity, \"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    let ours: Vec<_> = calls.filter(|&name| name != "getFilesDir").collect();
    assert!(!ours.is_empty());
    for name in ours {
        assert!(activity().contains(&format!("\n    fun {name}(")), "{name}");
    }
}

#[test]
fn the_bars_on_android_have_the_pages_colors() {
    let styles = read("assets/styles/base.css");
    let colors: Vec<_> = styles
        .split("--page: ")
        .skip(1)
        .map(|rest| rest.split(';').next().unwrap())
        .collect();
    assert!(activity().contains(&format!("LIGHT_PAGE = Color.parseColor(\"{}\")", colors[0])));
    assert!(activity().contains(&format!("DARK_PAGE = Color.parseColor(\"{}\")", colors[1])));
}

#[test]
fn android_is_linked_for_16_kb_pages() {
    let cargo: toml::Table = read(".cargo/config.toml").parse().unwrap();
    let flags = cargo["target"]["aarch64-linux-android"]["rustflags"]
        .as_array()
        .unwrap();
    assert!(flags.contains(&"-Clink-arg=-Wl,-z,max-page-size=16384".into()));
}

#[test]
fn ios_gives_a_reason_for_all_that_it_may_ask() {
    let settings = dioxus_toml();
    let plist = &settings["ios"]["plist"];
    let camera = &settings["permissions"]["camera"]["description"];
    for reason in [
        camera,
        &plist["NSPhotoLibraryAddUsageDescription"],
        &plist["NSLocalNetworkUsageDescription"],
    ] {
        assert!(reason.as_str().unwrap().starts_with("To "));
    }
    assert_eq!(settings["deep_links"]["schemes"][0].as_str(), Some("facedown"));
    let spoken = plist["CFBundleLocalizations"].as_array().unwrap().iter();
    assert_eq!(sorted(spoken.map(|tag| tag.as_str().unwrap())), languages());
}

#[test]
fn the_macos_bundle_agrees_with_the_crate_and_has_the_camera_and_the_scheme() {
    let settings = dioxus_toml();
    let info = plist(&settings["bundle"]["macos"]["info_plist_path"]);
    let text = |key: &str| info[key].as_string();
    assert_eq!(text("CFBundleVersion"), Some(env!("CARGO_PKG_VERSION")));
    assert_eq!(text("CFBundleShortVersionString"), Some(env!("CARGO_PKG_VERSION")));
    assert_eq!(text("CFBundleExecutable"), Some(env!("CARGO_PKG_NAME")));
    assert_eq!(text("CFBundleIdentifier"), settings["bundle"]["identifier"].as_str());
    assert_eq!(
        text("NSCameraUsageDescription"),
        settings["permissions"]["camera"]["description"].as_str()
    );
    let link_type = info["CFBundleURLTypes"].as_array().unwrap()[0].as_dictionary().unwrap();
    assert_eq!(link_type["CFBundleURLSchemes"].as_array().unwrap(), &["facedown".into()]);
    let spoken = info["CFBundleLocalizations"].as_array().unwrap().iter();
    assert_eq!(sorted(spoken.map(|tag| tag.as_string().unwrap())), languages());
    let entitlements = plist(&settings["bundle"]["macos"]["entitlements"]);
    assert_eq!(entitlements["com.apple.security.device.camera"].as_boolean(), Some(true));
}

#[test]
fn windows_has_our_icon() {
    let bundle = &dioxus_toml()["bundle"];
    let icon = &bundle["windows"]["nsis"]["installer_icon"];
    // dx gives the program the first of these whose name ends in .ico, or else its own.
    assert!(bundle["icon"].as_array().unwrap().contains(icon));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(icon.as_str().unwrap());
    assert!(
        path.extension().unwrap() == "ico"
            && std::fs::read(path).unwrap().starts_with(&[0, 0, 1, 0])
    );
}
