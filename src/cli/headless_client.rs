//! `join` and `watch` without a window: as JSON Lines, or played by a bot.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use wildstack_game::{Action, Side, View};
use wildstack_net_types::Address;
use wildstack_platform::{now, runtime, sleep};
use wildstack_protocol::{Command, Denial, FailoverStatus, GameLog, Halt, TableState, Update};
use wildstack_session::{Hosting, Joining, Opening, Session};

use super::args::GlobalArgs;
use super::bot_program::BotProgram;
use super::bot_seat::BotSeat;
use super::bot_spec::BotSpec;
use super::host_commands;
use super::input::{Line, lines, parse_json};
use super::json::{
    GroupLines, PeopleLines, StandingsLines, VoiceLines, chat_json, fairness_json, parse_action, parse_chat,
    stream_json, view_line,
};
use super::output::{note, print};
use super::seed::seed_or_random;
use super::session_end::{exit_after, follow_status};
use super::signals::stop_on_signal;
use super::terminal_log::TerminalLog;
use crate::app::{JoinPlan, plan_join, plan_visit, watching};
use crate::platform::EmbeddedServer;

/// Every change of host halts a table for a moment, which is no pause worth telling of.
const BRIEF_HALT: Duration = Duration::from_secs(1);

/// How a seat is played without a window.
pub struct JoinOptions {
    pub bot: Option<BotSpec>,
    pub json: bool,
    pub voice: bool,
    pub wait: bool,
    /// The name to join a group under, whose table this data folder could open instead.
    pub visits_as: Option<String>,
}

pub fn join(
    address: Address,
    JoinOptions { bot, json, voice, wait, visits_as }: JoinOptions,
    global: &GlobalArgs,
) -> Result<ExitCode> {
    if address.watch {
        bail!("{}; use `wildstack watch` for it", Denial::WatchOnly);
    }
    let (store, network) = (global.store()?, global.network()?);
    let usual_name = if bot.is_some() { "Bot".to_owned() } else { global.prefs().name };
    let (sender, input) = mpsc::channel(1);
    let hear = move |line| sender.blocking_send(line).ok();
    let (mut program, mut seat) = (None, None);
    if let Some(BotSpec::BuiltIn(level)) = bot {
        let seed = seed_or_random(global.seed);
        seat = Some(BotSeat::new(level, seed, global.settings().pace()));
    }
    if let Some(BotSpec::Exec(command)) = &bot {
        program = Some(BotProgram::start(command, hear)?);
    } else if json {
        std::thread::spawn(move || lines(std::io::stdin().lock()).try_for_each(hear));
    }
    let plan = match visits_as {
        Some(name) => runtime().block_on(plan_visit(address, name, wait, &store)),
        None => runtime().block_on(plan_join(address, global.name.clone(), &usual_name, wait, &store)),
    };
    let (session, server) = match plan {
        JoinPlan::Guest(joining) => {
            let joining = Joining {
                voice,
                server_factory: network.server_factory(),
                unattended: true,
                is_patient: wait,
                ..*joining
            };
            (Session::join(joining, || {}), None)
        }
        JoinPlan::Host(mut saved) => {
            saved.run_unattended();
            let (server, replays) = (network.reopen(saved.settings_mut())?, store.replays());
            let hosting = Hosting {
                opening: Opening::Resumed(saved),
                store,
                attended: true,
                person: None,
                voice,
                replays,
            };
            (Session::host(hosting, || {}), Some(server))
        }
    };
    HeadlessClient {
        json: json || program.is_some(),
        bot: seat,
        program,
        server,
        ..HeadlessClient::new(session)
    }
    .run(input)
}

pub fn watch(address: Address, global: &GlobalArgs) -> Result<ExitCode> {
    HeadlessClient::new(Session::join(watching(address, global.store().ok()), || {})).run(mpsc::channel(1).1)
}

