//! What a player asks for. Screens return these, and the program carries them out in order.

use wildstack_game::{Action, Rules, Seat, Viewer};
use wildstack_net_types::{Address, LongId, NearbyTable};
use wildstack_protocol::{Command, HostCommand, PeopleCommand};
use wildstack_scene::{CameraMode, CardId};

use crate::clip::Stretch;
use crate::message::{Copied, Message};
use crate::playback::Playback;
use crate::state::{PrefChange, Remedy, SavedRules, UnfinishedGame};
use crate::tutorial::Course;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A seat at a table is kept.
    ShowMenu,
    ShowLibrary,
    ShowRecord,
    Learn(Course),
    /// Copies a line about the last daily deal.
    ShareDaily,
    /// Of the replay or the game on show, as it is shown.
    MakeClip(Stretch),
    JoinAs {
        address: Address,
        name: String,
    },
    SetPref(PrefChange),
    /// For the next game, at this table and at those opened later.
    SetRules(Rules),
    /// Hands a link to them to the share sheet, or else copies it.
    ShareRules(SavedRules),
    TestRelay,
    /// Asked for as the settings open.
    ListAudioDevices,
    Copy {
        text: String,
        what: Copied,
    },
    CopyDiagnostics,
    /// Hands a link to the system's share sheet.
    Share(String),
    /// For whatever is only watched.
    SetCamera(CameraMode),
    Notify(Message),
    /// For a screen reader alone.
    Narrate(Message),
    Playback(Playback),
    Menu(MenuIntent),
    Library(LibraryIntent),
    Table(TableIntent),
    Replay(ReplayIntent),
    Remedy(Remedy),
    Tutorial(TutorialIntent),
}

/// Its moves come as those of any table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TutorialIntent {
    GoOn,
    /// Begins a game against bots, with the deck that was taught.
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MenuIntent {
    PlaySolo,
    PlayDaily,
    Host {
        shared_screen: bool,
    },
    TypeCode(String),
    JoinTypedCode,
    JoinNearby(NearbyTable),
    Continue(UnfinishedGame),
    Discard(UnfinishedGame),
    Group(GroupIntent),
    /// Looks for unfinished games and groups again.
    Refresh,
}

/// Groups go by the ids of their tables.
#[derive(Clone, Debug, PartialEq)]
pub enum GroupIntent {
    Found(String),
    /// Hosts its next evening.
    Open(LongId),
    /// Goes on with an evening that was interrupted.
    Resume(LongId),
    Join(LongId),
    Rename(LongId, String),
    Forget(LongId),
}

/// Replays go by their files' names.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryIntent {
    /// Asks for the summaries of these, in place of any that it has yet to begin on.
    Read(Vec<String>),
    Watch(String),
    Save(String),
    SaveAll,
    Delete(String),
    PickFile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableIntent {
    Send(Command),
    /// `card` flies ahead of the host's answer.
    Act {
        action: Action,
        decision: u32,
        card: Option<CardId>,
    },
    AskForHint,
    /// Gives up the seat, or closes the table.
    Leave,
    /// Gives up a solo game for a new one, with the same bots and rules.
    Restart,
    /// Gives up on a code that nobody has.
    ChangeCode,
    /// Stops keeping up with the game.
    LookBack,
    GoLive,
    WatchReplay,
    /// Of the last round, or else the one that this game is a retry from.
    Review,
    /// Begins a retry once more.
    TryAgain,
    SaveReplay,
    OpenPublicView {
        watch_link: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayIntent {
    SeeAs(Viewer),
    ShareMoment,
    PlayFromHere(Seat),
    /// Opens that seat's review, or hides the review.
    Review(Option<Seat>),
    /// Goes back to where the review was opened from.
    LeaveReview,
    /// Plays on as the reviewed seat, from this position.
    TryAgain(usize),
    Save,
    Close,
}

macro_rules! wrap {
    ($($inner:ty => $variant:expr),+ $(,)?) => {
        $(impl From<$inner> for Intent {
            fn from(inner: $inner) -> Self {
                $variant(inner)
            }
        })+
    };
}

wrap! {
    PrefChange => Intent::SetPref,
    Message => Intent::Notify,
    Playback => Intent::Playback,
    MenuIntent => Intent::Menu,
    LibraryIntent => Intent::Library,
    TableIntent => Intent::Table,
    ReplayIntent => Intent::Replay,
    Remedy => Intent::Remedy,
    TutorialIntent => Intent::Tutorial,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        TableIntent::Send(command).into()
    }
}

impl From<PeopleCommand> for Intent {
    fn from(command: PeopleCommand) -> Self {
        HostCommand::People(command).into()
    }
}

impl From<GroupIntent> for Intent {
    fn from(intent: GroupIntent) -> Self {
        MenuIntent::Group(intent).into()
    }
}

impl From<HostCommand> for Intent {
    fn from(command: HostCommand) -> Self {
        Command::Host(command).into()
    }
}
