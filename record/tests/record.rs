//! Libraries of made-up and of released replays, and the records that come of them.

use std::time::Duration;

use wildstack_game::{Action, Bot, Game, Level, Rules, Seat, Seed, Step, Viewer};
use wildstack_protocol::{MatchId, MatchInfo, PlayerId, note_bots};
use wildstack_record::{Entry, LeftOut, Record, Rival, read_index, write_index};
use wildstack_replay::{Header, Replay, Round};

/// A round that `winner` wins.
fn round(seats: usize, winner: Seat) -> Vec<Step> {
    let play = |seed| {
        let ((mut game, deal), mut bot) =
            (Game::new(Rules::default(), seats, seed).unwrap(), Bot::new(Level::Easy, seed, 0));
        let mut steps = vec![deal];
        while let Some(action) = bot.choose(&game.view(Viewer::Seat(game.turn()))) {
            steps.push(game.apply(game.turn(), action, Duration::ZERO).unwrap());
        }
        (game.view(Viewer::Public).winner() == Some(winner)).then_some(steps)
    };
    (0..).map(Seed::from_number).find_map(play).unwrap()
}

/// A seat is a name, or `NAME:LEVEL` for a bot.
fn header(began: u64, seats: &str) -> Header {
    let (names, levels): (Vec<_>, Vec<_>) = seats
        .split(',')
        .map(|seat| seat.split_once(':').unwrap_or((seat, "")))
        .map(|(name, level)| (name.to_owned(), level.parse().ok()))
        .unzip();
    let mut header = Header::new(Rules::default(), names);
    let seating = (0..levels.len() as u32).map(|count| PlayerId::new(0, count)).collect();
    MatchInfo { id: MatchId::parse("AAAAAAAA").unwrap(), seating, elections: 0 }.note_in(&mut header);
    note_bots(&mut header, &levels);
    header.began = began;
    header
}

fn played(header: Header, winner: Seat) -> Replay {
    let (steps, mut replay) = (round(header.names.len(), winner), Replay::new(header));
    replay.push(Round::Full(steps.into()));
    replay
}

/// The first `steps` of a game, as `viewer` saw them.
fn seen(game: &Replay, viewer: Viewer, steps: usize) -> Replay {
    let mut replay = Replay::new(game.header().clone());
    game.rounds()[0].seen_by(viewer).1.take(steps).for_each(|step| replay.record(viewer, &step));
    replay
}

fn file(name: &str, replay: &Replay) -> Entry {
    Entry::new(name, 1, Some(&replay.to_bytes()))
}

fn game(began: u64, seats: &str, own: Seat, winner: Seat) -> Entry {
    file(&format!("{began}-abcd-1-seat{own}.wsr"), &played(header(began, seats), winner))
}

fn sample(path: &str) -> Entry {
    let bytes = std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Entry::new(path.rsplit('/').next().unwrap(), 1, Some(&bytes))
}

fn results(rivals: &[Rival]) -> Vec<(&str, [u32; 3])> {
    rivals.iter().map(|it| (&*it.name, [it.score.games, it.score.wins, it.their_wins])).collect()
}

#[test]
fn games_add_up_in_the_order_in_which_they_began() {
    let library = [
        game(5, "Ana,Pip:easy", 0, 1),
        game(1, "Ana,Ben", 0, 0),
        game(2, "Ben,Ana,Pip:hard,Mina:hard", 1, 1),
        game(3, "Ana,Ben,Cleo,Pip:hard", 0, 0),
        game(4, "Cleo,Ben,Pip:easy,Ana", 3, 1),
    ];
    let record = Record::of(&library, "Ana");
    assert_eq!((record.score.games, record.score.wins, record.score.expected_wins), (5, 3, 1.75));
    assert_eq!((record.streak, record.most_wins_in_a_row, record.most_losses_in_a_row), (-2, 3, 2));
    assert_eq!(record.lead, [0.5, 1.25, 2.0, 1.75, 1.25]);
    assert_eq!(results(&record.friends), [("Ben", [4, 3, 1]), ("Cleo", [2, 1, 0])]);
    assert_eq!(results(&record.bots), [("easy", [2, 0, 1]), ("hard", [2, 2, 0])]);
}

