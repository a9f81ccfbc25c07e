//! The bytes of the messages about people who come and go, which never change.

use wildstack_game::Rules;
use wildstack_protocol::*;
use wildstack_replay::Header;

fn header() -> Header {
    let mut header = Header::new(Rules::default(), vec!["A".into(), "B".into()]);
    header.hand_seat_to("C".into(), 1, (2, 3));
    header.end_after(Some(4));
    header.count_amendment();
    header.late_seats = 1;
    header
}

#[test]
fn each_has_the_bytes_that_it_always_had_and_is_read_back() {
    use Hindrance::*;
    use NewsKind::*;
    let kinds = [
        Waiting,
        TookOver,
        InNextRound,
        SeatMoved,
        Renamed,
        Nudged,
        MoreTime,
        BotMoved,
        PauseAsked,
        PauseDeclined,
        SeatsShuffled,
    ];
    let hindrances = [
        NotWaiting,
        SeatInUse,
        KnowsAHand,
        NoNextRound,
        NoRoom,
        OlderPlayer,
        OlderHost,
        NotNow,
        NotTheirTurn,
        Offline,
        NoGame,
        GameRunning,
        NoTimer,
    ];
    let id = PlayerId::new(0, 2);
    let latecomer = Latecomer {
        link: 1,
        name: "A".into(),
        seats: vec![id],
        namesake: Some(id),
        knows_a_hand: true,
        no_next_round: Some(NoRoom),
    };
    let to_host = [ToHost::Rename("A".into()), ToHost::AskPause, ToHost::Revocations(vec![[3; 16]])];
    let mut to_guest = vec![
        ToGuest::Amended { number: 1, header: header(), seat: Some(0) },
        ToGuest::Latecomers(vec![latecomer]),
        ToGuest::Revocations(vec![[3; 16]]),
        ToGuest::Denied(Denial::Moved),
    ];
    to_guest.extend(
        kinds.map(|kind| ToGuest::News(TableNews { kind, name: "A".into(), former_name: "B".into() })),
    );
    to_guest.extend(hindrances.map(|why| ToGuest::Refused { id: 0, why: Refusal::Hindered(why) }));
    assert!(to_host.iter().all(|it| ToHost::decode(&it.encode()) == Ok(Some(it.clone()))));
    assert!(to_guest.iter().all(|it| ToGuest::decode(&it.encode()) == Ok(Some(it.clone()))));

    let schedule = minicbor::to_vec(Schedule { shuffles_seats: true, ..Schedule::default() }).unwrap();
    let farewells = [ToHost::Farewells(vec![[3; 16]]).encode(), ToGuest::Farewells(vec![[3; 16]]).encode()];
    let all = to_host.iter().map(ToHost::encode).chain(to_guest.iter().map(ToGuest::encode));
    let all = all.chain([schedule]).chain(farewells);
    let all: String = all.map(|bytes| data_encoding::HEXLOWER.encode(&bytes) + "\n").collect();
    assert!(all == include_str!("people.hex"), "a message may only be added to these:\n{all}");
}
