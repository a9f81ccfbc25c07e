//! What a guest makes of each message from the host.

use std::time::Duration;

use wildstack_game::{Glimpse, MAX_SEATS, Step};
use wildstack_replay::{Malformed, codec};

use super::{Ending, Guest, GuestOutput, Link, RoundTrips, SeatPass, Trouble, Update};
use crate::protocol::{Denial, Hello, Proof, ToGuest, ToHost, Token, unpack_missed, unpack_round};
use crate::{LongId, clean_name, plain_text};

impl Guest {
    pub fn handle_message(&mut self, message: &[u8], now: Duration) {
        if self.link == Link::None {
            return;
        }
        self.handle_reachable(true, now);
        if matches!(self.link, Link::Open { .. }) {
            self.heard_at = now;
        }
        if let Hello::OtherVersion(version) = Hello::of(message) {
            return self.end(Ending::OtherVersion(version));
        }
        if ToGuest::decode(message).and_then(|message| self.follow(message)).is_err() {
            // A host that lost moves in a power cut tells another story than the one we hold.
            if std::mem::replace(&mut self.out_of_step, true) {
                self.end(Ending::Garbled);
            } else {
                self.drop_link(Trouble::NoAnswer);
            }
        }
    }

    fn follow(&mut self, message: ToGuest) -> Result<(), Malformed> {
        match message {
            ToGuest::Denied(denial) => self.take_denial(denial),
            ToGuest::Proof(proof) => self.take_proof(proof),
            ToGuest::Unknown { table } => self.take_unknown(table),
            ToGuest::Welcome { table, watch, seated, last_action, term } => {
                self.take_welcome(table, watch, seated, last_action, term)
            }
            ToGuest::Probed { table, is_live } => self.end(Ending::Probed { table, is_live }),
            ToGuest::Knocked if self.pass.is_none() => {
                self.link = Link::Waiting;
                self.update(Update::Status(super::Status::Knocking));
            }
            ToGuest::Canvass(name) if self.pass.is_some() && !self.awaits_proof() => self.hear_canvass(&name),
            ToGuest::Knocked | ToGuest::Canvass(_) => return Err(Malformed::Garbled),
            _ if !matches!(self.link, Link::Open { .. }) => return Err(Malformed::Garbled),
            ToGuest::Ping => self.send(&ToHost::Pong),
            ToGuest::Will(will) => {
                self.keep_pass(self.pass.clone().map(|pass| SeatPass { will: Some(will), ..pass }))
            }
            ToGuest::OfferTable { needs_server } => {
                self.outputs.push_back(GuestOutput::Offered { needs_server })
            }
            ToGuest::Estate(last_piece) if self.has_accepted => {
                let estate = self.joined_with(last_piece);
                self.link = Link::None;
                self.outputs.push_back(GuestOutput::Inherit(estate));
            }
            ToGuest::Estate(_) => return Err(Malformed::Garbled),
            ToGuest::Moved { site } => {
                self.outputs.extend(
                    site.and_then(|site| crate::Endpoint::parse_site(&site).ok()).map(GuestOutput::Redirect),
                );
                self.drop_link(Trouble::NoAnswer);
            }
            ToGuest::Emote(player, emote) => self.update(Update::Emote(player.into(), emote)),
            ToGuest::AskCommitment => self.commit(),
            ToGuest::Terms(terms) => self.show_share(terms),
            ToGuest::Voice(signal) => self.outputs.push_back(GuestOutput::Voice(signal)),
            ToGuest::RoundTrips(players) => {
                let own = self.now.saturating_sub(self.asked_at.take().unwrap_or(self.now));
                self.update(Update::RoundTrips(RoundTrips { own, players_ms: players }));
            }
            ToGuest::Refused { id, why } => {
                self.unanswered.take_if(|action| action.id == id);
                self.update(Update::Refused(plain_text(&why)));
            }
            ToGuest::Roster(mut roster) => {
                if roster.players.len() > 2 * MAX_SEATS {
                    return Err(Malformed::Garbled);
                }
                roster.players.iter_mut().for_each(|player| player.name = clean_name(&player.name));
                roster.knocking.iter_mut().for_each(|(_, name)| *name = clean_name(name));
                // A roster ends the catching up.
                self.out_of_step = false;
                self.update(Update::Roster(roster));
            }
            ToGuest::Lobby => self.change_stage(Update::Lobby),
            ToGuest::Game { number, mut header, seat } => {
                header.names.iter_mut().for_each(|name| *name = clean_name(name));
                self.change_stage(Update::Game { number, header, seat: seat.map(usize::from) });
            }
            ToGuest::Step(step) => self.take_steps(vec![step.load(self.last_tick()?)?], true)?,
            ToGuest::Piece(piece) => {
                self.pieces.extend(piece);
                if self.pieces.len() > codec::MAX_PLAIN_BYTES {
                    return Err(Malformed::TooLarge);
                }
            }
            ToGuest::CatchUp(last_piece) => {
                let steps = unpack_missed(&self.joined_with(last_piece), self.last_tick()?)?;
                self.take_steps(steps, false)?;
                self.repeat_unanswered();
            }
            ToGuest::Reveal { round, last_piece } => {
                let packed = self.joined_with(last_piece);
                let game = self.state.game.as_ref().ok_or(Malformed::Garbled)?;
                let steps = unpack_round(game.replay.header().rules, &packed)?;
                if round as usize == game.replay.rounds().len() {
                    self.take_steps(
                        steps.iter().map(|step: &Step| step.seen_by(game.viewer)).collect(),
                        false,
                    )?;
                }
                self.update(Update::Revealed { round: round as usize, steps });
                self.judge(round as usize)
                    .into_iter()
                    .for_each(|verdict| self.update(Update::Judged(verdict)));
            }
        }
        Ok(())
    }

