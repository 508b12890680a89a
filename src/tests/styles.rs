//! What the style sheets animate.

use std::collections::BTreeSet;

/// A browser can animate these with no layout and no painting.
const CHEAP: [&str; 5] = ["opacity", "rotate", "scale", "transform", "translate"];

/// The properties in every `@keyframes` and `transition` of a formatted style sheet.
fn animated(css: &str) -> Vec<&str> {
    let keyframes = css.split("@keyframes").skip(1).flat_map(|rest| {
        let body = rest.split("\n}").next().unwrap();
        body.lines().filter_map(|line| Some(line.split_once(':')?.0.trim()))
    });
    let transitions = css.split("transition:").skip(1).flat_map(|rest| {
        let listed = rest.split(';').next().unwrap().split(',');
        listed
            .filter_map(|one| one.split_whitespace().next())
            .filter(|&name| name != "none")
    });
    keyframes.chain(transitions).collect()
}

#[test]
fn only_transforms_and_opacity_are_animated() {
    let sheets: Vec<String> = super::files("assets/styles")
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let found: BTreeSet<&str> = sheets.iter().flat_map(|css| animated(css)).collect();
    assert_eq!(found, CHEAP.into());
}
