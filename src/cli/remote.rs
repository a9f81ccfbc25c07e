//! `join` and `watch` without a window: as JSON Lines, or played by a bot.

use super::exec::{BotProgram, Contender};
use super::json::fairness_json;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use wildstack_game::{Action, Level, Seed, Side, View};
use wildstack_net::platform::{now, runtime};
use wildstack_net::{
    Address, Autopilot, Command, Denial, Ending, GameLog, Intent, Joining, Session, Status, TableState,
    Update, random_seed,
};

use super::args::Shared;
use super::headlines::Headlines;
use super::json::{events_json, parse_action, parse_voice_command, view_line, voice_line};
use super::output::{json_lines, note, print, stop_signal};
use crate::app::plan_join;

/// How a seat is played without a window.
pub struct Manner {
    pub bot: Option<Contender>,
    pub json: bool,
    pub voice: bool,
    pub wait: bool,
}

pub fn join(
    address: Address,
    Manner { bot, json, voice, wait }: Manner,
    shared: &Shared,
) -> Result<ExitCode> {
    if address.watch {
        bail!("{}; use `wildstack watch` for it", Denial::WatchOnly);
    }
    let store = shared.store()?;
    let usual_name = if bot.is_some() { "Bot".to_owned() } else { shared.prefs().name };
    let joining = Joining {
        voice,
        premises: shared.network()?.premises(),
        ..plan_join(address, shared.name.clone(), &usual_name, wait, &store)
    };
    let (sender, lines) = mpsc::channel(1);
    let hear = move |line| sender.blocking_send(line).ok();
    let level = match bot {
        Some(Contender::Exec(command)) => {
            let program = Some(BotProgram::start(&command, hear)?);
            return Remote { program, ..Remote::new(joining, true, None) }.run(lines);
        }
        Some(Contender::BuiltIn(level)) => Some(level),
        None => None,
    };
    if json {
        std::thread::spawn(move || json_lines(std::io::stdin().lock()).try_for_each(hear));
    }
    let bot = level.map(|level| BotSeat {
        level,
        seed: shared.seed.map_or_else(random_seed, Seed::from_number),
        pace: shared.settings().pace(),
        pilot: None,
    });
    Remote::new(joining, json, bot).run(lines)
}

pub fn watch(address: Address) -> Result<ExitCode> {
    Remote::new(Joining::new(address, Intent::Watch), true, None).run(mpsc::channel(1).1)
}

/// The exit of a program that followed a table until `ending`.
pub fn exit_after(ending: Ending) -> Result<ExitCode> {
    match ending {
        Ending::Left | Ending::Denied(Denial::Closed) => Ok(ExitCode::SUCCESS),
        Ending::Denied(Denial::Full | Denial::Started) => {
            bail!("{ending}; `wildstack watch` shows it, and --wait takes the next free seat")
        }
        _ => Err(ending.into()),
    }
}

/// Tells of a lost host, and fails once the guest has stopped retrying: nobody is there to ask.
pub fn follow_status(status: &Status, before: &Status) -> Result<()> {
    match (status, before) {
        (Status::Stalled, _) => bail!("the host has been unreachable for 3 minutes"),
        (Status::Reconnecting(_), Status::Connecting | Status::Connected) => {
            note("can't reach the host; retrying for 3 minutes")
        }
        (Status::Knocking, _) => note("waiting for the host to let you in"),
        (Status::Connected, Status::Reconnecting(_)) => note("connected again"),
        _ => {}
    }
    Ok(())
}

struct BotSeat {
    level: Level,
    seed: Seed,
    pace: Duration,
    pilot: Option<Autopilot>,
}

struct Remote {
    session: Session,
    state: TableState,
    json: bool,
    side: Side,
    bot: Option<BotSeat>,
    /// It gets the lines instead of stdout.
    program: Option<BotProgram>,
    headlines: Headlines,
}

impl Remote {
    fn new(joining: Joining, json: bool, bot: Option<BotSeat>) -> Self {
        let session = Session::join(joining, || {});
        Self {
            session,
            state: TableState::default(),
            json,
            side: Side::Light,
            bot,
            program: None,
            headlines: Headlines::default(),
        }
    }

    fn say(&mut self, line: Value) -> Result<()> {
        self.program.as_mut().map_or_else(|| print(&line), |program| program.tell(&line))
    }

    fn run(mut self, mut lines: mpsc::Receiver<Result<Value>>) -> Result<ExitCode> {
        runtime().block_on(async {
            let outcome = self.attend(&mut lines).await;
            // The last messages need a moment to go out, and the replay to be put away.
            self.session.send(Command::Quit);
            while self.session.next().await.is_some() {}
            outcome
        })
    }

