//! Who gets in, and as what.

use wildstack_net_types::{JoinRoute, LinkId};
use wildstack_protocol::limits::MAX_JOIN_REQUESTS;
use wildstack_protocol::{
    Capabilities, Cursor, Denial, Greeting, JoinRequest, Lead, Nonce, Notice, PlayerId, ToGuest, Token,
};

use super::table::Table;
use super::{chat, devices, latecomers, older_peers, rosters, succession};
use crate::parts::{HostOutput, PeerState, Player, PlayerFeed};

pub(super) fn greet(table: &mut Table, link: LinkId, greeting: Greeting) -> Result<(), Denial> {
    // A guest repeats its greeting until it hears back.
    let Some(route) = table.links.get(link).filter(|it| it.state == PeerState::Stranger).map(|it| it.route())
    else {
        return Ok(());
    };
    match greeting {
        Greeting::Probe(nonce, successor) => succession::answer_probe(table, link, nonce, successor),
        Greeting::Watch(_) | Greeting::Join(_)
            if table.election.is_candidate() && route != JoinRoute::Own =>
        {
            table.hang_up(link)
        }
        Greeting::Watch(_) | Greeting::Join(_) if route == JoinRoute::FormerInvite => {
            return Err(Denial::OldInvite);
        }
        Greeting::Watch(_) | Greeting::Join(_) if !older_peers::can_follow_all(table, link) => {
            return Err(Denial::Newer);
        }
        Greeting::Watch(cursor) => admit_spectator(table, link, PeerState::Spectator, cursor)?,
        _ if route == JoinRoute::Watch => return Err(Denial::WatchOnly),
        Greeting::Join(request) => consider_request(table, link, request)?,
        Greeting::Rejoin { successor: Some(successor), nonce, .. }
            if succession::is_later(table, &successor) =>
        {
            succession::meet_later_term(table, link, &successor, nonce)
        }
        Greeting::Rejoin { fingerprint, nonce, .. } => {
            let seated = table.members.holder_of(fingerprint)?.and_then(Player::token);
            let token =
                seated.or_else(|| table.endings.tokens().find(|token| token.fingerprint() == fingerprint));
            prove_to_know(table, link, token, nonce);
        }
    }
    Ok(())
}

pub(super) fn prove_to_know(table: &mut Table, link: LinkId, token: Option<Token>, nonce: Nonce) {
    match token {
        Some(token) => {
            table.links.set_state(link, PeerState::Proved);
            let binding = table.links.get(link).and_then(|peer| peer.binding);
            table.links.send(link, &ToGuest::Proof(token.proof_on(binding, nonce)));
        }
        // The guest would give up a seat that is still theirs if this candidate loses. An older one is
        // answered, since it shows its revocations only then.
        None if table.election.is_candidate() && table.links.can(link, Capabilities::SUCCESSION) => {
            table.hang_up(link)
        }
        None => table.links.send(link, &ToGuest::Unknown(table.info.id)),
    }
}

fn consider_request(table: &mut Table, link: LinkId, request: JoinRequest) -> Result<(), Denial> {
    let is_approved = table.members.place_in_queue(request.token).is_some();
    if table.members.holder_of(request.token.fingerprint())?.is_some() {
        resume_seat(table, link, request.token, None)
    } else if (table.info.settings.asks_approval || request.was_removed) && !is_approved
        || latecomers::may_be_a_return(table, &request)
    {
        ask_for_approval(table, link, request)
    } else {
        let_in(table, link, request)
    }
}

fn ask_for_approval(table: &mut Table, link: LinkId, request: JoinRequest) -> Result<(), Denial> {
    match check_vacancy(table) {
        Err(denial)
            if (!request.wait || denial == Denial::Locked)
                && !latecomers::may_be_a_return(table, &request) =>
        {
            return Err(denial);
        }
        _ => dismiss_twin_of(table, &request),
    }
    if rosters::join_requests(&table.links).count() >= MAX_JOIN_REQUESTS {
        return Err(Denial::Full);
    }
    table.links.set_state(link, PeerState::AwaitingApproval(request));
    table.links.send(link, &ToGuest::ApprovalPending);
    Ok(())
}

/// A token has one link, also before it has a seat.
fn dismiss_twin_of(table: &mut Table, request: &JoinRequest) {
    let twin = table.links.iter().find_map(|(link, peer)| match &peer.state {
        PeerState::AwaitingApproval(other) | PeerState::Waiting(other) if other.token == request.token => {
            Some(link)
        }
        _ => None,
    });
    twin.into_iter().for_each(|twin| table.deny(twin, Denial::Replaced));
}

pub(super) fn answer_request(table: &mut Table, link: LinkId, is_welcome: bool) {
    let Some(PeerState::AwaitingApproval(request)) = table.links.get(link).map(|peer| peer.state.clone())
    else {
        if !is_welcome {
            latecomers::turn_away(table, link);
        }
        return;
    };
    table.links.set_state(link, PeerState::Stranger);
    let outcome = match table.members.holder_of(request.token.fingerprint()) {
        Ok(None) if is_welcome => let_in(table, link, request),
        _ => Err(Denial::TurnedAway),
    };
    outcome.unwrap_or_else(|denial| table.deny(link, denial));
}

