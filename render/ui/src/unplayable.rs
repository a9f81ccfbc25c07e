//! Why a card can't be played, by this table's rules and with the cards that it is about.

use wildstack_game::{Action, Color, Face, Refusal, Rules, View};

use crate::message::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unplayable {
    pub face: Face,
    pub refusal: Refusal,
    pub rules: Rules,
    /// The top card, or on a stack its last draw card.
    pub on: Face,
    pub color: Color,
}

/// What to tell a player who has tried `action`.
pub fn explain(view: &View, action: Action, refusal: Refusal) -> Message {
    match (action, view.to_answer().or(view.top()), view.color()) {
        (Action::Play(play), Some(on), Some(color)) => {
            Message::Unplayable(Unplayable { face: play.face(), refusal, rules: *view.rules(), on, color })
        }
        _ => Message::Refused(wildstack_protocol::Refusal::Rules(refusal)),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use wildstack_game::{Card, Game, Play, Position, Seed, Side, Viewer};

    use super::*;
    use crate::wording::sentence_of;

    /// What seat 1 is told of the first card of `hand`, after seat 0 has played `first` on a red 5.
    fn told(options: &[(&str, &str)], first: &str, hand: &str) -> String {
        let cards = |names: &str| names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect();
        let (mut rules, mut position) = (Rules::default(), Position::default());
        options.iter().for_each(|(option, value)| rules.set(option, value).unwrap());
        (position.hands, position.discards) =
            (vec![cards(&format!("{first} green-1")), cards(hand)], cards("red-5"));
        let (mut game, _) = Game::from_position(rules, &position, Seed::from_number(1)).unwrap();
        let [first, tried] = [0, 1].map(|seat| Play::new(position.hands[seat][0].front()));
        game.apply(0, first.with_color(Some(Color::Green)).into(), Duration::ZERO).unwrap();
        let view = game.view(Viewer::Seat(1));
        sentence_of(&explain(&view, tried.into(), view.check(tried.into()).unwrap_err())).unwrap()
    }

    #[test]
    fn the_reason_names_the_cards_and_follows_the_tables_rules() {
        let (off, deflect) = (("stacking", "off"), ("deflect", "true"));
        let rising = [("deck", "mercy"), ("stacking", "rising"), deflect];
        let cases: [(&[_], _, _, _); 8] = [
            (&[], "red-1", "blue-2", "Blue 2 doesn't fit on red 1. You need the color red, the same"),
            (&[], "wild", "blue-2", "Blue 2 doesn't fit. The color that was chosen is green."),
            (&[], "red-1", "wild+4 red-2", "Wild +4 fits only if you hold no card of the color red."),
            (&[], "red+2", "red-2", "At this table only a +2 or a wild + card answers that."),
            (&[], "wild+4", "green+2", "At this table only the same card answers wild +4."),
            (&[off], "red+2", "blue+2", "At this table a + card can't be answered."),
            (
                &[off, deflect],
                "red+2",
                "blue-skip",
                "At this table only a skip or a reverse of the color red",
            ),
            (&rising, "red+4", "red+2", "At this table an answer must be +4 or higher. A skip or a reverse"),
        ];
        for (options, first, hand, start) in cases {
            let words = told(options, first, hand);
            assert!(words.starts_with(start), "{words}");
        }
    }
}
