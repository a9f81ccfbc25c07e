//! The table as a hecs world: every card and every seat is an entity, and [`Scene::update`] runs
//! the systems over them.

mod following;
mod places;
mod staging;
#[cfg(test)]
mod tests;

use glam::{Vec3, vec2};
use hecs::World;
use wildstack_assets::Sound;
use wildstack_game::{Deck, Event, Face, Glimpse, MAX_SEATS, Presence, Rules, Seat, View, Viewer};

use crate::ambience::Ambience;
use crate::backlog::Backlog;
use crate::beats::Interlude;
use crate::characters::{self, Cast, Idling, Mood};
use crate::cues::{Place, Timeline};
use crate::draw_list::DrawList;
use crate::flourishes::Flourishes;
use crate::layout::{Layout, Request, Table};
use crate::lighting::Palette;
use crate::motion::{self, approach};
use crate::offer::Offer;
use crate::poses::{self, Arrangement};
use crate::rig::Rig;
use crate::shot::{Framing, Shot};
use crate::showcase::Showcase;
use crate::{collect, confetti, furniture};

/// How quickly the table and the chairs take a new shape, per second.
const STAGE_RATE: f32 = 7.0;
/// Long enough for anything to end.
const FOREVER_SECS: f32 = 60.0;

pub struct Scene {
    world: World,
    /// The view that the world agrees with.
    view: View,
    interlude: Option<Interlude>,
    /// The cards of a roulette, until the next move. With reduced motion they stay on show for that long.
    drawn_face_up: Vec<Glimpse>,
    backlog: Backlog,
    timeline: Timeline,
    /// A card that the player has played, until the decision that it answered is over.
    ahead: Option<(Face, u32)>,
    /// The finished round with every hand showing, for those who may see that.
    turned_up: Option<View>,
    deal_left_secs: f32,
    offer: Offer,
    cast: Cast,
    /// What the layout is to be made for, and what it was made for.
    request: Request,
    fitted_to: Request,
    layout: Layout,
    /// These follow the layout.
    table: Table,
    rig: Rig,
    podium_risen: f32,
    ambience: Ambience,
    flourishes: Flourishes,
    idling: Idling,
    /// How much longer each seat's cards shake, as when it is skipped or caught.
    jolts: [f32; MAX_SEATS],
    speed: f32,
    is_hurried: bool,
    reduced_motion: bool,
    /// Until the first frame, nothing moves to its place: it is there.
    has_been_shown: bool,
    finger: f32,
    sounds: Vec<Sound>,
    announcements: Vec<Event<Glimpse>>,
    list: DrawList,
}

impl Default for Scene {
    fn default() -> Self {
        let request = Request {
            screen: vec2(1280.0, 800.0),
            footer: 0.0,
            framing: Framing { shot: Shot::Title, clear: None },
            seats: 0,
            has_teams: false,
            near_seat: 0,
            sees_hand: false,
            sees_partner: false,
            extra_rows: 0,
            hand_only: false,
            emphasis: 0.0,
        };
        let layout = Layout::new(request);
        Self {
            world: World::new(),
            view: View::new(Rules::default(), Viewer::Public),
            interlude: None,
            drawn_face_up: Vec::new(),
            backlog: Backlog::default(),
            timeline: Timeline::default(),
            ahead: None,
            turned_up: None,
            deal_left_secs: 0.0,
            offer: Offer::default(),
            cast: Cast::default(),
            request: Request { framing: Framing::default(), ..request },
            fitted_to: request,
            table: layout.stage.table,
            rig: Rig::new(layout.stage.camera),
            layout,
            podium_risen: 0.0,
            ambience: Ambience::default(),
            flourishes: Flourishes::default(),
            idling: Idling::default(),
            jolts: [0.0; MAX_SEATS],
            speed: 1.0,
            is_hurried: false,
            reduced_motion: false,
            has_been_shown: false,
            finger: 0.0,
            sounds: Vec::new(),
            announcements: Vec::new(),
            list: DrawList::default(),
        }
    }
}

impl Scene {
    /// Moves everything on by `real_secs`, and says whether another frame is needed at once.
    pub fn update(&mut self, real_secs: f32) -> bool {
        let real_secs = if self.reduced_motion { FOREVER_SECS } else { real_secs };
        let secs = real_secs * self.speed * self.backlog.haste() * if self.is_hurried { 4.0 } else { 1.0 };
        // What is written over the table follows the view a frame later.
        let was_busy = !self.backlog.is_empty() || !self.timeline.is_empty() || self.is_dealing();
        self.has_been_shown = true;
        self.follow_backlog(secs);
        let moving = self.move_stage(real_secs)
            | self.ambience.update(self.spot(), self.shot() == Shot::Play, secs, real_secs)
            | self.move_cards(secs)
            | confetti::flutter(&mut self.world, secs)
            | self.move_characters(secs);
        self.collect();
        if moving || was_busy {
            self.stir();
        } else {
            self.backlog.release();
            self.is_hurried = false;
        }
        moving || was_busy
    }

