//! Bots that are other programs. Each is told what its seat sees, and its moves wait as a built-in bot's do.

use std::time::Duration;

use wildstack_game::{Action, Step, Stream, Viewer};
use wildstack_protocol::{BotCommand, BotNews, Notice, PlayerId, Refusal, WireAction};

use super::table::Table;
use crate::bot_timing::BotTiming;
use crate::parts::{HostOutput, Player};

#[derive(Debug, Default)]
pub(super) struct OutsideBots {
    /// The number of a game, and how many of its steps they have.
    told: Option<(u32, usize)>,
    waiting: Vec<Move>,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    /// A time of play.
    due: Duration,
    bot: PlayerId,
    action: Action,
    decision: u32,
}

impl OutsideBots {
    pub fn next_move_at(&self) -> Option<Duration> {
        self.waiting.iter().map(|it| it.due).min()
    }
}

pub(super) fn feed(table: &mut Table) {
    let Some(game) = table.runner.game() else { return };
    let before = table.outside_bots.told.replace((game.number(), game.steps().len()));
    let told = before.filter(|&(number, _)| number == game.number()).map(|(_, steps)| steps);
    let untold = &game.steps()[told.unwrap_or(0)..];
    if untold.iter().any(Step::begins_round) {
        table.outside_bots.waiting.clear();
    }
    for bot in table.members.iter().filter(|it| it.is_played_outside() && !untold.is_empty()) {
        let Some(seat) = game.seat_of(bot.id()) else { continue };
        let stage = told.is_none().then(|| BotNews::Game { header: game.header().clone(), seat });
        let steps = BotNews::Steps(untold.iter().map(|step| step.seen_by(Viewer::Seat(seat))).collect());
        table.outputs.extend(stage.into_iter().chain([steps]).map(|news| HostOutput::ForBot(bot.id(), news)));
    }
}

pub(super) fn obey(table: &mut Table, bot: PlayerId, command: BotCommand) {
    match command {
        _ if !table.members.get(bot).is_some_and(Player::is_played_outside) => {}
        BotCommand::Act { action, decision } => {
            let outcome = put_off(table, Move { due: table.clock.play(), bot, action, decision });
            answer(table, bot, action, outcome);
        }
        BotCommand::GiveUp(cause) => {
            table.members.change(bot, Player::take_from_outside_bot);
            table.outside_bots.waiting.retain(|it| it.bot != bot);
            table.outputs.push(HostOutput::Notice(Notice::BotFailed { name: table.name_of(bot), cause }));
        }
    }
}

fn put_off(table: &mut Table, mut new: Move) -> Result<(), Refusal> {
    WireAction::new(new.action).ok_or(Refusal::HostOnly)?;
    let game = table.runner.game().ok_or(Refusal::NoSeat)?;
    let view = game.round().view(Viewer::Seat(game.seat_of(new.bot).ok_or(Refusal::NoSeat)?));
    let (round, waiting) = (game.round_count() - 1, &mut table.outside_bots.waiting);
    let dice = game.round_seed(round).child(new.decision).dice(Stream::Pauses);
    let mut timing = BotTiming::new(dice, table.runner.pace());
    let is_own_turn_action = |it: &Move| it.bot == new.bot && it.action.is_turn_action();
    new.due = match new.action {
        Action::Catch => new.due + timing.time_to_catch(),
        // A call that comes after a play may be for what that play leaves.
        Action::Uno => waiting.iter().find(|it| is_own_turn_action(it)).map_or(new.due, |it| it.due),
        _ if new.decision != view.decision() => return Err(Refusal::TooLate),
        action => {
            view.check(action).map_err(Refusal::Rules)?;
            waiting.retain(|it| !is_own_turn_action(it));
            new.due.max(game.last_move() + timing.pause(view.phase(), view.decision() <= 1))
        }
    };
    if waiting.iter().all(|it| (it.bot, it.action) != (new.bot, new.action)) {
        waiting.push(new);
    }
    Ok(())
}

pub(super) fn make_due_move(table: &mut Table) {
    let (due, waiting) = (table.outside_bots.next_move_at(), &mut table.outside_bots.waiting);
    let Some(first) = waiting.iter().position(|it| Some(it.due) == due) else { return };
    let Move { bot, action, decision, .. } = waiting.remove(first);
    let outcome = table.run_match(|runner, context| {
        let player = context.members.get(bot).ok_or(Refusal::NoSeat)?;
        runner.act(player, (action, decision), Duration::ZERO, context.now)
    });
    answer(table, bot, action, outcome);
}

fn answer(table: &mut Table, bot: PlayerId, action: Action, outcome: Result<(), Refusal>) {
    // One that is too late has a newer view to answer.
    let why = outcome.err().filter(|&why| why != Refusal::TooLate);
    table.outputs.extend(why.map(|why| HostOutput::ForBot(bot, BotNews::Refused(action, why))));
}
