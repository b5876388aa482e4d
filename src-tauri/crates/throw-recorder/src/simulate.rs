use std::f32::consts::TAU;

use rand::{Rng, RngExt};
use rapier3d::prelude::*;

pub const FRAMES_PER_SECOND: usize = 30;
pub const CORNER: f32 = 0.14;
/// The inside of the bowl as radius and height, from the floor's edge to the lip. The wall is just
/// steep enough that the near lip never hides a die from the camera.
pub const PROFILE: [(f32, f32); 5] = [(2.6, 0.0), (3.0, 0.36), (3.4, 0.83), (3.83, 1.4), (4.26, 2.0)];

const STEPS_PER_FRAME: usize = 10;
const MAX_FRAMES: usize = 48;
/// Real gravity is twelve times this, and too fast to follow.
const GRAVITY: f32 = 52.0;
const SECTORS: u8 = 36;

pub struct Throw {
    /// Each die's pose at every frame until it rests.
    pub tracks: Vec<Vec<Pose>>,
    pub impacts: Vec<[u32; 3]>,
}

/// One throw, or `None` if it does not settle in time.
pub fn throw(rng: &mut impl Rng) -> Option<Throw> {
    let mut world = bowl();
    let dice: Vec<_> = (0..6).map(|index| drop_die(&mut world, index, rng)).collect();
    let mut throw = Throw { tracks: vec![Vec::new(); dice.len()], impacts: Vec::new() };
    for frame in 0..MAX_FRAMES {
        for (track, (body, _)) in throw.tracks.iter_mut().zip(&dice) {
            track.push(*world.bodies[*body].position());
        }
        let is_still = |body: &RigidBody| body.linvel().length() < 0.03 && body.angvel().length() < 0.06;
        if dice.iter().all(|(body, _)| is_still(&world.bodies[*body])) {
            throw.tracks.iter_mut().for_each(trim_rest);
            return Some(throw);
        }
        for step in 0..STEPS_PER_FRAME {
            let time = 1000 * (frame * STEPS_PER_FRAME + step) / (FRAMES_PER_SECOND * STEPS_PER_FRAME);
            if let Some((strength, of_dice)) = step_and_listen(&mut world, &dice) {
                note_impact(&mut throw.impacts, [time as u32, strength, of_dice.into()]);
            }
        }
    }
    None
}

fn bowl() -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::new(0.0, 0.0, -GRAVITY);
    world.integration_parameters.dt = 1.0 / (FRAMES_PER_SECOND * STEPS_PER_FRAME) as f32;
    let floor = ColliderBuilder::cuboid(5.0, 5.0, 1.0).translation(Vector::NEG_Z);
    let panels = (0..SECTORS).flat_map(|sector| {
        PROFILE.windows(2).filter_map(move |band| {
            let corners = [sector, sector + 1].into_iter().flat_map(|edge| {
                let (sin, cos) = (TAU * f32::from(edge) / f32::from(SECTORS)).sin_cos();
                band.iter()
                    .flat_map(move |&(radius, z)| [radius, radius + 1.0].map(|r| Vector::new(r * cos, r * sin, z)))
            });
            ColliderBuilder::convex_hull(&corners.collect::<Vec<_>>())
        })
    });
    for part in panels.chain([floor]) {
        world.insert_collider(part.friction(0.3).restitution(0.55), None);
    }
    world
}

/// The dice leave the hand in a loose ring that swirls.
fn drop_die(world: &mut PhysicsWorld, index: u8, rng: &mut impl Rng) -> (RigidBodyHandle, ColliderHandle) {
    let mut spin = |most: f32| Vector::from_array(std::array::from_fn(|_| rng.random_range(-most..most)));
    let (sin, cos) = (TAU * f32::from(index) / 6.0).sin_cos();
    let body = RigidBodyBuilder::dynamic()
        .translation(Vector::new(1.6 * cos, 1.6 * sin, 4.6 + f32::from(index % 2) * 1.1) + spin(0.12))
        .rotation(spin(3.0))
        .linvel(Vector::new(-5.0 * sin, 5.0 * cos, -6.0) + spin(2.4))
        .angvel(spin(17.0))
        .angular_damping(0.5)
        .can_sleep(false);
    let half = 0.5 - CORNER;
    world.insert(body, ColliderBuilder::round_cuboid(half, half, half, CORNER).friction(0.4).restitution(0.5))
}

/// Steps the world, and reports the hardest knock and whether it was between dice.
fn step_and_listen(world: &mut PhysicsWorld, dice: &[(RigidBodyHandle, ColliderHandle)]) -> Option<(u32, bool)> {
    let before: Vec<Vector> = dice.iter().map(|(body, _)| world.bodies[*body].linvel()).collect();
    world.step();
    let knocks = dice
        .iter()
        .zip(before)
        .map(|(&(body, collider), before)| ((world.bodies[body].linvel() - before).length(), collider));
    let (change, struck) = knocks.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(change, _)| *change > 1.2)?;
    let touches =
        |other: ColliderHandle| world.contact_pair(struck, other).is_some_and(ContactPair::has_any_active_contact);
    Some(((change * 4.0).min(100.0) as u32, dice.iter().any(|&(_, other)| other != struck && touches(other))))
}

/// Knocks closer together than the ear can part are one.
fn note_impact(impacts: &mut Vec<[u32; 3]>, impact: [u32; 3]) {
    match impacts.last_mut() {
        Some(last) if impact[0] - last[0] < 28 => last[1] = last[1].max(impact[1]),
        _ => impacts.push(impact),
    }
}

fn trim_rest(track: &mut Vec<Pose>) {
    let Some(&rest) = track.last() else { return };
    let is_at_rest = |pose: &Pose| {
        pose.translation.distance(rest.translation) < 0.006 && pose.rotation.angle_between(rest.rotation) < 0.015
    };
    let moving = track.iter().rposition(|pose| !is_at_rest(pose)).map_or(0, |index| index + 1);
    track.truncate(moving);
    track.push(rest);
}
