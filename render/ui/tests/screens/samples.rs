//! Tables and games to show.

use std::time::Duration;

use wildstack_game::{Bot, Card, Game, Level, Position, Rules, Seed, Side, Step, Viewer};
use wildstack_net_types::{LongId, RoomCode, Target};
use wildstack_protocol::{
    Contact, MatchId, MatchInfo, PlayerId, PlayerInfo, Role, Roster, Speaker, Status, Update,
};
use wildstack_replay::Header;
use wildstack_ui::Presenter;
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::{Origin, TableModel};

use crate::rig::Rig;

pub fn ana() -> PlayerId {
    PlayerId::new(0, 7)
}

pub fn ben() -> PlayerId {
    PlayerId::new(0, 4)
}

pub fn code() -> RoomCode {
    "KQ7P".parse().unwrap()
}

pub fn table_id() -> LongId {
    LongId::parse("to4rdppgjlvynive").unwrap()
}

/// Ana sits in seat 0, and Ben in seat 1.
pub fn header() -> Header {
    let mut header = Header::new(Rules::default(), vec!["Ana".into(), "Ben".into()]);
    let seating = [ana(), ben()].into_iter().collect();
    MatchInfo { id: MatchId::new(table_id(), 0, 1), seating, elections: 0 }.note_in(&mut header);
    header
}

/// The lobby as Ana, its host, has it. The roster lists her second, so that no place passes for a seat.
pub fn hosted_lobby() -> TableModel {
    let player = |id, name: &str, role, wins| PlayerInfo {
        id,
        name: name.to_owned(),
        role,
        contact: Contact::Connected,
        stand_in: false,
        auto_uno: false,
        wins,
        speaker: Some(Speaker { id: 1, mic: true }),
        look: None,
        ready: false,
    };
    let players = vec![player(ben(), "Ben", Role::Guest, 0), player(ana(), "Ana", Role::Host, 3)];
    let mut table = TableModel::new(Origin::Opened);
    (table.state.status, table.state.seated) = (Status::Connected, true);
    table.state.roster = Some(Roster {
        players,
        you: Some(ana()),
        capacity: 4,
        has_chat: Some(true),
        spectator_delay_secs: Some(0),
        ..Roster::default()
    });
    table
}

/// The same table, as its guest has it.
pub fn as_ben(mut table: TableModel) -> TableModel {
    (table.origin, table.state.is_host) = (visited(true), false);
    roster(&mut table).you = Some(ben());
    table
}

pub fn visited(wants_seat: bool) -> Origin {
    Origin::Joined { target: Target::Room(code()), wants_seat }
}

pub fn roster(table: &mut TableModel) -> &mut Roster {
    table.state.roster.as_mut().unwrap()
}

/// The usual rules, but for these: `"teams=pairs mercy=20"`.
pub fn rules(options: &str) -> Rules {
    let mut rules = Rules::default();
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.for_each(|(option, value)| rules.set(option, value).unwrap());
    rules
}

/// Ben, Ana and so many more that there are `seats`, at a table for ten with these rules.
pub fn lobby_of(seats: usize, rules: Rules) -> TableModel {
    let mut table = hosted_lobby();
    let roster = roster(&mut table);
    (roster.options, roster.capacity) = (rules.changes(), 10);
    let ben = roster.players[0].clone();
    let others = ["Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo"].into_iter().zip(0..);
    let guest = |(name, number): (&str, _)| PlayerInfo {
        id: PlayerId::new(1, number),
        name: name.into(),
        ..ben.clone()
    };
    roster.players.extend(others.map(guest).take(seats - 2));
    table
}

/// It is Ana's turn, with these cards, on a blue 0.
pub fn deal(hand: &str) -> Vec<Step> {
    let cards = |names: &str| names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect();
    let mut position = Position::default();
    position.hands = vec![cards(hand), cards("green-1 green-2 green-3")];
    (position.discards, position.draw) = (cards("blue-0"), cards("blue-3 blue-4"));
    vec![Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap().1]
}

pub fn whole_round() -> Vec<Step> {
    let seed = Seed::from_number(7);
    let ((mut game, deal), mut bot) =
        (Game::new(Rules::default(), 2, seed).unwrap(), Bot::new(Level::Normal, seed, 0));
    let mut steps = vec![deal];
    while let Some(action) = bot.choose(&game.view(Viewer::Seat(game.turn()))) {
        steps.push(game.apply(game.turn(), action, Duration::ZERO).unwrap());
    }
    steps
}

pub fn play(table: &mut TableModel, steps: &[Step], viewer: Viewer) {
    play_by(Rules::default(), table, steps, viewer);
}

pub fn play_by(rules: Rules, table: &mut TableModel, steps: &[Step], viewer: Viewer) {
    play_among(2, rules, table, steps, viewer);
}

pub fn play_among(seats: usize, rules: Rules, table: &mut TableModel, steps: &[Step], viewer: Viewer) {
    let mut header = header();
    header.rules = rules;
    header.names.extend((2..seats).map(|seat| format!("Guest {seat}")));
    let steps = steps.iter().map(|step| step.seen_by(viewer)).collect();
    for update in
        [Update::Game { number: 1, header, seat: viewer.seat() }, Update::Steps { steps, live: false }]
    {
        table.state.apply(&update, Duration::ZERO).unwrap();
    }
}

/// The table's screen, with its cards at rest.
pub fn show(table: TableModel) -> Rig {
    let (mut presenter, mut screen) = (Presenter::default(), TableScreen::new(Duration::ZERO));
    if let Some(game) = &table.state.game {
        presenter.jump(&game.timeline, game.timeline.len());
    }
    Rig::with(presenter, move |ui, app| screen.show(ui, app, &table))
}
