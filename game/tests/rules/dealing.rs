use std::time::Duration;

use wildstack_game::{Action, Deck, Game, Match, Presence, Rules, Seed, Side, Stream, Viewer};

#[test]
fn the_decks_have_their_cards() {
    let count =
        |deck: Deck, side, name: &str| deck.faces(side).iter().filter(|it| it.to_string() == name).count();
    assert_eq!(Deck::Classic.faces(Side::Light).len(), 108);
    let classic = ["red-0", "blue-9", "green-skip", "yellow+2", "wild", "wild+4"];
    assert_eq!(classic.map(|name| count(Deck::Classic, Side::Light, name)), [1, 2, 2, 2, 4, 4]);
    assert_eq!([Side::Light, Side::Dark].map(|side| Deck::Flip.faces(side).len()), [112; 2]);
    let dark = ["teal+5", "pink-skipall", "orange-flip", "wild-color"];
    assert_eq!(dark.map(|name| count(Deck::Flip, Side::Dark, name)), [2, 2, 2, 4]);
}

/// A saved table holds only the seed, so these may never change.
#[test]
fn a_seed_always_deals_the_same_cards() {
    let first_hand = |preset| {
        let (game, _) = Game::new(Rules::preset(preset).unwrap(), 2, Seed::from_number(7)).unwrap();
        game.hands().next().unwrap().iter().map(|card| card.name(Side::Light)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        [first_hand("party"), first_hand("flip")],
        [
            "blue-skip green-5 yellow-reverse red-reverse blue-4 red-4 green-5",
            "yellow-5/orange-4 red-2/orange-7 green-7/teal-flip green-reverse/pink-1 green-reverse/teal-1 yellow-skip/orange-6 blue-8/purple-5"
        ]
    );
}

#[test]
fn the_shuffle_is_uniform() {
    const CARDS: usize = 108;
    const SHUFFLES: usize = 20_000;
    let mut landed = vec![[0u32; CARDS]; CARDS];
    for number in 0..SHUFFLES {
        let mut cards: Vec<_> = (0..CARDS).collect();
        Seed::from_number(number as u64).dice(Stream::Shuffle).shuffle(&mut cards);
        cards.into_iter().enumerate().for_each(|(place, card)| landed[card][place] += 1);
    }
    let expected = SHUFFLES as f64 / CARDS as f64;
    let chi_squared: f64 =
        landed.iter().flatten().map(|&seen| (f64::from(seen) - expected).powi(2) / expected).sum();
    // For permutation matrices the statistic has this mean, and about twice that as its variance.
    let mean = (CARDS * (CARDS - 1)) as f64;
    assert!((chi_squared - mean).abs() < 4.0 * (2.0 * mean).sqrt(), "{chi_squared} against {mean}");
}

#[test]
fn the_lead_moves_on_and_passes_over_seats_that_left() {
    let mut rules = Rules::default();
    rules.set("points_to_win", "500").unwrap();
    let mut standings = Match::new(rules, 3);
    let seats = [Presence::Here, Presence::Left, Presence::Here];
    let mut deal = || standings.deal(&seats, Seed::from_number(1), Duration::ZERO).unwrap().0;
    let rounds = [deal(), deal(), deal()];
    assert_eq!(rounds.each_ref().map(Game::turn), [0, 2, 0]);
    assert_eq!(rounds[0].hands().map(<[_]>::len).collect::<Vec<_>>(), [7, 0, 7]);

    let [mut round, ..] = rounds;
    round.apply(0, Action::Leave, Duration::ZERO).unwrap();
    standings.score(&round.view(Viewer::Public));
    assert_eq!(standings.winner(), Some(2), "the last seat wins the match, whatever the scores");
}
