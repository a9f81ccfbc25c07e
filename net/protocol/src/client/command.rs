use wildstack_game::{Action, Level, Rules};
use wildstack_net_types::LinkId;

use super::outside_bot::BotCommand;
use super::people::PeopleCommand;
use crate::ids::PlayerId;
use crate::look::Look;
use crate::wire::{Emote, Words};

/// What the program asks of its table.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A turn action answers the `decision` of the view that the player acted on.
    Act {
        action: Action,
        decision: u32,
    },
    /// Takes the seat back from a bot that stands in.
    Wake,
    /// Lets a bot play the seat until [`Command::Wake`] or an action.
    BackSoon,
    WaitLonger,
    /// Agrees to go on without a host that is lost.
    GoOn,
    /// A guest gives up its seat; a host closes the table.
    Leave,
    /// Stops without a word, so that the seat or the table can be taken up again.
    Quit,
    Host(HostCommand),
    Emote(Emote),
    Chat(Words),
    SetLook(Look),
    Rename(String),
    AskForPause,
    /// The player has read the results that are up. At any other time it does nothing.
    Ready,
    Mic(bool),
    /// Silences a player's voice, chat and emotes, or lets them be heard again.
    Mute(PlayerId, bool),
    /// Asks for the connection details and the round-trip times.
    Inspect,
}

/// What only the host may do. One for a player who has gone meanwhile does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    AddBot(Level),
    /// On behalf of the program that plays this bot.
    ForBot(PlayerId, BotCommand),
    /// Removes a player and revokes their token.
    Remove(PlayerId),
    /// Gives an away player's seat to a bot until they are back.
    Cover(PlayerId),
    /// Begins a game, or the next round of a match.
    Start,
    /// Gives up a solo game for a new one.
    Restart,
    /// Clears a finished game from the table.
    ToLobby,
    /// Takes effect with the next game.
    SetRules(Rules),
    /// The same for one option and its value.
    SetRule(String, String),
    People(PeopleCommand),
    SetLocked(bool),
    SetChat(bool),
    SetTurnTimer(Option<u16>),
    /// The delay in seconds, or `None` to turn spectating off.
    SetSpectating(Option<u16>),
    /// Replaces a code that has got out with a new one. Nobody is dropped.
    ReplaceInvite,
    /// Makes the table a group's, which replaces its invite, or gives its group another name.
    NameGroup(String),
    /// Counts a player as the regular of their name, whom the group knew on another device.
    MergeWithNamesake(PlayerId),
    SetAsksApproval(bool),
    /// Lets in whoever asks on this link, or turns them away.
    AnswerJoinRequest(LinkId, bool),
    SetRelaxed(bool),
    SetPaused(bool),
    /// Has a solo game stand still behind its menu. Unlike a pause, this is neither shown nor saved.
    SetHeld(bool),
    /// How fast the bots play, in percent of the table's pace, for as long as this program hosts.
    SetSpeed(u16),
    SetAutoUno(PlayerId, bool),
    /// Swaps a player with the one before, in the lobby.
    MoveUp(PlayerId),
    /// Passes the table to a guest. A bot takes the host's own seat, or else that seat leaves.
    HandOver {
        to: PlayerId,
        bot_stays: bool,
    },
    Close,
}
