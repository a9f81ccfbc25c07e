//! Every limit and waiting time of a table. docs/protocol.md lists them for users.

use std::ops::RangeInclusive;
use std::time::Duration;

use wildstack_game::{Event, Phase, Presence, Step, TICK};
use wildstack_net_types::Rate;

/// As a reader counts them: an accented letter or an emoji sequence is one.
pub const MAX_NAME_CHARS: usize = 20;
/// One such character can be piled from any number of marks.
pub const MAX_NAME_BYTES: usize = 200;
/// The longest that a guest has reason to send is the offer of a voice call.
pub const MAX_GUEST_MESSAGE_BYTES: usize = 4096;
/// In units of [`VOICE_UNIT_BYTES`]. It is enough to call nine others at once, and signals past it
/// are dropped, so that nobody can fill another's link through the host.
pub const VOICE_SIGNAL_RATE: Rate = Rate { burst: 400, per_second: 10 };
pub const VOICE_UNIT_BYTES: usize = 256;
/// Actions that are accepted and pongs that were asked for don't count.
pub const GUEST_MESSAGE_RATE: Rate = Rate { burst: 60, per_second: 20 };
/// Counted as those of a name are.
pub const MAX_CHAT_CHARS: usize = 300;
/// With this many, a line still fits in a guest's message.
pub const MAX_CHAT_BYTES: usize = 4000;
/// How many lines a player can say in any [`CHAT_WINDOW`].
pub const CHAT_BURST: usize = 5;
pub const CHAT_WINDOW: Duration = Duration::from_secs(10);
/// How many lines a host keeps for those who come back, and how many a program that stays does.
pub const CHAT_LINES_KEPT: usize = 50;
pub const CHAT_LINES_SHOWN: usize = 100;
pub const MAX_JOIN_REQUESTS: usize = 12;
pub const MAX_SPECTATORS: usize = 1000;
/// Rows of standings, which travel in the roster.
pub const MAX_STANDINGS: usize = 30;
/// Of how many games a table keeps the ending for players who have missed it.
pub const ENDINGS_KEPT: usize = 8;
pub const DEFAULT_PACE: Duration = Duration::from_millis(1000);
pub const DEFAULT_TURN_TIMER_SECS: u16 = 60;
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
pub const EMOTE_INTERVAL: Duration = Duration::from_secs(2);
/// A look that comes sooner after the last waits its turn, as each is saved and sent to everyone.
pub const LOOK_INTERVAL: Duration = Duration::from_millis(500);
/// How long a round's results wait for an idle person, where no host is there to deal without them.
pub const RESULTS_WAIT: Duration = Duration::from_secs(120);
pub const SPEED_PERCENT: RangeInclusive<u16> = 50..=200;
/// Between a player's changes of name, and between nudges for one player.
pub const REQUEST_INTERVAL: Duration = Duration::from_secs(2);
pub const PAUSE_REQUEST_INTERVAL: Duration = Duration::from_secs(10);
/// What a turn gains when the host gives it more time, and how far beyond a fresh turn's time that can go.
pub const EXTRA_TIME: Duration = Duration::from_secs(60);
pub const MOST_EXTRA_TIME: Duration = Duration::from_secs(600);
/// A seat that moves takes one for each person at the table. They must fit into a guest's message.
pub const REVOCATIONS_KEPT: usize = 100;
/// The same of an election.
pub const FAREWELLS_KEPT: usize = 100;
pub const AWAY_TURN: Duration = Duration::from_secs(15);
pub const AWAY_REMOVAL: Duration = Duration::from_secs(180);
pub const TIMEOUTS_BEFORE_STAND_IN: u8 = 2;
/// How long a table that closes after its last game waits for guests to confirm that game's ending.
pub const LAST_CALL: Duration = Duration::from_secs(20);
/// A phone drops off the server when its host leaves the tab to send the invite, so a first call is
/// repeated for this long.
pub const SEEK_FOR: Duration = Duration::from_secs(60);
/// A guest who has come before a group's host calls this often after that, and for this long.
pub const EARLY_INTERVAL: Duration = Duration::from_secs(5);
pub const EARLY_WAIT: Duration = Duration::from_secs(3 * 3600);
/// A group's table that has stood still for longer is opened for a new evening.
pub const EVENING_BREAK: Duration = Duration::from_secs(6 * 3600);
/// The name of a group, or of saved rules.
pub const MAX_TITLE_CHARS: usize = 40;
pub const MAX_REGULARS: usize = MAX_STANDINGS;
/// With the longest names, this many fit in a guest's message.
pub const REGULARS_IN_A_MESSAGE: usize = 10;
pub const KEYS_OF_A_REGULAR: usize = 4;
pub const RETRY_FOR: Duration = Duration::from_secs(180);
pub const RETRY_LONGER: Duration = Duration::from_secs(120);

/// Guests wait this long before they replace a silent host. By then a host that has lost both them
/// and its code has noticed, and stopped.
pub const HOST_SILENCE_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a guest who would host holds the code, while the others make up their minds.
pub const ELECTION_TIME: Duration = Duration::from_secs(90);
/// How long they hold it at least, which is longer than the others wait between two calls.
pub const ROLL_CALL: Duration = Duration::from_secs(5);
pub const HAND_OVER_WAIT: Duration = Duration::from_secs(10);

/// How long a deal waits for the guests' commitments, and again for their shares. A page that is
/// compiling its shaders can be deaf for seconds, and a share left out is a warning at an honest table.
pub fn shuffle_wait(round_trip: Duration) -> Duration {
    Duration::from_secs(3) + 2 * round_trip.min(Duration::from_millis(1500))
}

/// How long a seat whose turn begins has before it is timed out, if there is a limit.
pub fn turn_allowance(presence: Presence, phase: Phase, timer_secs: Option<u16>) -> Option<Duration> {
    let if_away = match (presence, phase) {
        (_, Phase::Over) => return None,
        (Presence::Away, Phase::Stack) => Some(Duration::ZERO),
        (Presence::Away, _) => Some(AWAY_TURN),
        _ => None,
    };
    timer_secs.map(|secs| Duration::from_secs(secs.into())).into_iter().chain(if_away).min()
}

/// Whether `step` starts a turn's clock. A draw and the play of that card are one turn.
pub fn begins_turn<C>(step: &Step<C>) -> bool {
    step.events().iter().any(|event| matches!(event, Event::Turn { phase, .. } if *phase != Phase::Drawn))
}

pub fn ticks(time: Duration) -> u32 {
    u32::try_from(time.as_millis() / TICK.as_millis()).unwrap_or(u32::MAX)
}