struct HeadlessClient {
    session: Session,
    state: TableState,
    json: bool,
    side: Side,
    bot: Option<BotSeat>,
    /// It gets the lines instead of stdout.
    program: Option<BotProgram>,
    log: TerminalLog,
    /// That of a table which this program hosted before, and has reopened.
    server: Option<EmbeddedServer>,
    /// When to print a view that has been held back.
    view_due: Option<Duration>,
    voice: VoiceLines,
    group: GroupLines,
    standings: StandingsLines,
    /// A bot that is older than chat may stumble over its lines, so it gets none until it has spoken.
    has_spoken: bool,
    people: PeopleLines,
}

impl HeadlessClient {
    fn new(session: Session) -> Self {
        let (state, bot, program, log, server, view_due) = Default::default();
        Self {
            session,
            state,
            json: true,
            side: Side::Light,
            bot,
            program,
            log,
            server,
            view_due,
            voice: VoiceLines::default(),
            group: GroupLines::default(),
            standings: StandingsLines::default(),
            has_spoken: false,
            people: PeopleLines::default(),
        }
    }

    fn say(&mut self, line: Value) -> Result<()> {
        self.program.as_mut().map_or_else(|| print(&line), |program| program.tell(&line))
    }

    fn run(mut self, mut input: mpsc::Receiver<Line>) -> Result<ExitCode> {
        stop_on_signal(&self.session, Command::Quit);
        runtime().block_on(async {
            let outcome = self.attend(&mut input).await;
            // The last messages need a moment to go out, and the replay to be put away.
            self.session.send(Command::Quit);
            while self.session.next().await.is_some() {}
            outcome
        })
    }

    async fn attend(&mut self, input: &mut mpsc::Receiver<Line>) -> Result<ExitCode> {
        let until = |due: Option<Duration>| sleep(due.unwrap_or_default().saturating_sub(now()));
        loop {
            let move_due = self.bot.as_ref().and_then(BotSeat::poll_timeout);
            tokio::select! {
                biased;
                update = self.session.next() => match update {
                    Some(Update::Ended(ending)) => return exit_after(ending),
                    Some(update) => self.follow(&update)?,
                    None => return Ok(ExitCode::SUCCESS),
                },
                Some(line) = input.recv(), if self.state.roster.is_some() => {
                    match line.and_then(|line| self.commands_in(&line)) {
                        Ok(commands) => {
                            commands.into_iter().for_each(|command| self.session.send(command));
                            self.say_voice()?;
                        }
                        Err(why) => self.refuse(format!("{why:#}"))?,
                    }
                }
                () = until(self.view_due), if self.view_due.is_some() => self.say_view()?,
                () = until(move_due), if move_due.is_some() => {
                    let command = self.bot.as_mut().and_then(|bot| bot.handle_timeout(&self.state));
                    command.into_iter().for_each(|command| self.session.send(command));
                }
            }
        }
    }

    fn view(&self) -> Option<&View> {
        self.state.game.as_ref().map(GameLog::view).filter(|view| view.seats() > 0)
    }

    fn commands_in(&mut self, line: &[u8]) -> Result<Vec<Command>> {
        if let Some(order) = host_commands::parse(line, &self.state) {
            return Ok(vec![Command::Host(order?)]);
        }
        let json = parse_json(line)?;
        if let Some(words) = parse_chat(&json) {
            self.has_spoken = true;
            return Ok(vec![Command::Chat(words?)]);
        }
        if let Some(command) = PeopleLines::parse(&json) {
            return Ok(vec![command?]);
        }
        let of_table = match json["do"].as_str() {
            Some("go-on") => Some(Command::GoOn),
            Some("again") => Some(Command::Ready),
            Some("back-soon") => Some(Command::BackSoon),
            Some("leave") => Some(Command::Leave),
            _ => None,
        };
        if let Some(commands) = of_table.map(|it| vec![it]).or_else(|| self.voice.parse(&json, &self.state)) {
            return Ok(commands);
        }
        let action: Action = parse_action(&json, self.side)?;
        let decision = self.view().ok_or_else(|| anyhow!("no game has started yet"))?.decision();
        Ok(vec![Command::Act { action, decision }])
    }

    fn refuse(&mut self, why: String) -> Result<()> {
        // Its author sees none of the lines that a bot gets.
        if self.program.is_some() {
            note(format_args!("the bot's move was refused: {why}"));
        }
        self.say(json!({ "refused": why }))
    }

