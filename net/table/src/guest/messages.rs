//! What a guest makes of each message from the host.

use std::time::Duration;

use wildstack_game::{Glimpse, MAX_SEATS, Rules, Step};
use wildstack_net_types::{ConnectError, Endpoint, LongId, plain_text};
use wildstack_protocol::{
    Denial, Ending, GameLog, Hello, Proof, Refusal, RoundTrips, ToGuest, ToHost, Update, clean_name,
    unpack_missed, unpack_round,
};
use wildstack_replay::{Malformed, codec};

use super::actions::Outstanding;
use super::machine::{Guest, LinkState};
use super::output::GuestOutput;
use crate::pass::SeatPass;

const BAD_PROOFS_BEFORE_NEW_SEAT: u32 = 5;

impl Guest {
    pub fn handle_message(&mut self, message: &[u8], now: Duration) {
        if self.link == LinkState::None {
            return;
        }
        self.handle_reachable(true, now);
        if self.knock().is_some() {
            return self.hear_answer_to_knock(message);
        }
        if matches!(self.link, LinkState::Open { .. }) {
            self.heard_at = now;
        }
        if let Hello::OtherVersion(version) = Hello::of(message) {
            return self.end(Ending::OtherVersion(version));
        }
        let follow = |known: Option<ToGuest>| known.map_or(Ok(()), |message| self.follow(message));
        if ToGuest::decode(message).and_then(follow).is_err() {
            // A host that lost moves in a power cut tells another story than the one we hold.
            if std::mem::replace(&mut self.out_of_step, true) {
                self.end(Ending::Garbled);
            } else {
                self.drop_link(ConnectError::NoAnswer);
            }
        }
    }

