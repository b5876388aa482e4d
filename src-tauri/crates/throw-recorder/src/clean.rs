//! What makes a throw fit to show.

use rapier3d::{parry::query::distance, prelude::*};

use crate::simulate::{CORNER, FRAMES_PER_SECOND, PROFILE, Throw};

/// How far apart dice must rest, in edges, for each to read on its own.
const GAP: f32 = 0.16;

pub fn is_clean(throw: &Throw) -> bool {
    let rests: Vec<Pose> = throw.tracks.iter().filter_map(|track| track.last().copied()).collect();
    let lengths = || throw.tracks.iter().map(Vec::len);
    let (first, last) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let settles_one_by_one = last > FRAMES_PER_SECOND && last - first >= FRAMES_PER_SECOND / 6;
    let stays_in = throw.tracks.iter().flatten().all(|pose| pose.translation.truncate().length() < PROFILE[4].0 - 0.87);
    settles_one_by_one && stays_in && rests.iter().all(lies_flat) && lie_apart(&rests)
}

fn lies_flat(pose: &Pose) -> bool {
    (pose.rotation.inverse() * Vector::Z).abs().max_element() > 0.9998 && pose.translation.z < 0.51
}

fn lie_apart(rests: &[Pose]) -> bool {
    let core = Cuboid::new(Vector::splat(0.5 - CORNER));
    let gap = |a: &Pose, b: &Pose| distance(a, &core, b, &core).map_or(0.0, |found| found.distance - 2.0 * CORNER);
    rests.iter().enumerate().all(|(index, a)| rests[..index].iter().all(|b| gap(a, b) > GAP))
}
