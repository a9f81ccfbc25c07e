//! `host`, with a window or without.

use std::process::ExitCode;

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
    let taken = usize::from(args.bots) + usize::from(!args.headless);
    let mut settings = shared.settings();
    settings.capacity = args
        .players
        .map_or(if args.headless { (taken + 1).clamp(2, MAX_SEATS) } else { MAX_SEATS }, usize::from);
    if taken > settings.capacity {
        let host = if args.headless { "" } else { " and the host" };
        return Err(Usage(format!(
            "{} bots{host} don't fit at a table of {} seats",
            args.bots, settings.capacity
        ))
        .into());
    }
    settings.auto_start = if args.players.is_some() { AutoStart::FirstGame } else { AutoStart::Never };
    settings.game_limit = args.games;
    adjust(&mut settings, args);
    let venue = network.open(&mut settings, &shared.prefs())?;
    let own_name = (!args.headless).then(|| shared.name.clone().unwrap_or_else(|| shared.prefs().name));
    Ok((new_table(settings, own_name, vec![args.level; args.bots.into()]), venue))
}

/// The flags that count for a resumed table too.
fn adjust(settings: &mut Settings, args: &HostArgs) {
    if args.headless {
        settings.auto_start = AutoStart::EveryGame;
    }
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
    runtime().block_on(async {
        let (mut state, mut headlines, mut ending) = (TableState::default(), Headlines::default(), None);
        let mut stop = std::pin::pin!(futures::FutureExt::fuse(stop_signal()));
        loop {
            let update = tokio::select! {
                () = &mut stop => {
                    session.send(Command::Leave);
                    continue;
                }
                update = session.next() => update,
            };
            match update {
                Some(Update::Invite(invite)) => venue.announce(&invite, None),
                Some(Update::Ended(why)) => ending = Some(why),
                Some(update) => {
                    state.apply(&update, wildstack_net::platform::now())?;
                    headlines.follow(&update, &state);
                }
                None => break,
            }
        }
        match ending {
            None | Some(Ending::Denied(Denial::Closed)) => Ok(ExitCode::SUCCESS),
            Some(failure) => Err(failure.into()),
        }
    })
}

/// A folder for replays, made now so that a bad one is found before any game is played.
pub fn shelf_at(folder: &std::path::Path) -> Result<Shelf> {
    std::fs::create_dir_all(folder).with_context(|| format!("can't make the folder {}", folder.display()))?;
    Ok(Shelf::new(Storage::new(folder.to_owned())))
}