    fn take_denial(&mut self, denial: Denial) {
        // Until a host has proved itself, it may be a stranger, who must not cost us the seat.
        match denial {
            Denial::Removed if !self.awaits_proof() => self.keep_pass(None),
            Denial::Removed | Denial::Closed => {
                self.keep_pass(self.pass.clone().map(|pass| SeatPass { closed: true, ..pass }));
            }
            _ => {}
        }
        self.end(denial.into());
    }

    fn awaits_proof(&self) -> bool {
        self.pass.is_some() && matches!(self.link, Link::Greeting { repeat_at: Some(_), .. })
    }

    fn take_proof(&mut self, proof: Proof) {
        let Link::Greeting { nonce, deadline, repeat_at: Some(_) } = self.link else { return };
        // A successor proves itself by the key that only it shares with this guest.
        let keys =
            self.pass.iter().flat_map(|pass| &pass.will).flat_map(|will| &will.others).map(|other| other.key);
        let Some(token) = std::iter::once(self.token).chain(keys).find(|token| token.proof(nonce) == proof)
        else {
            return self.drop_link(Trouble::OtherTable);
        };
        self.token = token;
        self.link = Link::Greeting { nonce, deadline, repeat_at: None };
        self.send(&ToHost::Resume { token: self.token, cursor: self.cursor() });
    }

    fn take_unknown(&mut self, table: LongId) {
        // Without a pass, this answers a greeting that was repeated.
        let (Link::Greeting { deadline, .. }, Some(_)) = (self.link, &self.pass) else { return };
        if self.state.table.is_some_and(|ours| ours != table) {
            return self.drop_link(Trouble::OtherTable);
        }
        // The old token stays secret, and stays stored until a new one has a place.
        (self.token, self.pass) = (Token::random(&mut self.dice), None);
        self.begin_greeting(deadline);
    }

    fn take_welcome(&mut self, table: LongId, watch: LongId, seated: bool, last_action: u32, term: u32) {
        if self.awaits_proof() || self.state.table.is_some_and(|ours| ours != table) {
            return self.drop_link(Trouble::OtherTable);
        }
        if seated {
            let kept = self
                .pass
                .clone()
                .filter(|pass| pass.token == self.token)
                .unwrap_or(SeatPass::new(table, self.token));
            self.keep_pass(Some(SeatPass { table, term, closed: false, ..kept }));
        }
        (self.link, self.heard_at) = (Link::Open { reachable: true }, self.now);
        (self.acknowledged, self.last_action) = (last_action, self.last_action.max(last_action));
        self.update(Update::Welcomed { table, watch, seated });
        self.mark_connected();
    }

    fn change_stage(&mut self, update: Update) {
        self.unanswered = None;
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
        self.notice_deals(&steps);
        let update = Update::Steps { steps, live };
        self.state.apply(&update, self.now).map_err(|_| Malformed::Garbled)?;
        let game = self.state.game.as_ref().ok_or(Malformed::Garbled)?;
        if !game.timeline.is_empty() && game.view().seats() != game.replay.header().names.len() {
            return Err(Malformed::Garbled);
        }
        self.unanswered.take_if(|action| new_round || action.decision != game.view().decision());
        self.outputs.push_back(GuestOutput::Update(update));
        Ok(())
    }

    /// After catching up: a move that the game has not passed by was either lost or refused.
    fn repeat_unanswered(&mut self) {
        let Some(unanswered) = self.unanswered.take() else { return };
        if unanswered.id > self.acknowledged {
            self.unanswered = Some(unanswered);
            self.send(&ToHost::Act {
                id: unanswered.id,
                decision: unanswered.decision,
                action: unanswered.action,
            });
        } else {
            self.update(Update::Refused("the connection dropped; please try again".into()));
        }
    }
}
