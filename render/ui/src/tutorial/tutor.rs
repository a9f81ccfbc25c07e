use std::time::Duration;

use wildstack_game::{Action, Game, Seat, Seed, Step, Viewer};
use wildstack_replay::Timeline;

use super::lessons::{Beat, Course, Lesson, Say, action};
use crate::message::Message;
use crate::presenter::Presenter;

const PLAYER: Seat = 0;
const TEACHER: Seat = 1;
/// Long enough to see one's own card land.
const TEACHERS_PAUSE: Duration = Duration::from_millis(1300);

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// A wild without a color may name any.
    Move(Action),
    Watch,
    /// The lesson is over.
    GoOn,
    /// So is the course.
    Finished,
}

/// Runs a course on a presenter. The game's own clock stands still, so nothing is ever too late.
pub struct Tutor {
    pub course: Course,
    pub names: [String; 2],
    lesson: usize,
    beat: usize,
    game: Game,
    timeline: Timeline,
    said: Say,
    moved_at: Duration,
}

fn set_up(course: Course, lesson: &Lesson) -> (Game, Step) {
    Game::from_position(course.rules(), &lesson.position(), Seed::from_number(1))
        .expect("a lesson can be dealt")
}

impl Tutor {
    pub fn new(course: Course, names: [String; 2], presenter: &mut Presenter) -> Self {
        let (first, timeline) = (&course.lessons()[0], Timeline::new(course.rules()));
        let (game, said, moved_at) = (set_up(course, first).0, first.moral, Duration::ZERO);
        let mut tutor = Self { course, names, lesson: 0, beat: 0, game, timeline, said, moved_at };
        tutor.begin_lesson(presenter);
        tutor
    }

    /// The lesson's number from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let count = self.course.lessons().len();
        ((self.lesson + 1).min(count), count)
    }

    /// It stays while the teacher moves.
    pub fn said(&self) -> Say {
        self.said
    }

    pub fn task(&self) -> Task {
        match (self.course.lessons().get(self.lesson), self.next_beat()) {
            (None, _) => Task::Finished,
            (_, None) => Task::GoOn,
            (_, Some(Beat::Teacher(_))) => Task::Watch,
            (_, Some(Beat::Player(_, written))) => Task::Move(action(written)),
        }
    }

    /// When the teacher moves next.
    pub fn poll_timeout(&self) -> Option<Duration> {
        (self.task() == Task::Watch).then_some(self.moved_at + TEACHERS_PAUSE)
    }

    pub fn handle_timeout(&mut self, presenter: &mut Presenter, now: Duration) {
        if let Some(Beat::Teacher(written)) = self.next_beat().filter(|_| self.poll_timeout() <= Some(now)) {
            self.make(TEACHER, action(written), presenter, now);
        }
    }

    /// Makes a move that the rules allow, if it is the one that is asked for.
    pub fn attempt(&mut self, attempt: Action, presenter: &mut Presenter, now: Duration) {
        let Task::Move(wanted) = self.task() else { return };
        let is_wanted = match (wanted, attempt) {
            (Action::Play(wanted), Action::Play(play)) => {
                wanted.face() == play.face() && wanted.color().is_none_or(|color| play.color() == Some(color))
            }
            _ => wanted == attempt,
        };
        match is_wanted {
            true => self.make(PLAYER, attempt, presenter, now),
            false => presenter.notify(Message::NotThatMove(self.said), now),
        }
    }

    pub fn go_on(&mut self, presenter: &mut Presenter) {
        if self.task() == Task::GoOn {
            self.lesson += 1;
            self.begin_lesson(presenter);
        }
    }

    fn next_beat(&self) -> Option<Beat> {
        self.course.lessons().get(self.lesson)?.beats.get(self.beat).copied()
    }

    fn begin_lesson(&mut self, presenter: &mut Presenter) {
        let Some(lesson) = self.course.lessons().get(self.lesson) else { return };
        let (game, deal) = set_up(self.course, lesson);
        (self.game, self.beat, self.timeline) = (game, 0, Timeline::new(self.course.rules()));
        self.record(&deal);
        presenter.jump(&self.timeline, 1);
        self.speak(presenter);
    }

    fn make(&mut self, seat: Seat, action: Action, presenter: &mut Presenter, now: Duration) {
        let Ok(step) = self.game.apply(seat, action, Duration::ZERO) else { return };
        self.record(&step);
        (self.beat, self.moved_at) = (self.beat + 1, now);
        presenter.advance(&self.timeline, &self.names, now);
        self.speak(presenter);
    }

    fn record(&mut self, step: &Step) {
        let viewer = Viewer::Seat(PLAYER);
        self.timeline.push(viewer, &step.seen_by(viewer)).expect("a game's own steps fit its views");
    }

    fn speak(&mut self, presenter: &mut Presenter) {
        self.said = match self.next_beat() {
            Some(Beat::Teacher(_)) => return,
            Some(Beat::Player(say, _)) => say,
            None => self.course.lessons()[self.lesson].moral,
        };
        presenter.narrate(Message::Lesson(self.said));
    }
}
