//! The command line's grammar.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use wildstack_game::{Level, Rules, Viewer};
use wildstack_net_types::{Endpoint, IceSource, TransportChoice};
use wildstack_ui::Fault;
use wildstack_ui::state::{Prefs, SavedRules};
use wildstack_ui::tutorial::Course;

use wildstack_ui::wording::Language;

use super::bot_spec::{BotList, BotSpec};
use super::groups::GroupsCommand;
use super::saved_rules::RulesCommand;

const EXAMPLES: &str = "\
Examples:
  wildstack                                   open the menu
  wildstack solo --bots 3                     play against bots
  wildstack host                              open a table, and print its link
  wildstack host --internet                   the same, for friends on other networks
  wildstack host --group Friday               the same link and standings every week
  wildstack join http://192.168.1.5:7747/?room=KQ7P --name Ana
  wildstack sim --seats normal,random --games 10000";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: GlobalArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play against bots, straight away
    Solo {
        #[arg(long, default_value_t = 3, value_name = "N", value_parser = value_parser!(u8).range(1..=9))]
        bots: u8,
        /// random, easy, normal, hard or expert; or exec:COMMAND, for a program of your own
        #[arg(long, default_value = "normal", value_name = "L")]
        level: BotSpec,
        /// Go on with the last solo game
        #[arg(long, conflicts_with_all = ["bots", "level"])]
        resume: bool,
        /// Play today's deal, which is the same for everyone
        #[arg(long, conflicts_with_all = ["bots", "level", "resume", "seed", "rules_as_typed", "set"])]
        daily: bool,
        /// Learn the game, or one of the other decks
        #[arg(
            long,
            value_name = "DECK",
            num_args = 0..=1,
            default_missing_value = Course::Basics.key(),
            value_parser = Course::ALL.map(Course::key),
            conflicts_with_all = ["bots", "level", "resume", "daily"],
        )]
        tutorial: Option<String>,
    },
    /// Open a table; prints its invite link, then its watch link
    Host(HostArgs),
    /// Take a seat, or take back the one that this data folder holds
    Join {
        /// An invite link, or a room code
        #[arg(required_unless_present = "group", num_args = 1..)]
        link: Vec<String>,
        /// Instead of a link: a group that this data folder has played with
        #[arg(long, value_name = "NAME", conflicts_with = "link")]
        group: Option<String>,
        /// Let a bot play, with no window: a level, or exec:COMMAND
        #[arg(long, value_name = "L")]
        bot: Option<BotSpec>,
        /// Play through JSON Lines on stdin and stdout, with no window
        #[arg(long)]
        json: bool,
        /// With --json: hear the others, and read {"mic":true} and {"mute":NAME} from stdin too
        #[arg(long, requires = "json")]
        voice: bool,
        /// If the table is full or has started, watch until there is a seat, or the host gives you one, such as your own from another device; if you were removed, ask to come back; if nobody has the code, call for a minute
        #[arg(long)]
        wait: bool,
    },
    /// Watch a table, seeing no hands
    Watch {
        /// A watch link, an invite link, or a room code
        link: String,
        /// Print JSON Lines, with no window
        #[arg(long)]
        json: bool,
    },
    /// List this data folder's groups, with their links and all-time standings
    Groups {
        #[command(subcommand)]
        command: Option<GroupsCommand>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the saved rules, or save, share or delete some
    Rules {
        #[command(subcommand)]
        command: Option<RulesCommand>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Open a replay
    Replay {
        /// A .wsr file, or a link from "Share this moment"
        file: PathBuf,
    },
    /// Print a replay's events as JSON Lines
    Export {
        file: PathBuf,
        /// Whose view to print [default: all that the file holds]
        #[arg(long = "as", value_name = "all|public|SEAT", value_parser = viewer)]
        viewer: Option<Viewer>,
    },
    /// Judge each choice of a replay on what its player could know
    Review {
        /// A .wsr file, or a link from "Share this moment"
        file: PathBuf,
        /// Whose choices to judge, by the seat's number from 0 [default: all whose cards the file holds]
        #[arg(long = "as", value_name = "SEAT")]
        seat: Option<usize>,
        /// Print a JSON line for each choice, and then one for each seat
        #[arg(long)]
        json: bool,
    },
    /// Check a replay against its commitments and the rules
    Verify { file: PathBuf },
    /// Save a stretch of a replay as an animated GIF
    Clip(super::clip::ClipArgs),
    /// Print your record, worked out from the replays of the data folder
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Play single rounds between bots, rotating the seats
    Sim(SimArgs),
    /// Run the rules as a JSON Lines filter
    Referee,
    /// Run signalling and serve the web client; prints its URL
    Serve(ServeArgs),
    /// Write the web client to a folder, ready for any static host; --server and --ice go into its config.json
    Site { dir: PathBuf },
    /// Check the GPU, sound, microphone, signalling, STUN and TURN, and say what to do
    Doctor {
        /// Try the way to this table, as a spectator, instead of opening one
        link: Option<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Republish a table's spectator stream over HTTP; prints its watch link
    Relay {
        /// A watch link or an invite link
        link: String,
    },
}

#[derive(Args)]
pub struct HostArgs {
    /// How many seats there are, bots counted; the game starts once they are filled
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=10))]
    pub players: Option<u8>,
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u8).range(0..=10))]
    pub bots: u8,
    /// random, easy, normal, hard or expert
    #[arg(long, default_value_t, value_name = "L")]
    pub level: Level,
    /// Run with no window and no seat; reads orders such as `pause`, `resume`, `hand-over SEAT` and `remove SEAT` from stdin
    #[arg(long)]
    pub headless: bool,
    /// Show the table to the room, and take no seat
    #[arg(long, conflicts_with = "headless")]
    pub screen: bool,
    /// No turn timer, and nobody is passed over or removed for being away
    #[arg(long)]
    pub relaxed: bool,
    /// Seat the players in a new order before each game
    #[arg(long)]
    pub shuffle_seats: bool,
    /// Close the table after this many games
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Write replays here instead of the data folder
    #[arg(long, value_name = "DIR", requires = "headless")]
    pub record: Option<PathBuf>,
    /// Go on with the table that this data folder last hosted, at the same link
    #[arg(long)]
    pub resume: bool,
    /// Open this group's table in its lobby, with its link, settings and all-time standings; a new name starts a group
    #[arg(long, value_name = "NAME", conflicts_with = "resume")]
    pub group: Option<String>,
    /// Seconds that a player has for each move; 0 for no limit [default: 60]
    #[arg(long, value_name = "SECONDS")]
    pub turn_timer: Option<u16>,
    /// Keep spectators this many seconds behind the game
    #[arg(long, value_name = "SECONDS")]
    pub spectator_delay: Option<u16>,
    /// Let no spectators in
    #[arg(long, conflicts_with = "spectator_delay")]
    pub no_spectators: bool,
    /// Switch text chat off
    #[arg(long)]
    pub no_chat: bool,
}

