//! What differs by device: where documents are kept, the clock, background work, the voice and the clipboard.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(target_arch = "wasm32")]
mod indexed_db;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod page;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use {files::Files as DeviceStorage, native::*};
#[cfg(target_arch = "wasm32")]
pub use {indexed_db::IndexedDb as DeviceStorage, web::*};
