//! What a host is made of. Each part keeps its state to itself, and none knows the [`Host`](crate::Host).

mod chat_pace;
mod clock;
mod election;
mod endings;
mod failover_keyring;
#[cfg(test)]
mod fixtures;
mod group;
mod links;
mod match_runner;
mod members;
mod output;
mod peer;
mod player;
mod player_feed;
mod roster_feed;
mod running_match;
mod shuffle;
mod spectator_feed;

pub use self::chat_pace::ChatPace;
pub use self::clock::Clock;
pub use self::election::{Election, ElectionEvent, Term};
pub use self::endings::{Endings, OwedEnding};
pub use self::failover_keyring::FailoverKeyring;
pub use self::group::GroupRecord;
pub use self::links::Links;
pub use self::match_runner::{DealContext, DealRecord, MatchEvent, MatchRunner};
pub use self::members::Members;
pub use self::output::{HostOutput, TableWrite};
pub use self::peer::PeerState;
pub use self::player::{Player, Request};
pub use self::player_feed::PlayerFeed;
pub use self::roster_feed::RosterFeed;
pub use self::running_match::RunningMatch;
pub use self::spectator_feed::{News, SpectatorFeed, SpectatorTerms};
