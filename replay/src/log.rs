use std::fmt;
use std::marker::PhantomData;

use wildstack_game::{Card, Step};

use crate::{Malformed, StoredCard, StoredStep, codec};

/// A run of steps, kept in their stored form and decoded as they are read.
///
/// Stored, a step is a few bytes in one buffer. Decoded, it is over a hundred in allocations of its own.
#[derive(Clone)]
pub struct Log<C = Card> {
    bytes: Vec<u8>,
    len: usize,
    last_tick: u32,
    cards: PhantomData<C>,
}

/// A place between two steps of a [`Log`], from which it can be read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    /// How many steps come before it.
    pub position: usize,
    pub offset: usize,
    tick: u32,
}

impl<C: StoredCard> Log<C> {
    /// Takes over stored steps, if each of them decodes and passes `check`, which gets its index.
    pub(crate) fn checked<E: From<Malformed>>(
        mut bytes: Vec<u8>,
        mut check: impl FnMut(usize, &Step<C>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut rest, mut len, mut last_tick) = (&bytes[..], 0, 0);
        while !rest.is_empty() {
            let step = StoredStep::load_untrusted(&mut rest, last_tick)?;
            check(len, &step)?;
            (len, last_tick) = (len + 1, step.tick());
        }
        bytes.shrink_to_fit();
        Ok(Self { bytes, len, last_tick, cards: PhantomData })
    }

    /// Adds a step. Time never runs backward: a step from before the last gets the last one's tick.
    pub fn push(&mut self, step: &Step<C>) {
        codec::encode_onto(&mut self.bytes, &StoredStep::new(step, self.last_tick));
        (self.len, self.last_tick) = (self.len + 1, self.last_tick.max(step.tick()));
    }

    /// The count of steps.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no steps.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The tick of the last step, or 0.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// Each step in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Step<C>> {
        self.iter_from(Cursor::default())
    }

    /// The first step.
    pub fn first(&self) -> Option<Step<C>> {
        self.iter().next()
    }

    /// All steps, decoded.
    pub fn to_vec(&self) -> Vec<Step<C>> {
        self.iter().collect()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn reserve(&mut self, bytes: usize) {
        self.bytes.reserve_exact(bytes);
    }

    pub(crate) fn end(&self) -> Cursor {
        Cursor { position: self.len, offset: self.bytes.len(), tick: self.last_tick }
    }

    pub(crate) fn iter_from(&self, start: Cursor) -> impl ExactSizeIterator<Item = Step<C>> {
        let (mut rest, mut tick) = (&self.bytes[start.offset..], start.tick);
        (start.position..self.len).map(move |_| {
            let step = StoredStep::load_next(&mut rest, tick).expect("a log holds only steps that decode");
            tick = step.tick();
            step
        })
    }
}

impl<C> Default for Log<C> {
    fn default() -> Self {
        Self { bytes: Vec::new(), len: 0, last_tick: 0, cards: PhantomData }
    }
}

impl<C: StoredCard> FromIterator<Step<C>> for Log<C> {
    fn from_iter<I: IntoIterator<Item = Step<C>>>(steps: I) -> Self {
        let mut log = Self::default();
        steps.into_iter().for_each(|step| log.push(&step));
        log
    }
}

impl<C: StoredCard> From<&[Step<C>]> for Log<C> {
    fn from(steps: &[Step<C>]) -> Self {
        let mut log = Self::default();
        steps.iter().for_each(|step| log.push(step));
        log
    }
}

impl<C: StoredCard> From<Vec<Step<C>>> for Log<C> {
    fn from(steps: Vec<Step<C>>) -> Self {
        Self::from(&steps[..])
    }
}

/// By steps, since a file may spell a step in more ways than one.
impl<C: StoredCard + PartialEq> PartialEq for Log<C> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<C: StoredCard + fmt::Debug> fmt::Debug for Log<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
