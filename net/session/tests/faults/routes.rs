//! The ways to a host: the fallback through the server, and a host that is hard to find.

use wildstack_game::Level;
use wildstack_net_types::{ConnectError, LinkKind};
use wildstack_protocol::{Status, Update};
use wildstack_table::TableSettings;

use crate::evening::{Evening, match_to, secs};

fn lobby() -> Evening {
    Evening::open(1, TableSettings::default(), None, 0)
}

#[test]
fn webrtc_has_four_seconds_at_first_and_one_where_it_has_failed() {
    let mut evening = lobby();
    evening.network.lock().without_udp.insert(1);
    let (blocked, free) = (evening.join(None), evening.join(None));
    evening.run_for(secs(4));
    assert_eq!([blocked, free].map(|node| evening.state(node).route), [None, Some(LinkKind::WebRtc)]);
    evening.run_for(secs(1) / 2);
    assert_eq!(evening.state(blocked).route, Some(LinkKind::WebSocket));

    evening.network.lock().cut(blocked, false);
    evening.run_for(secs(1) / 2);
    assert_ne!(evening.state(blocked).status, Status::Connected);
    evening.run_for(secs(1));
    assert_eq!(evening.state(blocked).status, Status::Connected);

    evening.network.lock().without_udp.clear();
    evening.network.lock().cut(blocked, false);
    evening.run_for(secs(1));
    assert_eq!(evening.state(blocked).route, Some(LinkKind::WebRtc));
}

#[test]
fn a_server_that_stands_between_two_tunnels_is_never_sent_a_seats_token() {
    let mut evening = Evening::dealt(1, 2, Some(Level::Normal), match_to("5000"));
    evening.network.lock().without_udp.insert(1);
    evening.network.lock().splits_tunnels = true;
    let welcomes = |evening: &Evening| {
        evening.programs[1].updates.iter().filter(|it| matches!(it, Update::Welcomed { .. })).count()
    };
    evening.restart(1);
    evening.run_for(secs(8));
    assert_eq!(welcomes(&evening), 1);

    evening.network.lock().splits_tunnels = false;
    evening.run_for(secs(4));
    assert_eq!((welcomes(&evening), evening.state(1).seated), (2, true));
}

#[test]
fn a_plain_peerserver_is_named_as_the_reason_that_there_is_no_fallback() {
    let mut evening = lobby();
    evening.network.lock().without_udp.insert(1);
    evening.network.lock().has_tunnels = false;
    let guest = evening.join(None);
    evening.run_for(secs(20));
    assert_eq!(evening.programs[guest].ending(), Some(&ConnectError::NoFallback.into()));
}

#[test]
fn a_host_that_is_suspended_is_no_reason_for_advice_on_relays() {
    let mut evening = lobby();
    evening.network.lock().keeps_dead_sockets_as_peerserver_does();
    evening.freeze(0, secs(60));
    let guest = evening.join(None);
    evening.run_for(secs(30));
    assert_eq!(evening.programs[guest].ending(), Some(&ConnectError::HostAsleep.into()));
}

#[test]
fn a_patient_guest_waits_a_minute_for_a_host_who_is_in_another_app() {
    for (absence, ending) in [(50, None), (70, Some(ConnectError::NoSuchRoom.into()))] {
        let mut evening = lobby();
        evening.kill(0, false);
        evening.are_patient = true;
        let guest = evening.join(None);
        evening.run_for(secs(1));
        assert_eq!(evening.state(guest).status, Status::Seeking(ConnectError::NoSuchRoom));
        evening.run_for(secs(absence));
        evening.start(0);
        evening.run_for(secs(4));
        assert_eq!(evening.state(guest).seated, ending.is_none());
        assert_eq!(evening.programs[guest].ending(), ending.as_ref());
    }
}

#[test]
fn a_host_who_changes_network_takes_its_code_back_from_its_dead_socket() {
    let mut evening = lobby();
    evening.network.lock().keeps_dead_sockets_as_peerserver_does();
    evening.split(0, &[], secs(1), true);
    evening.run_for(secs(4));
    let guest = evening.join(None);
    evening.run_for(secs(1));
    assert!(evening.state(guest).seated);
}
