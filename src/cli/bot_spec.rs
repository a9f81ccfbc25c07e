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

/// Bots between commas.
#[derive(Clone, Debug, PartialEq)]
pub struct BotList(pub Vec<BotSpec>);

impl BotList {
    /// A comma belongs to a command if no bot follows it, or if it is written `\,`.
    pub fn parse(text: &str) -> Result<Self, UnknownName> {
        let mut bots = Vec::new();
        for piece in text.split(',') {
            match (bots.last_mut(), piece.parse::<BotSpec>()) {
                (Some(BotSpec::Exec(command)), next) if next.is_err() || command.ends_with('\\') => {
                    *command = format!("{},{piece}", command.strip_suffix('\\').unwrap_or(command));
                }
                (_, next) => bots.push(next?),
            }
        }
        Ok(Self(bots))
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

#[cfg(test)]
mod tests {
    use super::BotList;

    #[test]
    fn a_comma_stays_in_a_command_unless_a_bot_follows() {
        let names = |text| Vec::from_iter(BotList::parse(text).unwrap().0.iter().map(ToString::to_string));
        assert_eq!(names("easy,exec:bot 1,,2,exec:b,hard"), ["easy", "exec:bot 1,,2", "exec:b", "hard"]);
        assert_eq!(names(r"exec:bot --like easy\,hard,hard"), ["exec:bot --like easy,hard", "hard"]);
        assert!(BotList::parse("exec:bot,easy,genius").is_err());
    }
}
