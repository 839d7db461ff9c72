//! Which tasks a worksheet gets. FROZEN: a teacher may print the key years after publishing the tasks, so the same
//! order must give the same tasks in every release. A golden test holds this file and the pool to that.

use engine::{Mark, Position, Topic};

use super::pool::{self, Family, TOPICS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Order {
    /// Each with its count in a variant. No topic means mixed.
    pub(super) themes: Vec<(Option<Topic>, usize)>,
    pub(super) variants: usize,
    pub(super) seed: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) position: Position,
    /// What the pupil is told to look for, if anything.
    pub(super) topic: Option<Topic>,
}

impl Order {
    /// Each variant's tasks. The supply must have been checked.
    pub(super) fn deal(&self) -> Vec<Vec<Task>> {
        let mut dice = Dice(self.seed);
        let mut hands: Vec<[Vec<Position>; TOPICS.len()]> = vec![Default::default(); self.variants];
        for (index, count) in self.counts().into_iter().enumerate().filter(|&(_, count)| count > 0) {
            let drawn = draw(self.families(index), count, self.variants, &mut dice);
            for (place, position) in drawn.into_iter().enumerate() {
                hands[place % self.variants][index].push(position);
            }
        }
        hands.into_iter().map(|hand| self.arrange(hand, &mut dice)).collect()
    }

    /// How many tasks a variant takes from each of the pool's topics.
    pub(super) fn counts(&self) -> [usize; TOPICS.len()] {
        let add = |sum: [usize; TOPICS.len()], &(topic, count): &(Option<Topic>, usize)| {
            let shares = self.shares(topic, count);
            std::array::from_fn(|index| sum[index].saturating_add(shares[index]))
        };
        self.themes.iter().fold([0; TOPICS.len()], add)
    }

    /// Each topic in use, with its count in a variant and all that it can draw on.
    pub(super) fn supplies(&self) -> impl Iterator<Item = (Topic, usize, Vec<&'static Family>)> {
        let used = self.counts().into_iter().enumerate().filter(|&(_, count)| count > 0);
        used.map(|(index, count)| (TOPICS[index], count, self.families(index)))
    }

    /// Mixed tasks go round the topics, from one that the seed picks.
    fn shares(&self, topic: Option<Topic>, count: usize) -> [usize; TOPICS.len()] {
        std::array::from_fn(|index| match topic {
            Some(topic) if topic == TOPICS[index] => count,
            Some(_) => 0,
            None => count / 4 + usize::from((self.seed + index as u64) % 4 < count as u64 % 4),
        })
    }

    /// Where both are asked for, a block that is also a fork is left to the forks, so that it cannot come twice.
    fn families(&self, index: usize) -> Vec<&'static Family> {
        let [_, _, forks, _] = self.counts();
        let yields_forks = TOPICS[index] == Topic::Block && forks > 0;
        pool::families(index).iter().filter(|family| !(yields_forks && family.is_fork)).collect()
    }

    /// Puts a variant's tasks in the order of the themes.
    fn arrange(&self, mut hand: [Vec<Position>; TOPICS.len()], dice: &mut Dice) -> Vec<Task> {
        let mut tasks: Vec<Task> = Vec::new();
        for &(topic, count) in &self.themes {
            let start = tasks.len();
            for (positions, share) in hand.iter_mut().zip(self.shares(topic, count)) {
                tasks.extend(positions.drain(..share).map(|position| Task { position, topic }));
            }
            dice.shuffle(&mut tasks[start..]);
        }
        tasks
    }
}

/// A family's positions come together, and are no more than the variants: dealt in a ring, no two of them meet.
fn draw(mut families: Vec<&Family>, count: usize, variants: usize, dice: &mut Dice) -> Vec<Position> {
    dice.shuffle(&mut families);
    let mut quotas: Vec<usize> = vec![0; families.len()];
    let mut missing = count * variants;
    // Games that X began are used up first, as children know those. No family gives twice before each has once.
    for starter in [Mark::X, Mark::O] {
        for round in 0..variants.min(8) {
            for (family, quota) in families.iter().zip(&mut quotas) {
                if missing > 0 && family.starter == starter && family.members.len() > round {
                    *quota += 1;
                    missing -= 1;
                }
            }
        }
    }
    let mut drawn: Vec<Position> = Vec::new();
    for (family, quota) in families.into_iter().zip(quotas).filter(|&(_, quota)| quota > 0) {
        let mut members = family.members.clone();
        dice.shuffle(&mut members);
        drawn.extend(&members[..quota]);
    }
    drawn
}

/// SplitMix64. A library's generator might change with its version.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
