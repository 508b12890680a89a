//! Where a command prints on Windows.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// The installed program has no console, so that none opens beside its window. A command prints to the one that it was
/// started from. Output that is redirected stays so.
pub fn attach() {
    // SAFETY: it takes no pointer. It fails harmlessly where there is a console already, or none to attach to.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