    fn follow(&mut self, message: ToGuest) -> Result<(), Malformed> {
        // A link may have dropped those that went before the greeting, and they must come before a vote.
        if matches!(message, ToGuest::Proof(_)) && self.awaits_proof() {
            self.show_revocations();
        }
        match message {
            ToGuest::Denied(Denial::UnlessItKnowsBlitz | Denial::UnlessItKnowsMoreRules) => {}
            ToGuest::Denied(denial) => self.take_denial(denial),
            ToGuest::Proof(proof) => self.take_proof(proof),
            // It answers a knock that was repeated.
            ToGuest::Door { .. } => {}
            ToGuest::Unknown(table) => self.take_unknown(table),
            ToGuest::Welcome { table, watch, seated, last_action, term, capabilities } => {
                self.hosts_capabilities = capabilities;
                self.take_welcome(table, watch, seated, last_action, term)
            }
            ToGuest::Probed(vouchers) => self.end(Ending::Probed(vouchers)),
            ToGuest::ApprovalPending if self.pass.is_none() => self.wait_for_approval(),
            ToGuest::Election(name) if self.pass.is_some() && !self.awaits_proof() => {
                self.hear_candidate(&name)
            }
            ToGuest::ApprovalPending | ToGuest::Election(_) => return Err(Malformed::Garbled),
            ToGuest::Moved(site) if self.link == LinkState::Waiting && self.pass.is_none() => {
                self.follow_table_to(site)
            }
            _ if !matches!(self.link, LinkState::Open { .. }) => return Err(Malformed::Garbled),
            ToGuest::Ping => self.send(&ToHost::Pong),
            ToGuest::FailoverKeys(keys) => {
                self.keep_pass(self.pass.clone().map(|pass| SeatPass { failover_keys: Some(keys), ..pass }))
            }
            ToGuest::OfferTable { needs_server } => {
                self.outputs.push_back(GuestOutput::Offered { needs_server })
            }
            ToGuest::TableSnapshot(last_piece) if self.has_accepted => {
                let snapshot = self.joined_with(last_piece);
                self.link = LinkState::None;
                self.outputs.push_back(GuestOutput::Inherit(snapshot));
            }
            ToGuest::TableSnapshot(_) => return Err(Malformed::Garbled),
            ToGuest::Moved(site) => self.follow_table_to(site),
            ToGuest::Emote(player, emote) => self.update(Update::Emote(player, emote)),
            ToGuest::Chat(line) => self.take_line(line, true),
            ToGuest::EarlierChat(line) => self.take_line(line, false),
            ToGuest::ChatRefused { id, why } => self.take_chat_refusal(id, why),
            ToGuest::Amended { number, header, seat } => {
                self.take_amendment(number, header, seat.map(usize::from))?;
                self.confirm_ending();
            }
            ToGuest::News(news) => self.take_news(news),
            ToGuest::Latecomers(mut latecomers) => {
                latecomers.iter_mut().for_each(|it| it.name = clean_name(&it.name));
                self.update(Update::Latecomers(latecomers));
            }
            ToGuest::Revocations(revocations) => self.keep_revocations(revocations),
            ToGuest::Farewells(farewells) => self.keep_farewells(farewells),
            ToGuest::AskCommitment => {
                let commitment = self.witness.commit(&mut self.secrets);
                self.send(&ToHost::Commit(commitment));
            }
            ToGuest::ShuffleCommitments(commitments) => {
                let share = self.amend_pass(|guest, pass| guest.witness.show_share(commitments, pass));
                share.into_iter().for_each(|share| self.send(&ToHost::Share(share)));
            }
            ToGuest::Voice(signal) => self.outputs.push_back(GuestOutput::Voice(signal)),
            ToGuest::RoundTrips(players) => {
                let own = self.now.saturating_sub(self.asked_at.take().unwrap_or(self.now));
                self.update(Update::RoundTrips(RoundTrips { own, players_ms: players }));
            }
            ToGuest::Refused { id, why } => {
                self.actions.handle_refusal(id);
                self.update(Update::Refused(why));
            }
            ToGuest::Roster(mut roster) => {
                if roster.players.len() > 2 * MAX_SEATS {
                    return Err(Malformed::Garbled);
                }
                roster.players.iter_mut().for_each(|player| player.name = clean_name(&player.name));
                roster.join_requests.iter_mut().for_each(|(_, name)| *name = clean_name(name));
                roster.score_sheet.iter_mut().for_each(|sheet| sheet.standings.clean());
                // A roster ends the catching up.
                self.out_of_step = false;
                let next_rules =
                    roster.options.iter().filter(|_| roster.you.is_some() && self.state.game.is_none());
                if !self.refuses_rules(next_rules.cloned().collect()) {
                    let is_first = self.state.is_catching_up;
                    self.fill_in_readiness(&mut roster);
                    self.update(Update::Roster(roster));
                    self.follow_up_wishes(is_first);
                    if is_first {
                        self.repeat_lost_lines();
                    }
                }
            }
            ToGuest::Group(group) => self.take_group(group),
            ToGuest::Lobby => self.change_stage(Update::Lobby),
            ToGuest::Game { header, seat: Some(seat), .. } if usize::from(seat) >= header.names.len() => {
                return Err(Malformed::Garbled);
            }
            ToGuest::Game { number, mut header, seat } => {
                header.names.iter_mut().for_each(|name| *name = clean_name(name));
                if seat.is_none() || !self.refuses_rules(header.unknown_rules().cloned().collect()) {
                    self.change_stage(Update::Game { number, header, seat: seat.map(usize::from) });
                }
            }
            ToGuest::Step(step) => {
                self.take_steps(vec![step.load(self.last_tick()?)?], true)?;
                self.confirm_ending();
            }
            ToGuest::Piece(piece) => {
                self.pieces.extend(piece);
                if self.pieces.len() > codec::MAX_PLAIN_BYTES {
                    return Err(Malformed::TooLarge);
                }
            }
            ToGuest::CatchUp(last_piece) => {
                let steps = unpack_missed(&self.joined_with(last_piece), self.last_tick()?)?;
                self.take_steps(steps, false)?;
                match self.actions.outstanding() {
                    Some(Outstanding::Lost(action)) => self.send(&action),
                    Some(Outstanding::Refused) => self.update(Update::Refused(Refusal::ConnectionDropped)),
                    None => {}
                }
                self.confirm_ending();
            }
            ToGuest::Reveal { round, last_piece } => {
                let packed = self.joined_with(last_piece);
                let game = self.state.game.as_ref().ok_or(Malformed::Garbled)?;
                let steps = unpack_round(game.replay.header().rules, &packed)?;
                let missed = missed_steps(game, round as usize, &steps);
                if !missed.is_empty() {
                    self.take_steps(missed, false)?;
                }
                self.update(Update::Revealed { round: round as usize, steps });
                self.amend_pass(|guest, pass| {
                    guest.witness.judge(guest.state.game.as_ref()?, round as usize, pass)
                })
                .into_iter()
                .for_each(|verdict| self.update(Update::Judged(verdict)));
                self.confirm_ending();
            }
        }
        Ok(())
    }

    fn follow_table_to(&mut self, site: Option<String>) {
        self.outputs
            .extend(site.and_then(|site| Endpoint::parse_site(&site).ok()).map(GuestOutput::Redirect));
        self.drop_link(ConnectError::NoAnswer);
    }

    fn confirm_ending(&mut self) {
        if let Some(game) = self.state.game.as_ref().filter(|game| game.is_complete()) {
            self.send(&ToHost::GotEnding(game.number));
        }
    }

