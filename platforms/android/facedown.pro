# Rust and the page call into the activity and wry's classes by name, which the release build would change.
-keep class dev.dioxus.main.** { *; }
