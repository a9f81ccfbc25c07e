//! `host`, with a window or without.

use super::output::note;
use std::process::ExitCode;
use wildstack_net::HostCommand;

use anyhow::{Context, Result};
use wildstack_game::MAX_SEATS;
use wildstack_net::platform::{Storage, runtime};
use wildstack_net::{
    AutoStart, Command, Denial, Ending, Hosting, Opening, Session, Settings, Shelf, TableKind, TableState,
    Update,
};

use super::Usage;
use super::args::{HostArgs, Shared};
use super::headlines::Headlines;
use super::output::stop_signal;
use crate::app::{Launch, new_table};
use crate::platform::Venue;

fn open(args: &HostArgs, shared: &Shared) -> Result<(Opening, Venue)> {
    let (store, network) = (shared.store()?, shared.network()?);
    if args.resume {
        let mut saved = store.table(TableKind::Online, None)?;
        let played = saved.games_finished();
        let settings = saved.settings_mut();
        settings.pace_ms = shared.pace.unwrap_or(settings.pace_ms);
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
    let mut session = Session::host(Hosting { opening, store, attended: false, replays }, || {});
    let (sender, mut orders) = tokio::sync::mpsc::channel(1);
    std::thread::spawn(move || {
        std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.blocking_send(line).ok())
    });
    runtime().block_on(async {
        let (mut state, mut headlines, mut ending) = (TableState::default(), Headlines::default(), None);
        let mut stop = std::pin::pin!(futures::FutureExt::fuse(stop_signal()));
        loop {
            let update = tokio::select! {
                            () = &mut stop => {
                                session.send(Command::Leave);
                                continue;
                            }
                            Some(line) = orders.recv() => {
                match order(&line) {
                    Some(command) => session.send(Command::Host(command)),
                    None if line.trim().is_empty() => {}
                    None => note("write pause, resume, hand-over SEAT or remove SEAT"),
                }
                continue;
            }
            update = session.next() => update,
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
                    state.apply(&update, wildstack_net::platform::now())?;
                    headlines.follow(&update, &state);
                }
                None => break,
            }
        }
        match ending {
            Some(handed @ Ending::Denied(Denial::HandedOver)) => {
                note(handed);
                Ok(ExitCode::SUCCESS)
            }
            None | Some(Ending::Denied(Denial::Closed)) => Ok(ExitCode::SUCCESS),
            Some(failure) => Err(failure.into()),
        }
    })
}

fn order(line: &str) -> Option<HostCommand> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["pause"] => Some(HostCommand::SetPaused(true)),
        ["resume"] => Some(HostCommand::SetPaused(false)),
        ["hand-over", seat] => Some(HostCommand::HandOver { to: seat.parse().ok()?, bot_stays: true }),
        ["remove", seat] => seat.parse().ok().map(HostCommand::Remove),
        _ => None,
    }
}

/// A folder for replays, made now so that a bad one is found before any game is played.
pub fn shelf_at(folder: &std::path::Path) -> Result<Shelf> {
    std::fs::create_dir_all(folder).with_context(|| format!("can't make the folder {}", folder.display()))?;
    Ok(Shelf::new(Storage::new(folder.to_owned())))
}
