//! Where a command prints on Windows.

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// The installed program has no console, so that none opens beside its window. A command prints to
/// the one that it was started from.
pub fn attach() {
    // SAFETY: the only handles passed are the ones that the system has just given. Attaching fails
    // harmlessly where there is a console already, or none to attach to.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        let before = streams.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can take over a stream that was redirected to a file or a pipe.
        for (stream, handle) in before {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}