fn let_in(table: &mut Table, link: LinkId, request: JoinRequest) -> Result<(), Denial> {
    dismiss_twin_of(table, &request);
    match check_vacancy(table) {
        Ok(()) => _ = seat_newcomer(table, link, &request),
        Err(Denial::Full | Denial::Started) if request.wait => {
            if table.info.settings.spectator_delay_secs.is_none() {
                return latecomers::keep_waiting_unseen(table, link, request);
            }
            let token = request.token;
            admit_spectator(table, link, PeerState::Waiting(request), None)?;
            table.members.join_queue(token);
        }
        Err(denial) => return Err(denial),
    }
    Ok(())
}

fn check_vacancy(table: &Table) -> Result<(), Denial> {
    if table.info.settings.locked {
        Err(Denial::Locked)
    } else if table.is_full() {
        Err(Denial::Full)
    } else if table.runner.is_playing() || table.runner.record().owes_deal {
        Err(Denial::Started)
    } else {
        Ok(())
    }
}

/// Gives them a place at the table, and sends them nothing yet.
pub(super) fn add_member(table: &mut Table, link: LinkId, request: &JoinRequest) -> PlayerId {
    table.spectators.remove(link);
    let player = table.members.add_person(&request.name, request.token, false, table.election.term().number);
    table.members.change(player, |player| player.set_look(request.look));
    player
}

/// One who has watched goes on from what they have seen.
pub(super) fn seat_newcomer(table: &mut Table, link: LinkId, request: &JoinRequest) -> PlayerId {
    let cursor = table.spectators.cursor_of(link, table.info.id);
    let player = add_member(table, link, request);
    admit_player(table, link, player, cursor);
    player
}

/// Gives free seats to those who wait for one, in the order that they first came.
pub(super) fn seat_those_waiting(table: &mut Table) {
    while check_vacancy(table).is_ok() {
        let waiting = table.links.iter().filter_map(|(link, peer)| match &peer.state {
            PeerState::Waiting(request) => Some((link, request.clone())),
            _ => None,
        });
        let first = waiting.min_by_key(|(_, request)| table.members.place_in_queue(request.token));
        let Some((link, request)) = first else { return };
        seat_newcomer(table, link, &request);
    }
}

pub(super) fn resume_seat(
    table: &mut Table,
    link: LinkId,
    token: Token,
    cursor: Option<Cursor>,
) -> Result<(), Denial> {
    let cursor = cursor.filter(|cursor| cursor.table == table.info.id);
    let holder = table.members.holder_of(token.fingerprint())?.filter(|player| player.token() == Some(token));
    match holder.map(Player::id) {
        Some(player) if table.election.is_candidate() => {
            let name = table.members.host().map(|host| host.name().to_owned()).unwrap_or_default();
            table.links.set_state(link, PeerState::Voter { player, cursor, agrees: false });
            if !table.links.is_own(link) {
                table.links.send(link, &ToGuest::Election(name));
            }
        }
        Some(player) => take_back(table, link, player, cursor)?,
        None if table.endings.tokens().any(|owed| owed == token) => {
            table.links.set_state(link, PeerState::Former(token));
            send_welcome(table, link);
            let endings = table.endings.messages_for(token, cursor);
            table.links.send_all(link, &endings);
            if endings.is_empty() {
                confirm_ending(table, link, u32::MAX);
            }
        }
        // The seat can go between the proof and this answer. The guest's next greeting finds that out.
        None => table.hang_up(link),
    }
    Ok(())
}

/// Once the election is won.
pub(super) fn seat_voters(table: &mut Table) {
    for link in table.links.ids() {
        if let Some(&PeerState::Voter { player, cursor, .. }) = table.links.get(link).map(|peer| &peer.state)
        {
            take_back(table, link, player, cursor).unwrap_or_else(|denial| table.deny(link, denial));
        }
    }
}

fn take_back(table: &mut Table, link: LinkId, id: PlayerId, cursor: Option<Cursor>) -> Result<(), Denial> {
    let player = table.members.get(id).ok_or(Denial::Removed)?;
    if player.is_gone() && table.is_full() {
        return Err(Denial::Full);
    }
    if !older_peers::can_follow_the_game(table, link) {
        return Err(Denial::Newer);
    }
    if let Some(older) = player.link() {
        // The table would stop with the host's own seat.
        if table.links.is_own(older) && !table.links.is_own(link) {
            return Err(Denial::Replaced);
        }
        table.deny(older, Denial::Replaced);
    }
    admit_player(table, link, id, cursor);
    Ok(())
}

pub(super) fn admit_player(table: &mut Table, link: LinkId, player: PlayerId, cursor: Option<Cursor>) {
    let capabilities = table.links.get(link).map(|peer| peer.capabilities).unwrap_or_default();
    table.members.change(player, |player| {
        player.set_link(Some(link));
        player.set_reads_results(capabilities.contains(Capabilities::READY));
        player.set_follows_new_seats(capabilities.contains(Capabilities::AMENDMENTS));
    });
    table.links.set_state(link, PeerState::Player(player));
    table.set_reachable(link, true);
    table.keyring.handle_return(player);
    catch_up(table, link, cursor);
    chat::send_history(table, link);
    devices::send_revocations(table, link);
    succession::send_farewells(table, link);
    // The first pong then shows that the keys have arrived.
    table.distribute_failover_keys();
    table.links.ping(link, table.clock.time());
}

