//! What "Copy diagnostics" gives. People paste it in public, so it has no code, token, name or address.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::time::Duration;

use wildstack_protocol::{TableState, VERSION};
use wildstack_ui::Message;

const ERRORS_KEPT: usize = 12;

#[derive(Default)]
pub struct Diagnostics {
    pub gpu: Option<String>,
    /// That of the last table.
    route: Option<String>,
    errors: VecDeque<(Duration, String)>,
}

impl Diagnostics {
    pub fn follow_table(&mut self, state: &TableState) {
        let details = &state.details;
        let pairs = details
            .pairs
            .iter()
            .map(|(_, pair)| format!("{} from {} to {}", pair.way(), pair.local.kind, pair.remote.kind));
        let role = state.route.map(|kind| kind.to_string()).or(state.is_host.then(|| "hosting".into()));
        let tunnels = details.tunnels.iter().map(|_| "through the server".to_owned());
        let time = state.round_trips.as_ref().map(|times| format!("{} ms", times.own.as_millis()));
        let parts: Vec<_> = role.into_iter().chain(pairs).chain(tunnels).chain(time).collect();
        self.route = (!parts.is_empty()).then(|| parts.join(", "));
    }

    pub fn follow_message(&mut self, message: &Message, now: Duration) {
        if let Message::Fault(_) | Message::Notice(_) | Message::Prefs(_) | Message::ReplayDamaged(_) =
            message
        {
            self.note_error(message, now);
        }
    }

    pub fn note_error(&mut self, error: &impl Debug, now: Duration) {
        let kinds = kinds_in(error);
        self.errors.retain(|(_, earlier)| *earlier != kinds);
        self.errors.push_front((now, kinds));
        self.errors.truncate(ERRORS_KEPT);
    }

    pub fn report(&self, device: &str, now: Duration) -> String {
        let errors: Vec<_> = (self.errors.iter())
            .map(|(at, kinds)| format!("\n  {} s ago: {kinds}", now.saturating_sub(*at).as_secs()))
            .collect();
        format!(
            "Wildstack {}, protocol {VERSION}\nDevice: {device}\nGPU: {}\nRoute: {}\nLast errors:{}\n",
            env!("CARGO_PKG_VERSION"),
            self.gpu.as_deref().unwrap_or("none"),
            self.route.as_deref().unwrap_or("none"),
            if errors.is_empty() { " none".to_owned() } else { errors.concat() },
        )
    }
}

/// The names of the variants that `error` is made of. Its words could hold anything that was typed or
/// sent, and these hold only what is in the source, also for an error that is added later.
fn kinds_in(error: &impl Debug) -> String {
    let debug = format!("{error:?}").replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
    let unquoted = debug.split('"').step_by(2);
    let words = unquoted.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    let is_variant = |word: &&str| word.len() > 1 && word.starts_with(|c: char| c.is_ascii_uppercase());
    words.filter(is_variant).collect::<Vec<_>>().join(" > ")
}

#[cfg(test)]
mod tests {
    use wildstack_net_types::{BadCode, Candidate, CandidatePair, ConnectError, LinkKind, NetFault};
    use wildstack_protocol::Notice;
    use wildstack_ui::{Fault, ListenFault};

    use super::*;

    #[test]
    fn a_report_names_the_kinds_of_errors_and_of_the_route_and_nothing_in_them() {
        let cause = NetFault::Refused("\\\" Secret \\".into());
        let messages = [
            Message::Notice(Notice::CodeStillTaken("KQ7P".parse().unwrap())),
            Fault::Ended(ConnectError::Server { server: "ws://Home.test/".into(), cause }.into()).into(),
            Fault::Listen { address: "[fe80::ab]:7747".parse().unwrap(), cause: ListenFault::PortInUse }
                .into(),
            Fault::Address(BadCode::Foreign('"').into()).into(),
            Message::Joined { name: "Ana".into() },
        ];
        let mut diagnostics = Diagnostics { gpu: Some("Vulkan, llvmpipe".into()), ..Diagnostics::default() };
        for (message, secs) in messages.iter().zip(1..) {
            diagnostics.follow_message(message, Duration::from_secs(secs));
        }
        let mut state = TableState::default();
        let [local, remote] = ["srflx", "relay"].map(|kind| Candidate::new(kind, "203.0.113.9", 3478));
        state.details.pairs.push((Some("Ana".into()), CandidatePair { local, remote }));
        state.route = Some(LinkKind::WebRtc);
        diagnostics.follow_table(&state);
        assert_eq!(
            diagnostics.report("linux x86_64", Duration::from_secs(10)).split_once('\n').unwrap().1,
            "Device: linux x86_64
GPU: Vulkan, llvmpipe
Route: webrtc, relayed from srflx to relay
Last errors:
  6 s ago: Fault > Address > Code > Foreign
  7 s ago: Fault > Listen > PortInUse
  8 s ago: Fault > Ended > Unreachable > Server > Refused
  9 s ago: Notice > CodeStillTaken > RoomCode
"
        );
    }
}