#[derive(Args)]
pub struct ServeArgs {
    /// Serve HTTPS with this PEM certificate chain
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// The certificate's PEM key
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
    /// Take each client's address from X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// A coturn to mint logins for, as turn:HOST:PORT; repeatable
    #[arg(long, value_name = "URL", requires = "turn_secret")]
    pub turn: Vec<String>,
    /// That coturn's static-auth-secret
    #[arg(long, value_name = "SECRET", env = "WILDSTACK_TURN_SECRET", hide_env_values = true)]
    pub turn_secret: Option<String>,
}

#[derive(Args)]
pub struct SimArgs {
    /// 2 to 10 bots: random, easy, normal, hard, expert or exec:COMMAND
    #[arg(long = "seats", required = true, value_name = "L,L,…", value_parser = BotList::parse)]
    pub lists: Vec<BotList>,
    /// Play each deal from every seat, and print how far the first bot is ahead of each other
    #[arg(long)]
    pub paired: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write each game's replay here
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct GlobalArgs {
    /// party, official, flip, mercy, the name of saved rules, or a link to rules [default: party]
    #[arg(long = "rules", global = true, value_name = "PRESET")]
    pub rules_as_typed: Option<String>,
    /// What that has turned out to mean.
    #[arg(skip)]
    pub rules: Option<SavedRules>,
    /// Change one rule, as in stacking=off; repeatable
    #[arg(long, global = true, value_name = "OPTION=VALUE", value_parser = option)]
    pub set: Vec<(String, String)>,
    /// End each round after this long, when the lowest hand wins; 0 for no limit
    #[arg(long, global = true, value_name = "SECONDS")]
    pub blitz: Option<u32>,
    /// After each round, the highest hand drops out and watches
    #[arg(long, global = true)]
    pub knockout: bool,
    /// Make the game repeatable; a table shows that it is seeded
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// How long bots and automatic moves pause; 0 for not at all [default: 1000]
    #[arg(long, global = true, value_name = "MS", value_parser = value_parser!(u32).range(..=600_000))]
    pub pace: Option<u32>,
    /// Your name at the table
    #[arg(long, global = true)]
    pub name: Option<String>,
    /// Where the embedded server listens; port 0 picks one [default: 0.0.0.0:7747]
    #[arg(long, global = true, value_name = "ADDR", value_parser = listen_address)]
    pub listen: Option<SocketAddr>,
    /// A PeerJS-protocol server, as ws://127.0.0.1:9000/peerjs
    #[arg(long, global = true, value_name = "URL", value_parser = Endpoint::parse_server)]
    pub server: Option<String>,
    /// stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or a credentials URL; repeatable
    #[arg(long, global = true, value_name = "URL")]
    pub ice: Vec<IceSource>,
    /// Force a route; auto goes through the server if WebRTC hasn't connected in 4 s [default: auto]
    #[arg(long, global = true, value_name = "auto|webrtc|websocket")]
    pub transport: Option<TransportChoice>,
    /// How much the window draws; auto goes by the measured frame times [default: the settings' choice]
    #[arg(long, global = true, value_parser = ["auto", "low", "medium", "high"])]
    pub quality: Option<String>,
    /// The window's language, such as es, zh-Hans or ar [default: the settings' choice, or the system's]
    #[arg(long, global = true, value_name = "TAG", value_parser = language)]
    pub lang: Option<&'static Language>,
    /// Meet through the public PeerJS and STUN servers, or those that are set instead
    #[arg(long, global = true)]
    pub internet: bool,
    /// The web client that links open, with --internet or --server
    #[arg(long, global = true, value_name = "URL", value_parser = Endpoint::parse_site)]
    pub site: Option<String>,
    /// Serve the web client from this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Where settings, seat tokens, saved tables and replays are kept
    #[arg(long, global = true, value_name = "DIR", env = "WILDSTACK_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x800", value_parser = window_size)]
    pub size: (u32, u32),
    /// They are read once, so that what is wrong with them is said once.
    #[arg(skip)]
    pub prefs: std::cell::OnceCell<Prefs>,
}

fn option(pair: &str) -> Result<(String, String), String> {
    let (option, value) = pair.split_once('=').ok_or("write OPTION=VALUE")?;
    Rules::default().set(option, value).map_err(|error| error.to_string())?;
    Ok((option.to_owned(), value.to_owned()))
}

fn language(tag: &str) -> Result<&'static Language, Fault> {
    Language::named(tag).ok_or_else(|| Fault::BadLanguage(tag.to_owned()))
}

pub fn viewer(name: &str) -> Result<Viewer, &'static str> {
    crate::replay_link::parse_viewer(name).ok_or("write all, public, or a seat's number from 0")
}

fn listen_address(address: &str) -> Result<SocketAddr, &'static str> {
    let spellings =
        [address.replace("localhost", "127.0.0.1"), format!("0.0.0.0:{}", address.trim_start_matches(':'))];
    spellings.iter().find_map(|spelling| spelling.parse().ok()).ok_or("write IP:PORT, as in 0.0.0.0:7747")
}

fn window_size(size: &str) -> Result<(u32, u32), &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (200..=8192).contains(side));
    size.split_once('x')
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or("write WIDTHxHEIGHT, each from 200 to 8192")
}
