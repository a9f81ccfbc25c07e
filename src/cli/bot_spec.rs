use std::fmt;
use std::str::FromStr;

use wildstack_game::{Level, UnknownName};

/// A bot, as the command line names it.
#[derive(Clone, Debug, PartialEq)]
pub enum BotSpec {
    BuiltIn(Level),
    /// A command for the system's shell.
    Exec(String),
}

impl FromStr for BotSpec {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.strip_prefix("exec:") {
            Some(command) if !command.trim().is_empty() => Ok(Self::Exec(command.to_owned())),
            _ => name.parse().map(Self::BuiltIn),
        }
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => f.pad(&level.to_string()),
            Self::Exec(command) => f.pad(&format!("exec:{command}")),
        }
    }
}
