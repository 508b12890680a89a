# Rust and the page call these by name.
-keep class dev.dioxus.main.MainActivity { public *; }
-keep class dev.dioxus.main.MainActivity$Bridge { public *; }
