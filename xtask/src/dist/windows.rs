//! The program twice: `wildstack.exe` for a double click, and `wildstack.com` for a terminal.
//!
//! A prompt waits only for a program that is marked as a console's, and a double click on such a
//! program opens a console. Given the bare name, cmd and PowerShell both pick the `.com`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Where a program's file says that its PE header lies, and where that has the subsystem.
const HEADER_POINTER: usize = 0x3c;
const SUBSYSTEM_IN_HEADER: usize = 0x5c;
const WINDOW_SUBSYSTEM: u8 = 2;
const CONSOLE_SUBSYSTEM: u8 = 3;

pub fn lay_out(program: &Path, folder: &Path) -> Result<()> {
    fs::copy(program, folder.join("wildstack.exe"))?;
    let mut bytes = fs::read(program)?;
    mark_for_console(&mut bytes)?;
    Ok(fs::write(folder.join("wildstack.com"), bytes)?)
}

fn mark_for_console(program: &mut [u8]) -> Result<()> {
    let start = program.get(HEADER_POINTER..).and_then(<[u8]>::first_chunk).map(|it| u32::from_le_bytes(*it));
    let subsystem = start
        .and_then(|start| program.get_mut(start as usize..))
        .filter(|header| header.starts_with(b"PE\0\0"))
        .and_then(|header| header.get_mut(SUBSYSTEM_IN_HEADER))
        .context("the program isn't one for Windows")?;
    ensure!(*subsystem == WINDOW_SUBSYSTEM, "a double click on the program would open a console");
    *subsystem = CONSOLE_SUBSYSTEM;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn program(subsystem: u8) -> Vec<u8> {
        let mut bytes = vec![0; 0x200];
        (bytes[0x3c], bytes[0xdc]) = (0x80, subsystem);
        bytes[0x80..0x82].copy_from_slice(b"PE");
        bytes
    }

    #[test]
    fn only_a_program_with_a_window_gets_a_twin_which_differs_in_one_byte() {
        let mut twin = program(2);
        mark_for_console(&mut twin).unwrap();
        assert_eq!(twin, program(3));
        assert!(mark_for_console(&mut twin).unwrap_err().to_string().contains("would open a console"));
        assert!(mark_for_console(&mut program(2)[..0x90]).is_err());
        assert!(mark_for_console(&mut [2; 0x200]).is_err());
    }
}
