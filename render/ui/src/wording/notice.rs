//! What a session has to tell its player.

use wildstack_net_types::{SoundDevice, SoundFault};
use wildstack_protocol::{BotFailure, Lead, LossCause, Notice, ResumePoint};

use super::catalog::within;
use super::text::followed;
use super::{cause, storage};
use crate::tr;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::ServerLost { server } => tr!("notice-server-lost", server = server),
        Notice::CodeStillTaken(code) => tr!("notice-code-taken", code = code.to_string()),
        Notice::GroupLinkTaken => tr!("group-link-taken"),
        Notice::GroupCaughtUp { name } => tr!("group-caught-up", name = name),
        Notice::Store(fault) => followed(storage::store_fault(fault), || storage::store_advice(fault)),
        Notice::DamagedSeat { place } => tr!("notice-damaged-seat", place = cause::place(place)),
        Notice::SaveIncomplete { cause, point } => {
            let outcome = within(|| match point {
                ResumePoint::Lobby => tr!("notice-from-lobby"),
                ResumePoint::Game { game, round, moves } => {
                    tr!("notice-from-move", game = game, round = round, moves = moves)
                }
            });
            match cause {
                LossCause::Damaged => tr!("notice-save-damaged", outcome = outcome),
                LossCause::Unwritten => tr!("notice-save-unwritten", outcome = outcome),
            }
        }
        Notice::SaveBehindPlayer { name, lead: Lead::Game(game) } => {
            tr!("notice-behind-games", name = name, game = game)
        }
        Notice::SaveBehindPlayer { name, lead: Lead::Moves(moves) } => {
            tr!("notice-behind-moves", name = name, moves = moves)
        }
        Notice::HostLostMoves { replay } => tr!("notice-host-lost-moves", replay = cause::place(replay)),
        Notice::MicFailed(fault) => followed(sound(fault), || Some(tr!("notice-still-listen"))),
        Notice::SpeakersFailed(fault) => sound(fault),
        Notice::BotFailed { name, cause: BotFailure::Exited } => tr!("notice-bot-exited", name = name),
        Notice::BotFailed { name, cause: BotFailure::Silent } => tr!("notice-bot-silent", name = name),
        Notice::BotFailed { name, cause: BotFailure::Refused } => tr!("notice-bot-refused", name = name),
        Notice::NoVoiceRoute { name } => tr!("notice-no-voice-route", name = name),
    }
}

fn sound(fault: &SoundFault) -> String {
    let key = |device: &SoundDevice| if *device == SoundDevice::Speakers { "speakers" } else { "microphone" };
    match fault {
        SoundFault::Forbidden(device) => tr!("sound-forbidden", device = key(device)),
        SoundFault::Busy(device) => tr!("sound-busy", device = key(device)),
        SoundFault::Missing(device) => tr!("sound-missing", device = key(device)),
        SoundFault::SiteForbidden => tr!("sound-site-forbidden"),
        SoundFault::NoMicrophone => tr!("sound-no-microphone"),
        SoundFault::Unreadable => tr!("sound-unreadable"),
        SoundFault::NeedsHttps => tr!("sound-needs-https"),
        SoundFault::Unplugged => tr!("sound-unplugged"),
        SoundFault::NeedsGesture => tr!("sound-needs-gesture"),
        SoundFault::Other(words) => words.clone(),
    }
}