#[test]
fn a_match_that_was_ended_early_counts_for_its_leader() {
    let mut header = header(1, "Ana,Ben");
    header.rules.set("points_to_win", "5000").unwrap();
    header.end_after(Some(1));
    let record = Record::of(&[file("1-abcd-1-seat0.wsr", &played(header, 0))], "Ana");
    assert_eq!((record.score.games, record.score.wins), (1, 1));
}

#[test]
fn partners_both_win_and_chance_goes_by_teams_even_if_a_partner_has_left() {
    let won_after = |leavers: &[Seat]| {
        let mut header = header(1, "Ana,Ben,Cleo,Dev");
        header.rules.set("teams", "pairs").unwrap();
        let (mut game, deal) = Game::new(header.rules, 4, Seed::from_number(1)).unwrap();
        let leave = |&seat: &Seat| game.apply(seat, Action::Leave, Duration::ZERO).unwrap();
        let steps: Vec<_> = [deal].into_iter().chain(leavers.iter().map(leave)).collect();
        let mut replay = Replay::new(header);
        replay.push(Round::Full(steps.into()));
        let record = Record::of(&[file("1-abcd-1-seat2.wsr", &replay)], "Cleo");
        let partner = record.friends.iter().find(|friend| friend.name == "Ana").unwrap();
        assert_eq!(partner.their_wins, 0, "a partner never wins against the player");
        (record.score.wins, record.score.expected_wins)
    };
    assert_eq!([&[1, 3][..], &[0, 1, 3], &[0, 2]].map(won_after), [(1, 0.5), (1, 0.5), (0, 0.5)]);
}

#[test]
fn only_decided_games_that_the_player_sat_in_count() {
    let ours = |began| played(header(began, "Ana,Ben"), 0);
    let (mut practice, mut to_500) = (header(3, "Ana,Ben"), header(4, "Ana,Ben"));
    practice.practice = true;
    to_500.rules.set("points_to_win", "500").unwrap();
    let whole = ours(5).to_bytes();
    let library = [
        file("1-abcd-1-seat0.wsr", &seen(&ours(1), Viewer::Seat(0), 5)),
        file("2-abcd-1-public.wsr", &seen(&ours(2), Viewer::Public, usize::MAX)),
        file("3-abcd-1-seat0.wsr", &played(practice, 0)),
        file("4-abcd-1-seat0.wsr", &played(to_500, 0)),
        Entry::new("5-abcd-1-seat0.wsr", 1, Some(&whole[..whole.len() - 9])),
        Entry::new("notes.wsr", 1, Some(b"no replay")),
        Entry::new("6-abcd-1-seat0.wsr", 1, None),
        file("7-abcd-1.wsr", &played(header(7, "Ben,Cleo"), 0)),
        file("8-abcd-1-seat9.wsr", &played(header(8, "Ben,Cleo"), 0)),
    ];
    let left_out = LeftOut { unfinished: 2, abandoned: 0, practice: 1, watched: 3, unreadable: 3 };
    assert_eq!(Record::of(&library, "Ana"), Record { left_out, ..Record::default() });

    let with_a_torn_tail = Entry::new("5-abcd-1-seat0.wsr", 1, Some(&[&whole[..], &[40, 2]].concat()));
    assert_eq!(Record::of(&[with_a_torn_tail], "Ana").score.wins, 1);
}

#[test]
fn a_game_counts_once_however_many_files_it_has() {
    let whole = played(header(1, "Ben,Ana"), 1);
    let library = [
        file("1-abcd-1-seat0.wsr", &whole),
        file("1-abcd-1-seat1.wsr", &seen(&whole, Viewer::Seat(1), 5)),
        file("1-abcd-1-seat1-2.wsr", &whole),
        file("1-abcd-1-public.wsr", &seen(&whole, Viewer::Public, usize::MAX)),
        file("1-abcd-1.wsr", &whole),
    ];
    let record = Record::of(&library, "Ana");
    assert_eq!((record.score.games, record.score.wins, record.left_out), (1, 1, LeftOut::default()));
}