    fn say_view(&mut self) -> Result<()> {
        self.view_due = None;
        let mut line = self.view().map(|view| view_line(view, self.state.halt().is_some()));
        if let Some((line, left)) = line.as_mut().zip(self.state.blitz_time_left(now())) {
            line["view"]["blitz_ms"] = (left.as_millis() as u64).into();
        }
        line.map_or(Ok(()), |line| self.say(line))
    }

    fn say_voice(&mut self) -> Result<()> {
        self.voice.news(&self.state).map_or(Ok(()), |line| self.say(line))
    }

    fn follow(&mut self, update: &Update) -> Result<()> {
        if let Update::Status(status) = update {
            follow_status(status, &self.state.status)?;
        }
        let (was_catching_up, halt_before) = (self.state.is_catching_up, self.state.halt());
        self.state.apply(update, now())?;
        self.bot.iter_mut().for_each(|bot| bot.follow(update, &self.state));
        match update {
            // A bot would never be the first to give up on a host, and never stands in the others' way.
            Update::Failover(FailoverStatus::Offered(_)) if self.bot.is_some() || self.program.is_some() => {
                self.session.send(Command::GoOn)
            }
            Update::Invite(invite) if self.state.is_host => {
                let own_name = self.state.me().map(|me| me.name.as_str());
                self.server.iter_mut().for_each(|server| _ = server.advertise(invite, own_name));
                invite
                    .link
                    .iter()
                    .for_each(|link| note(format_args!("this program hosts the table, at {link}")));
            }
            Update::Voice(_) => self.say_voice()?,
            Update::Chat { line, .. } if self.voice.is_muted(line, &self.state) => {}
            Update::Chat { line, .. } if self.json && (self.program.is_none() || self.has_spoken) => {
                self.say(chat_json(line))?
            }
            Update::Chat { line, .. } => note(format_args!("{} says: {}", line.name, line.words)),
            Update::ChatRefused(_, why) => self.say(json!({ "refused": why.to_string() }))?,
            // It may bring the name of someone whom the last line had to leave out.
            Update::Roster(_) => {
                self.voice.mutes_due(&self.state).for_each(|mute| self.session.send(mute));
                self.say_voice()?;
            }
            _ => {}
        }
        if !self.json {
            self.log.follow(update, &self.state);
            return Ok(());
        }
        self.log.follow_table(update, &self.state);
        if let (Update::Roster(roster), None) = (update, &self.program) {
            self.standings.news(roster).map_or(Ok(()), |line| self.say(line))?;
        }
        if self.program.is_none() {
            self.people.follow(update, &self.state).into_iter().try_for_each(|line| self.say(line))?;
        }
        match (update, &self.state.game) {
            // A bot has no use for it, and one that is older than this line may stumble over it.
            (Update::Route(kind), _) if self.program.is_none() => {
                self.say(json!({ "route": kind.to_string() }))
            }
            (Update::Group(group), _) if self.program.is_none() => {
                self.group.news(group).map_or(Ok(()), |line| self.say(line))
            }
            (Update::Refused(why), _) => self.refuse(why.to_string()),
            (Update::Judged(verdict), _) => self.say(json!({ "deal": fairness_json(verdict) })),
            (Update::Steps { steps, .. }, Some(game)) => {
                let events: Vec<_> = steps
                    .iter()
                    .flat_map(|step| stream_json(step, game.viewer, &mut self.side, game.replay.header()))
                    .collect();
                // Only the roster that ends a catching up tells whether the table is paused.
                let is_known = !self.state.is_catching_up || game.view().is_over() && !events.is_empty();
                events.into_iter().try_for_each(|line| self.say(line))?;
                if is_known { self.say_view() } else { Ok(()) }
            }
            (Update::Roster(roster), _) if was_catching_up || roster.halt != halt_before => match roster.halt
            {
                None | Some(Halt::Paused) => self.say_view(),
                Some(_) => {
                    self.view_due.get_or_insert(now() + BRIEF_HALT);
                    Ok(())
                }
            },
            _ => Ok(()),
        }
    }
}
