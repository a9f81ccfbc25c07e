//! `host`, with a window or without.

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use wildstack_game::MAX_SEATS;
use wildstack_platform::{now, runtime};
use wildstack_protocol::{AutoStart, Command, TableState, Update};
use wildstack_session::{Hosting, Opening, Session, TableKind};
use wildstack_table::{SavedTable, TableSettings};
use wildstack_ui::wording::MISSING_WEB_CLIENT;

use super::args::{GlobalArgs, HostArgs};
use super::input::lines;
use super::output::note;
use super::replay_folder::replay_folder;
use super::session_end::exit_after;
use super::signals::stop_on_signal;
use super::terminal_log::TerminalLog;
use super::usage::Usage;
use super::{groups, host_commands, saved_rules};
use crate::app::{Launch, table_setup};
use crate::platform::EmbeddedServer;

fn open(args: &HostArgs, global: &GlobalArgs) -> Result<(Opening, EmbeddedServer)> {
    let network = global.network()?;
    if args.resume {
        let mut saved = global.last_table(TableKind::Online)?;
        let played = saved.games_finished();
        let settings = saved.settings_mut();
        settings.listen =
            settings.listen.map(|saved| global.listen.filter(|given| given.port() != 0).unwrap_or(saved));
        settings.game_limit = args
            .games
            .map(|games| played.saturating_add(games))
            .or(settings.game_limit.filter(|&limit| limit > played));
        adjust(settings, args);
        let server = network.reopen(settings)?;
        return Ok((Opening::Resumed(Box::new(saved)), server));
    }
    let own_name =
        (!args.headless && !args.screen).then(|| global.name.clone().unwrap_or_else(|| global.prefs().name));
    if let Some(name) = &args.group
        && let Some(mut saved) = groups::next_evening(name, own_name.clone(), args, global)?
    {
        adjust(saved.settings_mut(), args);
        let server = groups::place(&mut saved, &network, global)?;
        return Ok((Opening::Resumed(Box::new(saved)), server));
    }
    let new_group = args.group.as_deref().map(saved_rules::title).transpose().map_err(Usage)?;
    let taken = usize::from(args.bots) + usize::from(!args.headless && !args.screen);
    let mut settings = global.settings();
    settings.capacity = args
        .players
        .map_or(if args.headless { (taken + 1).clamp(2, MAX_SEATS) } else { MAX_SEATS }, usize::from);
    if taken > settings.capacity {
        let host = if args.headless || args.screen { "" } else { " and the host" };
        return Err(Usage(format!(
            "{} bots{host} don't fit at a table of {} seats",
            args.bots, settings.capacity
        ))
        .into());
    }
    let is_count_known = args.players.is_some() || args.headless;
    Usage::check_mix(settings.rules, is_count_known.then_some(settings.capacity))?;
    settings.auto_start = if args.players.is_some() { AutoStart::FirstGame } else { AutoStart::Never };
    (settings.game_limit, settings.shared_screen) = (args.games, args.screen);
    adjust(&mut settings, args);
    let server = network.open(&mut settings, &global.prefs())?;
    if settings.listen.is_some() && !network.has_web_client() {
        note(MISSING_WEB_CLIENT);
    }
    let setup = table_setup(settings, own_name, vec![args.level; args.bots.into()]);
    let Some(name) = new_group else { return Ok((Opening::New(setup.into()), server)) };
    note(format_args!("starting the group {name}"));
    Ok((Opening::Resumed(SavedTable::of_new_group(setup, &name).into()), server))
}

/// The flags that count for a resumed table too.
fn adjust(settings: &mut TableSettings, args: &HostArgs) {
    if args.headless {
        settings.auto_start = AutoStart::EveryGame;
    }
    settings.relaxed |= args.relaxed;
    settings.has_chat &= !args.no_chat;
    settings.shuffles_seats |= args.shuffle_seats;
    if let Some(secs) = args.turn_timer {
        settings.turn_timer_secs = (secs > 0).then_some(secs);
    }
    settings.spectator_delay_secs =
        args.spectator_delay.or(settings.spectator_delay_secs).filter(|_| !args.no_spectators);
}

pub fn in_window(args: &HostArgs, global: &GlobalArgs) -> Result<Launch> {
    let (opening, server) = open(args, global)?;
    Ok(Launch::Host(Box::new((opening, server))))
}

pub fn headless(args: &HostArgs, global: &GlobalArgs) -> Result<ExitCode> {
    let store = global.store()?;
    let replays = args.record.as_deref().map_or_else(|| Ok(store.replays()), replay_folder)?;
    let (opening, mut server) = open(args, global)?;
    let mut session = Session::host(
        Hosting { opening, store, attended: false, person: None, voice: false, replays },
        || {},
    );
    stop_on_signal(&session, Command::Leave);
    let (sender, mut input) = tokio::sync::mpsc::channel(1);
    std::thread::spawn(move || {
        lines(std::io::stdin().lock()).try_for_each(|line| sender.blocking_send(line).ok())
    });
    let (mut state, mut log) = (TableState::default(), TerminalLog::default());
    let (mut ending, mut lacks_a_record) = (None, false);
    runtime().block_on(async {
        loop {
            let update = tokio::select! {
                biased;
                update = session.next() => update,
                Some(line) = input.recv(), if state.roster.is_some() => {
                    match line.and_then(|line| host_commands::parse(&line, &state).context(host_commands::HELP)?) {
                        Ok(command) => session.send(Command::Host(command)),
                        Err(why) => note(why),
                    }
                    continue;
                }
            };
            match update {
                Some(Update::Invite(invite)) => server.announce(&invite, None),
                Some(Update::Refused(why)) => note(why),
                Some(Update::Hosting(false)) => {
                    note("another player hosts this table now");
                    session.send(Command::Quit);
                }
                Some(Update::Ended(why)) => ending = Some(why),
                Some(update) => {
                    lacks_a_record |= matches!(update, Update::Unrecorded(_));
                    state.apply(&update, now())?;
                    log.follow(&update, &state);
                }
                None => return anyhow::Ok(()),
            }
        }
    })?;
    if let Some(folder) = args.record.as_ref().filter(|_| lacks_a_record) {
        bail!("not every game could be recorded in {}", folder.display());
    }
    ending.map_or(Ok(ExitCode::SUCCESS), exit_after)
}
