//! Whole courses, built in memory.

mod edits;
mod memory;
mod secrets;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases, failure_persistence: None, ..Default::default() }
}
