//! `host`, with a window or without.

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use wildstack_game::MAX_SEATS;
use wildstack_net::platform::{Storage, now, runtime};
use wildstack_net::{
    AutoStart, Command, Hosting, Opening, Session, Settings, ReplayStore, TableKind, TableState, Update,
};

use super::args::{HostArgs, Shared};
use super::headlines::Headlines;
use super::output::{lines, note, stop_on_signal};
use super::remote::exit_after;
use super::{Usage, orders};
use crate::app::{Launch, new_table};
use crate::platform::HostedServer;

fn open(args: &HostArgs, shared: &Shared) -> Result<(Opening, HostedServer)> {
    let network = shared.network()?;
    if args.resume {
        let mut saved = shared.last_table(TableKind::Online)?;
        let played = saved.games_finished();
        let settings = saved.settings_mut();
        settings.listen =
            settings.listen.map(|saved| shared.listen.filter(|given| given.port() != 0).unwrap_or(saved));
        settings.game_limit = args
            .games
            .map(|games| played.saturating_add(games))
            .or(settings.game_limit.filter(|&limit| limit > played));
        adjust(settings, args);
        let venue = network.reopen(settings)?;
        return Ok((Opening::Resumed(Box::new(saved)), venue));
    }
    let taken = usize::from(args.bots) + usize::from(!args.headless && !args.screen);
    let mut settings = shared.settings();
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
    settings.auto_start = if args.players.is_some() { AutoStart::FirstGame } else { AutoStart::Never };
    (settings.game_limit, settings.shared_screen) = (args.games, args.screen);
    adjust(&mut settings, args);
    let venue = network.open(&mut settings, &shared.prefs())?;
    network.missing_client().filter(|_| settings.listen.is_some()).into_iter().for_each(note);
    let own_name =
        (!args.headless && !args.screen).then(|| shared.name.clone().unwrap_or_else(|| shared.prefs().name));
    Ok((new_table(settings, own_name, vec![args.level; args.bots.into()]), venue))
}

/// The flags that count for a resumed table too.
fn adjust(settings: &mut Settings, args: &HostArgs) {
    if args.headless {
        settings.auto_start = AutoStart::EveryGame;
    }
    settings.relaxed |= args.relaxed;
    if let Some(secs) = args.turn_timer {
        settings.turn_timer_secs = (secs > 0).then_some(secs);
    }
    settings.spectator_delay_secs =
        args.spectator_delay.or(settings.spectator_delay_secs).filter(|_| !args.no_spectators);
}

pub fn in_window(args: &HostArgs, shared: &Shared) -> Result<Launch> {
    let (opening, venue) = open(args, shared)?;
    Ok(Launch::Host(Box::new((opening, venue))))
}

pub fn headless(args: &HostArgs, shared: &Shared) -> Result<ExitCode> {
    let store = shared.store()?;
    let replays = args.record.as_deref().map_or_else(|| Ok(store.replays()), shelf_at)?;
    let (opening, mut venue) = open(args, shared)?;
    let mut session =
        Session::host(Hosting { opening, store, attended: false, voice: false, replays }, || {});
    stop_on_signal(&session, Command::Leave);
    let (sender, mut input) = tokio::sync::mpsc::channel(1);
    std::thread::spawn(move || {
        lines(std::io::stdin().lock()).try_for_each(|line| sender.blocking_send(line).ok())
    });
    let (mut state, mut headlines) = (TableState::default(), Headlines::default());
    let (mut ending, mut lacks_a_record) = (None, false);
    runtime().block_on(async {
        loop {
            let update = tokio::select! {
                biased;
                update = session.next() => update,
                Some(line) = input.recv(), if state.roster.is_some() => {
                    match line.and_then(|line| orders::parse(&line, &state).context(orders::HELP)?) {
                        Ok(command) => session.send(Command::Host(command)),
                        Err(why) => note(why),
                    }
                    continue;
                }
            };
            match update {
                Some(Update::Invite(invite)) => venue.announce(&invite, None),
                Some(Update::Refused(why)) => note(why),
                Some(Update::Hosting(false)) => {
                    note("another player hosts this table now");
                    session.send(Command::Quit);
                }
                Some(Update::Ended(why)) => ending = Some(why),
                Some(update) => {
                    lacks_a_record |= matches!(update, Update::Unrecorded(_));
                    state.apply(&update, now())?;
                    headlines.follow(&update, &state);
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

/// A folder for replays, made now so that a bad one is found before any game is played.
pub fn shelf_at(folder: &std::path::Path) -> Result<ReplayStore> {
    std::fs::create_dir_all(folder).with_context(|| format!("can't make the folder {}", folder.display()))?;
    let shelf = ReplayStore::new(Storage::new(folder.to_owned()));
    shelf.try_out()?;
    Ok(shelf)
}
