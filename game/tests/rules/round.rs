//! Rounds set up and played from text, for worked cases.

use std::time::Duration;

use wildstack_game::{
    Action, BadPosition, Card, Event, Game, Play, Position, Refusal, Rules, Seat, Seed, Side, Step, View,
    Viewer,
};

/// A draw pile of cards that don't go on a red 5.
pub const PILE: &str = "green-1 green-2 green-3 green-4 green-6 green-7 green-8 green-9 yellow-1 yellow-2";

/// The `party` preset with changes such as `bluff=true jump_in=true`.
pub fn rules(options: &str) -> Rules {
    let mut rules = Rules::default();
    for pair in options.split_whitespace() {
        let (option, value) = pair.split_once('=').unwrap();
        rules.set(option, value).unwrap();
    }
    rules
}

/// Commas part the `hands`. The first card of `draw` is next, and the last of `discards` on top.
pub fn position(hands: &str, draw: &str, discards: &str, side: Side) -> Position {
    let cards = |names: &str| names.split_whitespace().map(|name| Card::parse(name, side).unwrap()).collect();
    let mut position = Position::default();
    position.hands = hands.split(',').map(cards).collect();
    (position.draw, position.discards, position.side) = (cards(draw), cards(discards), side);
    position
}

/// Such as `draw`, `color red`, `red-5`, `wild blue`, `red-5 blue-5`, or `red-7 2` to swap with seat 2.
pub fn action(text: &str) -> Action {
    let (word, choice) = text.split_once(' ').unwrap_or((text, ""));
    let choices = || choice.split(' ');
    match word {
        "draw" => Action::Draw,
        "keep" => Action::Keep,
        "take" => Action::Take,
        "challenge" => Action::Challenge,
        "color" => Action::Color(choice.parse().unwrap()),
        "uno" => Action::Uno,
        "catch" => Action::Catch,
        "leave" => Action::Leave,
        "away" => Action::Away,
        "back" => Action::Back,
        "timeout" => Action::Timeout,
        name => {
            let card = Card::parse(name, Side::Light).unwrap();
            let play = Play::new(card.front()).with_back(card.back());
            play.with_color(choices().find_map(|it| it.parse().ok()))
                .with_swap(choices().find_map(|it| it.parse().ok()))
                .with_also_cards(choices().filter_map(|it| Card::parse(it, Side::Light).ok()))
                .into()
        }
    }
}

pub struct Round {
    pub game: Game,
    pub steps: Vec<Step>,
    pub now: Duration,
}

impl Round {
    pub fn at(options: &str, position: &Position) -> Result<Self, BadPosition> {
        let (game, deal) = Game::from_position(rules(options), position, Seed::from_number(1))?;
        Ok(Self { game, steps: vec![deal], now: Duration::ZERO })
    }

    pub fn with_piles(options: &str, hands: &str, draw: &str, discards: &str) -> Self {
        Self::at(options, &position(hands, draw, discards, Side::Light)).unwrap()
    }

    /// Seat 0 is on turn, on a red 5.
    pub fn new(options: &str, hands: &str) -> Self {
        Self::with_piles(options, hands, PILE, "red-5")
    }

    /// Makes moves such as `0 red+2, 1 take`, of which only the last may be refused.
    #[track_caller]
    pub fn attempt(&mut self, moves: &str) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        for (seat, text) in moves.split(", ").map(|it| it.split_once(' ').unwrap()) {
            outcome.expect(moves);
            let step = self.game.apply(seat.parse().unwrap(), action(text), self.now);
            outcome = step.map(|step| self.steps.push(step));
        }
        outcome
    }

    #[track_caller]
    pub fn play(mut self, moves: &str) -> Self {
        self.attempt(moves).expect(moves);
        self
    }

    pub fn view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    /// Who has to decide what, and how many cards each seat holds, as in `1 stack +2: 2 3 3`.
    pub fn state(&self) -> String {
        let view = self.view();
        let counts: Vec<_> = (0..view.seats()).map(|seat| self.game.count(seat).to_string()).collect();
        let next = match (view.winner(), view.pending()) {
            (Some(seat), _) => format!("{seat} won {}", view.points()),
            (None, 0) => format!("{} {}", view.turn(), self.game.phase()),
            (None, pending) => format!("{} {} +{pending}", view.turn(), self.game.phase()),
        };
        format!("{next}: {}", counts.join(" "))
    }

    /// The faces in play of a seat's cards.
    pub fn hand(&self, seat: Seat) -> String {
        let hand = self.game.hands().nth(seat).unwrap();
        hand.iter().map(|card| card.front().to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn last_events(&self) -> &[Event] {
        self.steps.last().unwrap().events()
    }
}