    /// Gives up the seat if it lacks any of these options, since it couldn't tell which moves are allowed.
    fn refuses_rules(&mut self, options: Vec<(String, String)>) -> bool {
        let Some((option, value)) = options.into_iter().find(|(option, value)| !Rules::knows(option, value))
        else {
            return false;
        };
        self.tell(&ToHost::Leave);
        self.give_up_seat();
        self.end(Ending::UnknownRule(plain_text(&format!("{option}={value}"))));
        true
    }

    fn awaits_proof(&self) -> bool {
        self.pass.is_some() && matches!(self.link, LinkState::Greeting { repeat_at: Some(_), .. })
    }

    fn take_proof(&mut self, proof: Proof) {
        let LinkState::Greeting { nonce, deadline, repeat_at: Some(_) } = self.link else { return };
        let Some(token) = self
            .pass
            .iter()
            .flat_map(SeatPass::tokens)
            .find(|token| token.proof_on(self.binding, nonce) == proof)
        else {
            self.bad_proofs += 1;
            // An elected host can know this seat by a key that has never reached it.
            if self.bad_proofs.is_multiple_of(BAD_PROOFS_BEFORE_NEW_SEAT) {
                self.start_afresh();
            }
            return self.drop_link(ConnectError::OtherTable);
        };
        (self.token, self.bad_proofs) = (token, 0);
        self.link = LinkState::Greeting { nonce, deadline, repeat_at: None };
        self.send(&ToHost::Resume { token: self.token, cursor: self.cursor() });
    }

    fn take_unknown(&mut self, table: LongId) {
        // Without a pass, this answers a greeting that was repeated.
        let (LinkState::Greeting { deadline, .. }, Some(_)) = (self.link, &self.pass) else { return };
        if self.state.table.is_some_and(|ours| ours != table) {
            return self.drop_link(ConnectError::OtherTable);
        }
        // A host that was elected since doesn't know whom the last one removed.
        if self.pass.as_ref().is_some_and(|pass| pass.removed && pass.table == table) {
            return self.take_denial(Denial::Removed);
        }
        self.start_afresh();
        self.begin_greeting(deadline);
    }

    fn take_welcome(&mut self, table: LongId, watch: LongId, seated: bool, last_action: u32, term: u32) {
        if self.awaits_proof() || self.state.table.is_some_and(|ours| ours != table) {
            return self.drop_link(ConnectError::OtherTable);
        }
        if seated {
            self.take_seat(table, term);
        }
        (self.link, self.heard_at) = (LinkState::Open { reachable: true }, self.now);
        self.actions.handle_welcome(last_action);
        if seated {
            self.show_farewells();
        } else if self.state.table.is_none() {
            self.note_waiting();
        }
        self.update(Update::Welcomed { table, watch, seated });
        self.mark_connected();
    }

    fn change_stage(&mut self, update: Update) {
        self.actions.handle_decision(None);
        self.update(update);
    }

    fn last_tick(&self) -> Result<u32, Malformed> {
        self.state.game.as_ref().map(|game| game.last_tick()).ok_or(Malformed::Garbled)
    }

    fn joined_with(&mut self, last_piece: Vec<u8>) -> Vec<u8> {
        [std::mem::take(&mut self.pieces), last_piece].concat()
    }

    fn take_steps(&mut self, steps: Vec<Step<Glimpse>>, live: bool) -> Result<(), Malformed> {
        let new_round = steps.iter().any(Step::begins_round);
        if let Some(game) = self.state.game.as_ref().filter(|_| new_round) {
            let mut pass = self.pass.clone();
            self.witness.notice_deal(&steps, game, pass.as_mut());
            self.keep_pass(pass);
        }
        let update = Update::Steps { steps, live };
        self.state.apply(&update, self.now).map_err(|_| Malformed::Garbled)?;
        let game = self.state.game.as_ref().ok_or(Malformed::Garbled)?;
        if !game.timeline.is_empty() && game.view().seats() != game.replay.header().names.len() {
            return Err(Malformed::Garbled);
        }
        self.actions.handle_decision((!new_round).then(|| game.view().decision()));
        self.outputs.push_back(GuestOutput::Update(update));
        Ok(())
    }
}

/// What `game` lacks of round `round`, whose full log is `steps`. Nothing, if the two disagree.
fn missed_steps(game: &GameLog, round: usize, steps: &[Step]) -> Vec<Step<Glimpse>> {
    let held = match game.replay.rounds().len().checked_sub(round) {
        Some(0) => &[],
        Some(1) => game.round_so_far(),
        _ => return Vec::new(),
    };
    let seen: Vec<_> = steps.iter().map(|step| step.seen_by(game.viewer)).collect();
    seen.strip_prefix(held).unwrap_or_default().to_vec()
}
