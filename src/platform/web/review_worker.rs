//! A review in a web worker, which runs this same program: see `review-worker.js`. News crosses over as the
//! count of choices that are left, and a file with the review so far.

use futures::StreamExt;
use futures::channel::mpsc;
use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wildstack_game::Seat;
use wildstack_game::coach::Review;
use wildstack_replay::{Replay, Reviews};

fn global<T: JsCast>(name: &str) -> Option<T> {
    Reflect::get(&js_sys::global(), &name.into()).ok()?.dyn_into().ok()
}

fn bytes_at(list: &Array, index: u32) -> Vec<u8> {
    Uint8Array::new(&list.get(index)).to_vec()
}

fn number_at(list: &Array, index: u32) -> Option<usize> {
    list.get(index).as_f64().map(|number| number as usize)
}

/// The page's end. Dropping it stops the worker.
pub struct ReviewWorker {
    place: (usize, Seat),
    news: mpsc::UnboundedReceiver<JsValue>,
    stop: Function,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl ReviewWorker {
    pub fn start(replay: &Replay, round: usize, seat: Seat) -> Option<Self> {
        let (sender, news) = mpsc::unbounded();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |message| drop(sender.unbounded_send(message)));
        let job = Array::of3(&Uint8Array::from(&replay.to_bytes()[..]), &round.into(), &seat.into());
        let stop = global::<Function>("startReview")?.call2(&JsValue::NULL, &job, listener.as_ref()).ok()?;
        Some(Self { place: (round, seat), news, stop: stop.dyn_into().ok()?, _listener: listener })
    }

    /// The review so far and how many choices are left, until the worker is done or has failed.
    pub async fn next(&mut self, replay: &Replay) -> Option<(Review, usize)> {
        let (message, (round, seat)) = (self.news.next().await?.dyn_into::<Array>().ok()?, self.place);
        let reviews = Reviews::read(&bytes_at(&message, 1), replay);
        Some((reviews.get(round, seat)?.clone(), number_at(&message, 0)?))
    }
}

impl Drop for ReviewWorker {
    fn drop(&mut self) {
        self.stop.call0(&JsValue::NULL).ok();
    }
}

/// The worker's end. Says whether the program has been started as one.
pub fn work_as_review_worker() -> bool {
    global::<Array>("reviewJob").map(|job| work_out(&job)).is_some()
}

fn work_out(job: &Array) -> Option<()> {
    let (replay, _) = Replay::read(&bytes_at(job, 0)).ok()?;
    let (round, seat, tell) = (number_at(job, 1)?, number_at(job, 2)?, global::<Function>("tellOfReview")?);
    let send = |review: Review, left: usize| {
        let mut reviews = Reviews::default();
        reviews.insert(&replay, round, seat, review);
        tell.call1(&JsValue::NULL, &Array::of2(&left.into(), &Uint8Array::from(&reviews.to_bytes()[..]))).ok()
    };
    let (mut reviewer, mut told) = (replay.reviewer(round, seat)?, None);
    while reviewer.work() {
        let left = reviewer.choices_left();
        if told.replace(left) != Some(left) && left > 0 {
            send(reviewer.so_far().clone(), left)?;
        }
    }
    send(reviewer.finish(), 0).map(drop)
}