fn admit_spectator(
    table: &mut Table,
    link: LinkId,
    state: PeerState,
    cursor: Option<Cursor>,
) -> Result<(), Denial> {
    let cursor = cursor.filter(|cursor| cursor.table == table.info.id);
    if table.links.is_own(link) {
        table.links.set_state(link, state);
        catch_up(table, link, cursor);
        return Ok(());
    }
    table.info.settings.spectator_delay_secs.ok_or(Denial::NoSpectators)?;
    if table.spectators.count() >= table.spectator_room {
        return Err(Denial::TooManySpectators);
    }
    table.links.set_state(link, state);
    send_welcome(table, link);
    table.rosters.owe(link);
    table.spectators.add(link, cursor, table.runner.game(), &mut table.links);
    Ok(())
}

/// Those who wait for a seat keep their place in the queue, whether or not they may watch.
pub(super) fn set_spectating(table: &mut Table, delay_secs: Option<u16>) {
    table.info.settings.spectator_delay_secs = delay_secs;
    let watching = table.spectators.links();
    for link in table.links.ids() {
        let Some(state) = table.links.get(link).map(|peer| peer.state.clone()) else { continue };
        match (watching.contains(&link), delay_secs.is_some(), &state) {
            (true, true, _) => table.rosters.owe(link),
            (true, false, PeerState::Waiting(_)) => {
                table.spectators.remove(link);
                table.links.send(link, &ToGuest::ApprovalPending);
            }
            (true, false, _) => table.deny(link, Denial::NoSpectators),
            // If there is no room, they wait on as they were.
            (false, true, PeerState::Waiting(_)) => _ = admit_spectator(table, link, state, None),
            (false, ..) => {}
        }
    }
}

fn player_on(table: &Table, link: LinkId) -> Option<&Player> {
    table.members.get(table.links.player_on(link)?)
}

fn send_welcome(table: &mut Table, link: LinkId) {
    let player = player_on(table, link);
    let welcome = ToGuest::Welcome {
        table: table.info.id,
        watch: table.info.watch,
        seated: player.is_some(),
        last_action: player.map_or(0, Player::last_action),
        term: table.election.term().number,
        capabilities: Capabilities::OURS,
    };
    table.links.send(link, &welcome);
}

/// Greets a player or the host's own screen, and brings it up to date from its cursor.
pub(super) fn catch_up(table: &mut Table, link: LinkId, cursor: Option<Cursor>) {
    send_welcome(table, link);
    table.rosters.owe(link);
    let fits = |cursor: &Cursor| {
        table
            .runner
            .game()
            .is_some_and(|game| game.holds(cursor, PlayerFeed::viewer_on(link, game, &table.links)))
    };
    let fitting = cursor.filter(fits);
    cursor.filter(|_| fitting.is_none()).into_iter().for_each(|cursor| notice_loss(table, link, cursor));
    let token = player_on(table, link).and_then(Player::token);
    let endings = token.map(|token| table.endings.messages_for(token, cursor)).unwrap_or_default();
    table.links.send_all(link, &endings);
    table.players.add(link, fitting.filter(|_| endings.is_empty()), table.runner.game(), &mut table.links);
}

/// A saved table can't tell by itself that it is out of date, but a player who is ahead of it can.
fn notice_loss(table: &mut Table, link: LinkId, cursor: Cursor) {
    // What an election has voided is no news.
    if table.has_told_of_loss
        || cursor.elections != wildstack_protocol::elections_in(table.election.term().number)
    {
        return;
    }
    let lead = match table.runner.game() {
        _ if cursor.game > table.runner.record().games_dealt => Lead::Game(cursor.game),
        // With another seat or more seats, the same moves have another checksum.
        Some(game) if game.header().amendments() > 0 && cursor.steps as usize <= game.steps().len() => return,
        Some(game) if cursor.game == game.number() => Lead::Moves(cursor.steps),
        _ => return,
    };
    let name = player_on(table, link).map(|player| player.name().to_owned()).unwrap_or_default();
    table.has_told_of_loss = true;
    table.outputs.push(HostOutput::Notice(Notice::SaveBehindPlayer { name, lead }));
}

/// The peer on `link` holds game number `game` to its very end.
pub(super) fn confirm_ending(table: &mut Table, link: LinkId, game: u32) {
    let Some(peer) = table.links.get_mut(link) else { return };
    peer.confirmed_game = game;
    if let PeerState::Former(token) = peer.state {
        table.endings.settle(token, game);
        if table.endings.tokens().all(|owed| owed != token) {
            // Its next greeting finds the token unknown, and it asks for a new place.
            table.hang_up(link);
        }
    } else if let Some(player) = peer.player().and_then(|id| table.members.get(id)) {
        table.endings.confirm(player, game);
    }
}
