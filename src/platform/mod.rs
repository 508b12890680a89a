//! What differs by device: where documents are kept, the clock, background work, and what the app
//! asks of the device.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(target_arch = "wasm32")]
mod indexed_db;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod page;
mod place;
#[cfg(target_arch = "wasm32")]
mod web;

pub use place::{calendar, region};

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub use desktop::*;
#[cfg(target_os = "ios")]
pub use ios::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {files::Files as DeviceStorage, files::write_whole, native::*};
#[cfg(target_arch = "wasm32")]
pub use {indexed_db::IndexedDb as DeviceStorage, web::*};