    async fn attend(&mut self, lines: &mut mpsc::Receiver<Result<Value>>) -> Result<ExitCode> {
        let mut stop = std::pin::pin!(stop_signal());
        loop {
            let due = self.bot.as_ref().and_then(|bot| bot.pilot.as_ref()?.poll_timeout());
            tokio::select! {
                biased;
                () = &mut stop => return Ok(ExitCode::SUCCESS),
                update = self.session.next() => match update {
                    Some(Update::Ended(ending)) => return exit_after(ending),
                    Some(update) => self.follow(&update)?,
                    None => return Ok(ExitCode::SUCCESS),
                },
                Some(line) = lines.recv(), if self.state.roster.is_some() => {
                    if let Err(why) = line.and_then(|json| self.obey(&json)) {
                        self.say(json!({ "refused": format!("{why:#}") }))?;
                    }
                }
                () = wildstack_net::platform::sleep(due.unwrap_or_default().saturating_sub(now())), if due.is_some() => self.let_bot_move(),
            }
        }
    }

    fn view(&self) -> Option<&View> {
        self.state.game.as_ref().map(GameLog::view).filter(|view| view.seats() > 0)
    }

    fn obey(&self, json: &Value) -> Result<()> {
        let of_table = match json["do"].as_str() {
            Some("go-on") => Some(Command::GoOn),
            Some("back-soon") => Some(Command::BackSoon),
            _ => None,
        };
        if let Some(command) = of_table.or(parse_voice_command(json)) {
            self.session.send(command);
            return Ok(());
        }
        let action = parse_action(json, self.side)?;
        let decision = self.view().map(View::decision).or((action == Action::Leave).then_some(0));
        self.session.send(Command::Act {
            action,
            decision: decision.ok_or_else(|| anyhow!("no game has started yet"))?,
        });
        Ok(())
    }

    fn let_bot_move(&mut self) {
        let pilot = self.bot.as_mut().and_then(|bot| bot.pilot.as_mut());
        let (Some(pilot), Some(game)) = (pilot, &self.state.game) else { return };
        if let Some(action) = pilot.handle_timeout(game.view(), now()) {
            self.session.send(Command::Act { action, decision: game.view().decision() });
        }
    }

    fn follow(&mut self, update: &Update) -> Result<()> {
        if let Update::Status(status) = update {
            follow_status(status, &self.state.status)?;
        }
        self.state.apply(update, now())?;
        self.steer_bot(update);
        // A bot would never be the first to give up on a host, and never stands in the others' way.
        if self.bot.is_some() && matches!(update, Update::Succession(wildstack_net::Succession::Offered(_))) {
            self.session.send(Command::GoOn);
        }
        match (update, &self.state.game) {
            (Update::Refused(why), _) if self.json => self.say(json!({ "refused": why }))?,
            (Update::Judged(verdict), _) if self.json => {
                self.say(json!({ "deal": fairness_json(verdict) }))?
            }
            (Update::Steps { steps, .. }, Some(game)) if self.json => {
                let events: Vec<_> =
                    steps.iter().flat_map(|step| events_json(step, game.viewer, &mut self.side)).collect();
                events.into_iter().chain(self.view().map(view_line)).try_for_each(|line| self.say(line))?;
            }
            (Update::Voice(voice), _) => self.say(voice_line(voice))?,
            (Update::Invite(invite), _) if self.state.is_host => {
                invite
                    .link
                    .iter()
                    .for_each(|link| note(format_args!("this program hosts the table, at {link}")));
            }
            (Update::Roster(_), _) if self.json => self.headlines.follow_table(&self.state),
            _ if self.json
                && !matches!(update, Update::Warning(_) | Update::Notice(_) | Update::Succession(_)) => {}
            _ => self.headlines.follow(update, &self.state),
        }
        Ok(())
    }

    fn steer_bot(&mut self, update: &Update) {
        let Some(bot) = &mut self.bot else { return };
        match (update, &mut bot.pilot, &self.state.game) {
            (&Update::Game { number, seat, .. }, pilot, _) => {
                *pilot = seat.map(|seat| Autopilot::new(bot.level, bot.seed.child(number), seat, bot.pace));
            }
            (Update::Lobby, pilot, _) => *pilot = None,
            (Update::Roster(roster), Some(pilot), Some(game)) => {
                pilot.set_halted(roster.halt.is_some(), game, now())
            }
            (Update::Steps { steps, live: true }, Some(pilot), Some(game)) => {
                steps.iter().for_each(|step| pilot.notice(game.view(), step, now()))
            }
            (Update::Steps { .. } | Update::Refused(_), Some(pilot), Some(game)) => {
                pilot.look(game.view(), game.round_so_far(), now())
            }
            _ => {}
        }
    }
}