    /// Moves breathing and blinking on, which need only a few frames a second.
    pub fn idle(&mut self, real_secs: f32) {
        self.idling.pass(real_secs);
    }

    /// Whether there is any such motion. It ends a while after the last event.
    pub fn is_idling(&self) -> bool {
        self.idling.strength() > 0.0
    }

    /// For an event that the scene can't see, such as a key.
    pub fn stir(&mut self) {
        if self.reduced_motion { self.idling.stop() } else { self.idling.stir() }
    }

    pub fn draw_list(&self) -> &DrawList {
        &self.list
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// The events whose moment has come since the last time.
    pub fn take_announcements(&mut self) -> Vec<Event<Glimpse>> {
        std::mem::take(&mut self.announcements)
    }

    fn move_stage(&mut self, secs: f32) -> bool {
        let (stage, amount, before) = (&self.layout.stage, approach(STAGE_RATE, secs), self.rig.camera);
        let on_turn = self.ambience.settled.turn.filter(|_| !self.reduced_motion);
        let has_podium = matches!(self.shot(), Shot::Podium(_));
        let moving =
            self.rig.update(stage, on_turn.map(|seat| characters::chair_of(seat, stage).position), secs)
                | self.table.ease(stage.table, amount)
                | characters::take_places(&mut self.world, stage, amount)
                | motion::ease(&mut self.podium_risen, has_podium.into(), amount);
        motion::carry_hand(&mut self.world, &before, &self.rig.camera);
        moving
    }

    fn move_cards(&mut self, secs: f32) -> bool {
        let is_shaking = self.jolts.iter().any(|&left| left > 0.0) | self.flourishes.pass(secs);
        self.jolts = self.jolts.map(|left| (left - secs).max(0.0));
        let (hand, shot) = (self.picker().spots(), self.shot());
        let arrangement = Arrangement {
            shot,
            table: self.table,
            camera: &self.rig.camera,
            chairs: self.chairs(),
            seats: std::array::from_fn(|seat| {
                let left = self.jolts[seat];
                ((left * 38.0).sin() * left * 0.9, self.presence(seat) != Presence::Here)
            }),
            near_seat: self.request.near_seat,
            hand: &hand,
            offer: &self.offer,
            stack: self.stack().into(),
            aim: self.aim(),
            flourishes: self.flourishes,
            showcase: self.showcase(),
            riffle: self.ambience.riffle_progress(),
            emphasis: if shot == Shot::Play { self.layout.stage.top_card_emphasis } else { 0.0 },
            idling: self.idling,
        };
        poses::lay_out(&mut self.world, &arrangement);
        let (is_flying, cues) = motion::fly(&mut self.world, &self.rig.camera, secs);
        cues.into_iter().for_each(|cue| self.perform(cue));
        is_shaking | is_flying | motion::glide(&mut self.world, &self.rig.camera, shot == Shot::Title, secs)
    }

    /// Where a stack can change its aim, it leans toward the seat that it threatens.
    fn aim(&self) -> Vec3 {
        let rules = self.view.rules();
        let way = (self.ambience.spot() - self.table.ring_center) / self.table.card_length;
        if rules.deflect() || rules.deck() == Deck::Mercy { way.clamp_length_max(1.0) } else { Vec3::ZERO }
    }

    fn showcase(&self) -> Showcase {
        Showcase::new(self.rig.camera, self.table, self.layout.stage.area)
    }

    fn move_characters(&mut self, secs: f32) -> bool {
        let moods: [_; MAX_SEATS] = std::array::from_fn(|seat| (self.mood(seat), self.holds_cards(seat)));
        let watched = self.ambience.settled.turn.or(self.view.winner()).map(Place::Seat);
        let focus = match self.shot() {
            Shot::Play | Shot::Tally => {
                motion::played_card(&mut self.world).or(watched.map(|it| self.position_of(it)))
            }
            Shot::Podium([winner, ..]) => winner.map(|seat| self.position_of(Place::Seat(seat))),
            Shot::Title | Shot::Lobby | Shot::Wardrobe => None,
        };
        let focus = focus.unwrap_or(self.layout.stage.camera.eye.with_y(1.5));
        characters::act(&mut self.world, |seat| moods[seat], focus, &self.rig.camera, secs)
    }

    fn mood(&self, seat: Seat) -> Mood {
        let settled = self.ambience.settled;
        let is_away = self.cast.actors.get(seat).is_some_and(|actor| actor.is_away);
        match self.shot() {
            Shot::Podium([first, ..]) if self.is_with(first, seat) => Mood::Triumphant,
            Shot::Podium([.., third]) if self.is_with(third, seat) => Mood::Dejected,
            Shot::Podium([_, _, None]) => Mood::Dejected,
            Shot::Title if seat == 2 => Mood::Triumphant,
            Shot::Podium(_) | Shot::Title | Shot::Wardrobe => Mood::Content,
            _ if is_away => Mood::Asleep,
            Shot::Lobby => Mood::Content,
            _ if self.presence(seat) == Presence::Away => Mood::Asleep,
            _ if self.view.is_out(seat) && !self.is_with(self.view.winner(), seat) => Mood::Slumped,
            _ if settled.turn == Some(seat) && settled.stack > 0 => Mood::Worried,
            _ if settled.turn == Some(seat) => Mood::Thinking,
            _ if settled.turn.is_some() || self.view.winner().is_none() => Mood::Watching,
            _ if self.is_with(self.view.winner(), seat) => Mood::Triumphant,
            _ => Mood::Dejected,
        }
    }

    /// Whether `seat` is `other`, or its partner.
    fn is_with(&self, other: Option<Seat>, seat: Seat) -> bool {
        other.is_some_and(|other| other == seat || self.view.partner(other) == Some(seat))
    }

    fn team(&self, seat: Seat) -> Option<usize> {
        let is_in_game = seat < self.view.seats() && matches!(self.shot(), Shot::Play | Shot::Tally);
        (is_in_game && self.request.has_teams).then(|| self.view.rules().team(seat, self.view.seats()))
    }

    /// Outside a game, everyone in the cast is here.
    fn presence(&self, seat: Seat) -> Presence {
        let is_in_game = seat < self.view.seats() && matches!(self.shot(), Shot::Play | Shot::Tally);
        if is_in_game { self.view.presence(seat) } else { Presence::Here }
    }

    fn holds_cards(&self, seat: Seat) -> bool {
        let shows_cards = matches!(self.shot(), Shot::Play | Shot::Tally | Shot::Title);
        let is_gathered = self.interlude == Some(Interlude::Gathered);
        shows_cards && !is_gathered && seat < self.view.seats() && !self.view.hand(seat).is_empty()
    }

    /// The point of the felt in front of the seat on turn.
    fn spot(&self) -> Vec3 {
        let chair =
            characters::chair_of(self.ambience.settled.turn.unwrap_or(self.view.turn()), &self.layout.stage);
        let radii = self.layout.stage.table.radii;
        chair.position * 0.88 / (vec2(chair.position.x, chair.position.z) / radii).length().max(0.88)
    }

    fn collect(&mut self) {
        let (camera, shot) = (self.rig.camera, self.shot());
        let palette = Palette::of(self.list.room, self.ambience.darkness());
        let present: [_; MAX_SEATS] = std::array::from_fn(|seat| self.presence(seat) != Presence::Left);
        let (ranking, chairs) =
            (if let Shot::Podium(ranking) = shot { ranking } else { [None; 3] }, self.chairs());
        let teams: [_; MAX_SEATS] = std::array::from_fn(|seat| self.team(seat));
        let crowned: [_; MAX_SEATS] = std::array::from_fn(|seat| self.is_with(ranking[0], seat));
        let showcase = self.showcase();
        let list = &mut self.list;
        list.props.clear();
        for (chair, team) in chairs.into_iter().zip(teams) {
            furniture::add_chair(&mut list.props, chair, &camera, palette.chairs, team);
        }
        furniture::add_podium(&mut list.props, 2 + usize::from(ranking[2].is_some()), self.podium_risen);
        characters::dress(
            &mut self.world,
            &mut list.props,
            (self.idling, &camera),
            |seat| present[seat],
            |seat| crowned[seat],
        );
        collect::collect(
            &mut self.world,
            list,
            self.ambience.riffle_progress().is_some(),
            self.ambience.settled.color,
        );
        if self.reduced_motion && shot == Shot::Play {
            collect::add_copies(list, &self.drawn_face_up, showcase.in_front_of_the_piles());
        }
        list.setting = palette.at_the_table(&camera, self.table);
        list.room_setting = palette.in_the_room(&camera, self.table);
        list.marks = self.ambience.marks(self.table);
    }
}
