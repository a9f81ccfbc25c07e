use wildstack_record::{LeftOut, Record, Rival, Score};
use wildstack_ui::Intent;
use wildstack_ui::screens::RecordScreen;
use wildstack_ui::state::RecordModel;

use crate::menu::menu;
use crate::rig::Rig;

fn show(model: RecordModel) -> Rig {
    let mut screen = RecordScreen::default();
    Rig::new(move |ui, _| screen.show(ui, &model))
}

pub fn after_four_games() -> Rig {
    let score = Score { games: 4, wins: 3, expected_wins: 2.0 };
    let rival = |name: String| Rival { name, score, their_wins: 1 };
    show(RecordModel::Ready(Record {
        score,
        streak: 3,
        most_wins_in_a_row: 3,
        most_losses_in_a_row: 1,
        lead: vec![-0.5, 0.0, 0.5, 1.0],
        friends: (1..=13).map(|number| rival(format!("Friend {number}"))).collect(),
        bots: vec![rival("hard".into()), rival(String::new())],
        left_out: LeftOut { abandoned: 1, ..LeftOut::default() },
    }))
}

#[test]
fn a_screen_reader_gets_every_figure_and_the_chart_in_words() {
    assert_eq!(menu(Vec::new(), Vec::new()).click("Your record"), [Intent::ShowRecord]);
    let mut rig = after_four_games();
    for line in [
        "Games: 4 (3 won)",
        "Win rate: 75% (50% by chance)",
        "Won in a row: 3 (longest: 3)",
        "Chart of your wins above chance over 4 games. It now stands at 1. Its highest point is 1, after game 4, \
            and its lowest is -0.5, after game 1.",
        "Friend 1. 4 games: you won 3, they won 1. Your win rate is 75%, and chance would give 50%.",
        "Hard bots. 4 games: you won 3, these bots won 1.",
        "Level not recorded.",
        "1 abandoned game is not counted.",
    ] {
        assert!(rig.shows_part(line), "{line}");
    }
    assert!(!rig.shows_part("Friend 13"));
    rig.activate("Show more friends");
    assert!(rig.shows_part("Friend 13"));
    assert_eq!(rig.click("Close"), [Intent::ShowMenu]);
}

#[test]
fn an_empty_record_and_a_slow_one_say_so() {
    assert!(show(RecordModel::Ready(Record::default())).shows_part("Finish a game"));
    assert!(show(RecordModel::Reading { read: 256, of: 900 }).shows_part("256 of 900"));
}
