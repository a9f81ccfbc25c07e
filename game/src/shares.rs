use sha2::{Digest, Sha256};

use crate::{Commitment, Event, Foul, Presence, Rules, Seat, Seed, Share, Step};

/// The secrets from which a round's shuffles derive.
///
/// Everyone is bound to their share before anyone shows one, so nobody can pick the deck. The
/// host's commitment also covers the rules, the seats and all other commitments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shares {
    host: (Commitment, Share),
    commitments: Vec<Option<Commitment>>,
    seats: Vec<Option<Share>>,
}

/// These bytes are part of the replay format.
fn hash<'a>(purpose: &str, parts: impl IntoIterator<Item = Option<&'a [u8]>>) -> [u8; 32] {
    let mut hasher = Sha256::new_with_prefix(format!("wildstack {purpose}"));
    for part in parts.into_iter().map(Option::unwrap_or_default) {
        hasher.update([part.len() as u8]);
        hasher.update(part);
    }
    hasher.finalize().into()
}

fn first_half(digest: [u8; 32]) -> Commitment {
    std::array::from_fn(|index| digest[index])
}

fn bytes_of(secrets: &[Option<[u8; 16]>]) -> impl Iterator<Item = Option<&[u8]>> {
    secrets.iter().map(|secret| secret.as_ref().map(<[u8; 16]>::as_slice))
}

impl Shares {
    /// What binds a seat to `share`.
    pub fn commit(share: &Share) -> Commitment {
        first_half(hash("share", [Some(&share[..])]))
    }

    /// Starts from the host's share and each seat's commitment, if it made one.
    pub fn new(host: Share, rules: Rules, seats: &[Presence], commitments: Vec<Option<Commitment>>) -> Self {
        let playing: Vec<_> = seats.iter().map(|&presence| u8::from(presence != Presence::Left)).collect();
        let options: Vec<_> =
            rules.changes().into_iter().map(|(option, value)| format!("{option}={value}")).collect();
        let parts = [Some(&host[..]), Some(&playing)].into_iter().chain(bytes_of(&commitments));
        let commitment = first_half(hash("host", parts.chain(options.iter().map(|it| Some(it.as_bytes())))));
        Self { host: (commitment, host), seats: vec![None; commitments.len()], commitments }
    }

    /// The host's commitment.
    pub fn commitment(&self) -> Commitment {
        self.host.0
    }

    /// Each seat's commitment.
    pub fn commitments(&self) -> &[Option<Commitment>] {
        &self.commitments
    }

    /// Takes a seat's share, and says whether it is the one that the seat committed to.
    pub fn add(&mut self, seat: Seat, share: Share) -> bool {
        let fits = self.commitments.get(seat) == Some(&Some(Self::commit(&share)));
        if fits {
            self.seats[seat] = Some(share);
        }
        fits
    }

    /// A seat's share, if it has come.
    pub fn share(&self, seat: Seat) -> Option<Share> {
        *self.seats.get(seat)?
    }

    /// The seats that committed to a share which is not in the deal. Whoever drops one picks
    /// between two decks.
    pub fn dropped(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter(|&seat| self.commitments[seat].is_some() && self.seats[seat].is_none())
    }

    /// The round's seed.
    pub fn seed(&self) -> Seed {
        Seed::from_bytes(hash("deal", [Some(&self.host.1[..])].into_iter().chain(bytes_of(&self.seats))))
    }

    /// The event that binds everyone.
    pub fn committed(&self) -> Event {
        Event::Committed { host: self.host.0, seats: self.commitments.clone() }
    }

    /// The event that shows every share.
    pub fn revealed(&self) -> Event {
        Event::Revealed { host: self.host.1, seats: self.seats.clone() }
    }

    /// `step` with the commitments if it begins the round, and with the shares if it ends it.
    pub fn attach_to(&self, step: Step) -> Step {
        let mut events = step.events().to_vec();
        if step.begins_round() {
            events.insert(1, self.committed());
        } else if step.ends_round() {
            events.insert(events.len() - 1, self.revealed());
        }
        Step::new(step.tick(), events)
    }

    /// The shares in a round's log, held against its commitments. `None` if it has no commitments.
    pub fn of_log(rules: Rules, seats: &[Presence], steps: &[Step]) -> Result<Option<Self>, Foul> {
        let mut events = steps.iter().flat_map(Step::events);
        let Some(Event::Committed { host: commitment, seats: commitments }) = events.nth(1) else {
            return Ok(None);
        };
        let revealed = events.find(|event| matches!(event, Event::Revealed { .. }));
        let Some(Event::Revealed { host, seats: revealed }) = revealed else { return Err(Foul::Unrevealed) };

        // The last seats may have been added after the round. The host's commitment says how many it had.
        let is_unused = |&seat: &Seat| {
            seats[seat] == Presence::Left
                && [commitments, revealed].iter().all(|secrets| secrets.get(seat).is_none_or(Option::is_none))
        };
        let counts = std::iter::once(seats.len()).chain((0..seats.len()).rev().take_while(is_unused));
        let mut shares = counts
            .filter(|&count| {
                commitments.len() == seats.len() && (count..=seats.len()).contains(&revealed.len())
            })
            .map(|count| Self::new(*host, rules, &seats[..count], commitments[..count].to_vec()))
            .find(|shares| shares.commitment() == *commitment)
            .ok_or(Foul::HostsShare)?;
        match (0..shares.seats.len())
            .find(|&seat| revealed[seat].is_some_and(|share| !shares.add(seat, share)))
        {
            Some(seat) => Err(Foul::SeatsShare(seat)),
            None => Ok(Some(shares)),
        }
    }
}
