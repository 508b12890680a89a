//! The live table's server. It decides nothing: it shows each guest their page, and passes on what
//! they tap.

mod address;
mod conversation;
mod door;
pub mod networks;
mod server;
mod session;
#[cfg(all(test, target_os = "linux"))]
mod tests;

pub use address::Address;
#[cfg(any(test, fuzzing))]
pub use conversation::Conversation;
pub use server::Server;

use crate::app::host::{GuestView, Listening, Visit};
use tokio::sync::watch;

/// The app, as far as the server needs it.
pub trait Authority: Send + Sync + 'static {
    /// Called for each new listener, and for each try that fails.
    fn listening(&self, outcome: Result<Listening, String>);
    fn visit(&self, visitor: u64, visit: Visit);
    /// None once the table is closed.
    fn view(&self, visitor: u64) -> Option<GuestView>;
    /// Fires whenever a view may have changed.
    fn changes(&self) -> watch::Receiver<()>;
}
