//! The reviews of one round, read from storage or else worked out in the background.

use std::time::Duration;

use futures::channel::mpsc;
use wildstack_game::Seat;
use wildstack_game::coach::{Review, Reviewer};
use wildstack_platform::{now, sleep, spawn_busy};
use wildstack_replay::Replay;
use wildstack_session::Store;
use wildstack_ui::state::ReviewSoFar;

use crate::platform::ReviewWorker;
use crate::signal::{Signal, Waker};

const REDRAW_INTERVAL: Duration = Duration::from_millis(200);
/// A page whose worker has failed does the work between its frames, for so long at a time.
const STINT: Duration = Duration::from_millis(10);

type News = (Seat, ReviewSoFar);

/// Dropping it stops the work.
pub struct Reviewing {
    pub round: usize,
    /// The seat whose review comes first.
    pub seat: Seat,
    news: mpsc::UnboundedReceiver<News>,
}

impl Reviewing {
    pub fn start(replay: &Replay, round: usize, seat: Seat, store: &Store, waker: &Waker) -> Self {
        let (sender, news) = mpsc::unbounded();
        let job = Job { sender, waker: waker.clone(), drawn_at: now() };
        spawn_busy(job.run(replay.clone(), round, seat, store.clone()));
        Self { round, seat, news }
    }

    /// What has been worked out since the last time, in order.
    pub fn news(&mut self) -> impl Iterator<Item = News> {
        std::iter::from_fn(|| self.news.try_recv().ok())
    }
}

struct Job {
    sender: mpsc::UnboundedSender<News>,
    waker: Waker,
    drawn_at: Duration,
}

impl Job {
    async fn run(mut self, replay: Replay, round: usize, first: Seat, store: Store) {
        let (mut kept, seats) = (store.reviews(&replay).await, replay.header().names.len());
        let seats = (0..seats).map(|turns| (first + turns) % seats);
        for seat in seats.filter(|&seat| replay.can_review(round, seat)) {
            if let Some(review) = kept.get(round, seat) {
                self.tell(seat, review, 0);
            } else if let Some(reviewer) = replay.reviewer(round, seat) {
                let review = match self.follow_a_worker(&replay, round, seat).await {
                    None => self.work_through(seat, reviewer).await,
                    done => done,
                };
                let Some(review) = review else { return };
                kept.insert(&replay, round, seat, review);
                store.keep_reviews(&replay, &kept).await;
            }
        }
    }

    /// `None` unless a worker gets to the end.
    async fn follow_a_worker(&mut self, replay: &Replay, round: usize, seat: Seat) -> Option<Review> {
        let mut worker = ReviewWorker::start(replay, round, seat)?;
        while !self.sender.is_closed() {
            let (review, left) = worker.next(replay).await?;
            self.tell(seat, &review, left);
            if left == 0 {
                return Some(review);
            }
        }
        None
    }

    /// `None` if nobody waits for it any more.
    async fn work_through(&mut self, seat: Seat, mut reviewer: Reviewer) -> Option<Review> {
        let mut told = None;
        while !self.sender.is_closed() {
            let until = now() + STINT;
            while reviewer.work() && now() < until {}
            let left = reviewer.choices_left();
            if told.replace(left) != Some(left) {
                self.tell(seat, reviewer.so_far(), left);
            }
            if left == 0 {
                return Some(reviewer.finish());
            }
            sleep(Duration::ZERO).await;
        }
        None
    }

    fn tell(&mut self, seat: Seat, review: &Review, choices_left: usize) {
        self.sender.unbounded_send((seat, ReviewSoFar { review: review.clone(), choices_left })).ok();
        if choices_left == 0 || now() > self.drawn_at + REDRAW_INTERVAL {
            self.drawn_at = now();
            self.waker.signal(Signal::Wake);
        }
    }
}
