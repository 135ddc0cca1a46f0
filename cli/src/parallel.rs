//! Work on several cores, with a progress bar on a terminal.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::STACK_SIZE;

/// The results are in the order of the items. Without a number of `threads`, there is one for each core.
pub fn map<T: Sync, R: Send>(items: &[T], threads: Option<usize>, work: impl Fn(&T) -> R + Sync) -> Result<Vec<R>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let progress = ProgressBar::new(items.len() as u64).with_style(style);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_SIZE).build()?;
    let results = pool.install(|| items.par_iter().with_max_len(1).map(&work).inspect(|_| progress.inc(1)).collect());
    progress.finish_and_clear();
    Ok(results)
}