#[test]
fn the_players_other_names_count_and_a_friends_files_do_not() {
    let library = [
        game(1, "Ana,Ben", 0, 0),
        game(2, "Annie,Cleo", 0, 0),
        game(3, "Ana,Ana 2", 0, 0),
        game(4, "Ana,Ana 2", 1, 1),
        file("a copy.wsr", &played(header(5, "Cleo,Ana"), 1)),
        // From Ben's archive: one game with Ana, and one without.
        game(6, "Ben,Ana", 0, 1),
        game(7, "Ben,Pip:easy", 0, 1),
    ];
    let record = Record::of(&library, "Ana");
    assert_eq!((record.score.games, record.score.wins, record.left_out.watched), (6, 6, 1));
}

#[test]
fn an_archive_counts_whole_only_if_its_newest_game_has_one_of_the_players_names() {
    let mut library = vec![game(1, "Annie,Pip:easy", 0, 0)];
    let archives = [
        vec![game(2, "Nan,Pip:easy", 0, 0), game(3, "Ana,Pip:easy", 0, 0)],
        vec![game(4, "Annie,Pip:easy", 0, 0)],
        // A stranger, who once played Ana, and once a bot of that name.
        vec![game(5, "Player,Pip:easy", 0, 0), game(6, "Zed,Ana", 0, 1), game(7, "Zed,Ana:easy", 0, 0)],
    ];
    for (number, mut files) in archives.into_iter().enumerate() {
        files.iter_mut().for_each(|entry| entry.archive = Some(number));
        library.extend(files);
    }
    let record = Record::of(&library, "Ana");
    assert_eq!((record.score.games, record.score.wins, record.left_out.watched), (5, 5, 2));
}

#[test]
fn a_person_with_a_bots_name_is_a_friend() {
    let record = Record::of(&[game(1, "Ana,Lena", 0, 1)], "Ana");
    assert_eq!((results(&record.friends), record.bots.len()), (vec![("Lena", [1, 0, 1])], 0));
}

fn released() -> [Entry; 6] {
    [
        "tests/samples/v1-release/replays/official.wsr",
        "tests/samples/v1-release/replays/party.wsr",
        "tests/samples/v1-release/replays/flip.wsr",
        "tests/samples/v1-release/table/guest/replays/1798513951-rnwv-1-seat2.wsr",
        "replay/tests/samples/v1-guest-cut-off.wsr",
        "replay/tests/samples/v2-abandoned.wsr",
    ]
    .map(sample)
}

#[test]
fn released_replays_count_and_their_bots_have_no_level() {
    let record = Record::of(&released(), "Zoë");
    assert_eq!((record.score.games, record.score.expected_wins), (1, 1.0 / 3.0));
    assert_eq!((record.friends.len(), &*record.bots[0].name, record.bots[0].score.games), (0, "", 1));
    assert_eq!(record.left_out, LeftOut { unfinished: 2, abandoned: 1, watched: 2, ..LeftOut::default() });
}

#[test]
fn the_index_has_the_pinned_bytes_and_any_other_is_made_again() {
    assert_eq!(read_index(include_bytes!("samples/v1.wsi")), []);
    let pinned = include_bytes!("samples/v2.wsi");
    assert_eq!(write_index(&released()), pinned, "a change to a summary takes a new version");
    assert_eq!(read_index(pinned), released());
    for at in 0..pinned.len() {
        let mut changed = pinned.to_vec();
        changed[at] ^= 2;
        assert_eq!([read_index(&changed), read_index(&pinned[..at])], [[], []]);
    }
}

#[test]
fn a_file_that_may_open_later_is_not_remembered() {
    let stamps =
        [Some(&b"\x89WSR\xff"[..]), None, Some(b"junk")].map(|bytes| Entry::new("a.wsr", 7, bytes).stamp);
    assert_eq!(stamps, [None, None, Some(7)]);
}
