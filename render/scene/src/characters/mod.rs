//! The characters. Each seat is an entity with an [`Actor`], a chair, and a posture on springs.
//!
//! They learn of the game only through [`Mood`]s and [`Gesture`]s, which are made of what everyone at
//! the table can see. So no face gives away a hand, or that somebody can be caught.

mod acting;
mod dressing;
mod hats;
mod posture;

use glam::Vec3;
use hecs::{Entity, World};
use wildstack_assets::Costume;
use wildstack_game::{MAX_SEATS, Seat};

pub use self::acting::{Act, Gesture, Mood, act};
pub use self::dressing::{Idling, dress};
use self::posture::Springs;
use crate::layout::{Chair, Stage};

/// Whoever is in a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actor {
    /// It tells a newcomer from someone who has only changed seats.
    pub name: String,
    pub costume: Costume,
    pub is_away: bool,
    pub is_speaking: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cast {
    /// By seat, or in a lobby as they came.
    pub actors: Vec<Actor>,
    /// Which of them is the player.
    pub own: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatMarker(pub Seat);

/// The system that makes the world agree with a cast. Gives the seats of the newcomers.
pub fn seat(world: &mut World, actors: &[Actor], stage: &Stage) -> Vec<Seat> {
    let seated = world.query_mut::<(Entity, &Actor)>().into_iter();
    let mut spare: Vec<_> = seated.map(|(entity, actor)| (entity, actor.name.clone())).collect();
    let mut newcomers = Vec::new();
    for (seat, actor) in actors.iter().enumerate().take(MAX_SEATS) {
        let known = spare.iter().position(|(_, name)| *name == actor.name).map(|at| spare.remove(at).0);
        match known.map(|entity| world.query_one_mut::<(&mut SeatMarker, &mut Actor, &mut Act)>(entity)) {
            Some(Ok((marker, was, act))) => {
                if was.costume != actor.costume {
                    *act = Act::of(Gesture::Preen);
                }
                (marker.0, *was) = (seat, actor.clone());
            }
            _ => {
                let chair = Chair { scale: 0.0, ..chair_of(seat, stage) };
                world.spawn((SeatMarker(seat), actor.clone(), chair, Act::default(), Springs::default()));
                newcomers.push(seat);
            }
        }
    }
    spare.into_iter().for_each(|(entity, _)| drop(world.despawn(entity)));
    newcomers
}

pub fn chair_of(seat: Seat, stage: &Stage) -> Chair {
    stage.chairs.get(seat).copied().unwrap_or(Chair::unseen(stage.table))
}

/// The system that slides each character to its chair. Says whether any is still on its way.
pub fn take_places(world: &mut World, stage: &Stage, amount: f32) -> bool {
    let mut moving = false;
    for (marker, chair) in world.query_mut::<(&SeatMarker, &mut Chair)>() {
        let mut goal = chair_of(marker.0, stage);
        // One that comes or goes does so on the spot, and not across the table.
        if !goal.is_shown() && chair.is_shown() {
            goal.position = chair.position;
        } else if !chair.is_shown() {
            *chair = Chair { scale: chair.scale, ..goal };
        }
        moving |= chair.ease(goal, amount);
    }
    moving
}

/// Where each seat is at this moment.
pub fn chairs(world: &World, stage: &Stage) -> [Chair; MAX_SEATS] {
    let mut chairs = std::array::from_fn(|seat| chair_of(seat, stage));
    world.query::<(&SeatMarker, &Chair)>().iter().for_each(|(marker, chair)| chairs[marker.0] = *chair);
    chairs
}

pub fn start(world: &mut World, seat: Seat, gesture: Gesture, toward: Vec3) {
    for (_, act) in
        world.query_mut::<(&SeatMarker, &mut Act)>().into_iter().filter(|(marker, _)| marker.0 == seat)
    {
        *act = Act::of(gesture).toward(toward);
    }
}
