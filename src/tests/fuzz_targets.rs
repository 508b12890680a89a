//! Each fuzz target runs to its end on the inputs that `fuzz/run` starts it with. A panic fails the
//! test.

use crate::fuzzing;

#[test]
fn no_fuzz_target_panics_on_the_samples() {
    for path in super::files("tests/formats") {
        let bytes = std::fs::read(path).unwrap();
        fuzzing::file(&bytes);
        fuzzing::link(&[b"{}\n", &bytes[..]].concat());
        fuzzing::picture(&bytes[..30]);
    }
    let mut messages = String::from("{}\n{}\n{\"join\":\"Ana\"}\n{\"join\":\"Ben\"}\n");
    for count in 1..40 {
        let tap = serde_json::json!({ "page": count / 2 + 2, "button": count % 9, "count": count });
        messages += &format!("{{\"tap\":{tap}}}\n");
    }
    fuzzing::guests(messages.as_bytes());
}
