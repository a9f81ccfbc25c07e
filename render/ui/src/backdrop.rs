//! The cards that are on the table when no game is.

use wildstack_game::{Card, Face, Game, Position, Rules, Seed, Side, Step, View, Viewer};

const ON_DISPLAY: &str = "red-7 yellow+2 green-5 blue-skip wild+4";

/// Behind the title. A spectator could take the cards on display for a real hand, and sees their backs.
pub fn game(with_a_hand: bool) -> Option<View> {
    let rules = Rules::default();
    let on_display: Vec<Face> = ON_DISPLAY.split(' ').filter_map(|name| name.parse().ok()).collect();
    let others = rules.deck().faces(Side::Light).into_iter().filter(|face| !on_display.contains(face));
    let mut deck = others.map(|face| Card::new(face, None));
    let mut position = Position::default();
    position.hands = vec![on_display.iter().map(|&face| Card::new(face, None)).collect()];
    position.discards = deck.by_ref().take(1).collect();
    position.hands.extend([5, 1, 8].map(|count| deck.by_ref().take(count).collect()));
    position.draw = deck.take(40).collect();
    let (game, _) = Game::from_position(rules, &position, Seed::from_number(0)).ok()?;
    Some(game.view(if with_a_hand { Viewer::Seat(0) } else { Viewer::Public }))
}

/// In a lobby.
pub fn deck() -> Option<View> {
    let (rules, viewer) = (Rules::default(), Viewer::Public);
    let (_, deal) = Game::new(rules, 2, Seed::from_number(0)).ok()?;
    let mut view = View::new(rules, viewer);
    view.apply(&Step::new(0, deal.seen_by(viewer).events().get(..1)?.to_vec())).ok()?;
    Some(view)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_title_has_five_cards_on_display_and_the_lobby_a_whole_deck() {
        assert_eq!(super::game(true).unwrap().hand(0).len(), 5);
        assert_eq!(super::deck().unwrap().draw_count(), 108);
    }
}
