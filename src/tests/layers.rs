//! Imports point only down the table in `docs/architecture.md`.

use std::fs::read_to_string;
use std::path::Path;

/// The modules that the source names by a path from the crate's root.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let paths = source.split("crate::").skip(1);
    paths.map(|path| {
        path.split(|letter: char| !letter.is_alphanumeric() && letter != '{')
            .next()
            .unwrap()
    })
}

fn is_test(path: &Path) -> bool {
    path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests")
}

#[test]
fn imports_point_only_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = manual
        .split("| In `src/` |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let layers: Vec<&str> = rows.map(|row| row.split('|').nth(1).unwrap()).collect();
    let level = |module: &str| {
        layers
            .iter()
            .position(|row| row.contains(&format!("`{module}/`")))
            .unwrap_or_else(|| panic!("no row for {module}"))
    };
    for path in super::files("src").iter().filter(|path| !is_test(path)) {
        let own = path
            .strip_prefix(root.join("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap();
        if own == "tests" || own.ends_with(".rs") {
            continue;
        }
        let source = read_to_string(path).unwrap();
        for module in imports(&source) {
            assert!(module == own || level(module) > level(own), "{path:?} imports {module}");
        }
        let barred = [
            ("dioxus", "app"),
            ("tokio", "app"),
            ("SystemTime", "app"),
            ("rand::random", "app"),
            ("rand::rng()", "app"),
        ];
        for (word, from) in barred {
            assert!(level(own) < level(from) || !source.contains(word), "{path:?} uses {word}");
        }
    }
}
