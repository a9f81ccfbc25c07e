//! Seeded rounds under any mix of rules, with every kind of action in them.

use std::time::Duration;

use wildstack_game::{
    Action, Bot, Dice, Game, Level, RuleOption, Rules, Seat, Seed, Step, Stream, Values, View, Viewer,
};

/// Each option that bears on a round's moves, at random, in a mix that can be dealt to `seats`.
pub fn any_rules_for(seats: usize, dice: &mut Dice) -> Rules {
    let mut mixes = std::iter::repeat_with(|| mix(dice, |_, _| true));
    mixes.find(|rules| rules.check_for(seats).is_ok()).unwrap()
}

/// The same of the first edition's options, which can be dealt to any count of seats.
pub fn any_rules(dice: &mut Dice) -> Rules {
    mix(dice, |option, value| Rules::with_changes(&[(option.key().into(), value.into())]).edition() == 1)
}

/// A third of the mixes are plain `party`.
fn mix(dice: &mut Dice, admits: impl Fn(RuleOption, &str) -> bool) -> Rules {
    let mut rules = Rules::default();
    if dice.below(3) == 0 {
        return rules;
    }
    // Seeds that are kept as regressions rely on this order of the rolls.
    let mut options = RuleOption::ALL.to_vec();
    options.retain(|option| !["points_to_win", "blitz", "knockout"].contains(&option.key()));
    options.sort_by_key(|option| (option.values() == Values::Switch, option.values() == Values::Chance));
    for option in options {
        let values = match (option.key(), option.values()) {
            ("mercy", _) => &["0", "0", "10", "16", "25", "50"],
            ("hand_size", _) => &["2", "4", "7", "7", "9", "15"],
            (_, Values::Names(names)) => names,
            (_, Values::Switch) => &["true", "false"],
            (_, Values::Chance) => &["0", "0.28", "1"],
            _ => option.menu_values(),
        };
        let values: Vec<_> = values.iter().copied().filter(|value| admits(option, value)).collect();
        if values.iter().any(|&value| value != option.default_value()) {
            option.set(&mut rules, dice.pick(&values).unwrap()).unwrap();
        }
    }
    rules
}

/// `action` with some of the cards that it could take along.
fn with_any_more(action: Action, view: &View, dice: &mut Dice) -> Action {
    let Action::Play(mut play) = action else { return action };
    while let Some(face) = dice.pick(&view.addable(play)).filter(|_| dice.chance(0.7)) {
        play = play.with_also(play.also().chain([face]));
    }
    play.into()
}

/// Mostly a bot's move, and otherwise a call, a catch, a jump-in or a change of presence, which
/// may well be refused.
pub fn any_move(game: &Game, dice: &mut Dice) -> (Seat, Action) {
    let anyone = dice.below(game.hands().len() as u32) as usize;
    let bots_move = |seat, dice: &mut Dice| {
        let mut bot = Bot::new(
            dice.pick(&[Level::Random, Level::Easy, Level::Normal]).unwrap(),
            Seed::from_number(dice.below(999).into()),
            seat,
        );
        let view = game.view(Viewer::Seat(seat));
        let action = bot.choose(&view).unwrap_or(Action::Back);
        (seat, if view.rules().multi_play() { with_any_more(action, &view, dice) } else { action })
    };
    match dice.below(400) {
        0 => (anyone, Action::Leave),
        1..5 => (anyone, Action::Away),
        5..10 => (game.turn(), Action::Timeout),
        10..40 => (anyone, Action::Uno),
        40..55 => (anyone, Action::Catch),
        55..100 => bots_move(anyone, dice),
        100..120 => (game.turn(), dice.pick(&game.legal()).unwrap_or(Action::Timeout)),
        _ => bots_move(game.turn(), dice),
    }
}

pub struct Playout {
    pub rules: Rules,
    pub seed: Seed,
    pub game: Game,
    pub steps: Vec<Step>,
    pub now: Duration,
    pub dice: Dice,
}

impl Playout {
    pub fn deal(number: u64) -> Self {
        let seed = Seed::from_number(number);
        let mut dice = seed.dice(Stream::Pauses);
        let seats = dice.within(2..=10) as usize;
        let rules = any_rules_for(seats, &mut dice);
        let (game, deal) = Game::new(rules, seats, seed).unwrap();
        Self { rules, seed, game, steps: vec![deal], now: Duration::ZERO, dice }
    }

    /// Makes one step, unless the round is over.
    pub fn step(&mut self) -> Option<&Step> {
        assert!(self.steps.len() < 20_000, "the round does not end");
        while !self.steps.last()?.ends_round() {
            self.now += Duration::from_millis(self.dice.below(900).into());
            let (seat, action) = any_move(&self.game, &mut self.dice);
            if let Ok(step) = self.game.apply(seat, action, self.now) {
                self.steps.push(step);
                return self.steps.last();
            }
        }
        None
    }

    pub fn finish(mut self) -> Self {
        while self.step().is_some() {}
        self
    }

    pub fn viewers(&self) -> impl Iterator<Item = Viewer> + use<> {
        (0..self.game.hands().len()).map(Viewer::Seat).chain([Viewer::Public, Viewer::All])
    }
}
