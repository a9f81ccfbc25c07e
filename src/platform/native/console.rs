//! Windows gives a program with a window no console, not even that of the terminal which starts it.

use std::io::{stderr, stdin, stdout};
use std::os::windows::io::{AsRawHandle, IntoRawHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;

use filedescriptor::{FileDescriptor, StdioDescriptor};
use winsafe::{AttachConsole, PidParent, co};

/// Connects the standard streams to the terminal that started the program, if one did.
pub fn attach_to_terminal() {
    // Attaching may point all three at the console, also those that the shell has redirected.
    let given = [
        (StdioDescriptor::Stdin, FileDescriptor::dup(&stdin())),
        (StdioDescriptor::Stdout, FileDescriptor::dup(&stdout())),
        (StdioDescriptor::Stderr, FileDescriptor::dup(&stderr())),
    ];
    if AttachConsole(PidParent::Parent).is_err() {
        return;
    }
    for (stream, handle) in given {
        if let Some(handle) = handle.ok().filter(|handle| !handle.as_raw_handle().is_null()) {
            // What is replaced stays open, since another stream may share it.
            FileDescriptor::redirect_stdio(&handle, stream).map(IntoRawHandle::into_raw_handle).ok();
        }
    }
}

pub fn has_stderr() -> bool {
    !stderr().as_raw_handle().is_null()
}

/// A console program that is started from one with no console would otherwise open its own.
pub fn open_no_console(command: &mut Command) {
    command.creation_flags(co::CREATE::NO_WINDOW.raw());
}
