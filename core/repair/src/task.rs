//! Long work that can stop whenever its fuel runs out.
//!
//! The work is an `async` function, only so that the compiler keeps its place. Nothing wakes it: `advance` polls.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use faultline_program::{Library, Need};

use crate::lab::Lab;

pub struct Task<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    meter: Rc<Meter>,
}

/// What a task and its work share.
#[derive(Default)]
pub(crate) struct Meter {
    fuel: Cell<u64>,
    need: Cell<Option<Need>>,
}

impl<T> Task<T> {
    pub(crate) fn new(library: &Library, work: impl AsyncFnOnce(&mut Lab) -> T + 'static) -> Self {
        let meter = Rc::new(Meter::default());
        let mut lab = Lab::new(library.clone(), meter.clone());
        Self { work: Box::pin(async move { work(&mut lab).await }), meter }
    }

    /// Does about `fuel` steps. After a result or a need the task is over; with the need met, start a new one.
    pub fn advance(&mut self, fuel: u64) -> Result<Option<T>, Need> {
        self.meter.fuel.set(fuel.max(1));
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Ok(Some(result)),
            Poll::Pending => self.meter.need.take().map_or(Ok(None), Err),
        }
    }
}

impl Meter {
    pub async fn spend(&self, work: u64) {
        self.fuel.set(self.fuel.get().saturating_sub(work));
        std::future::poll_fn(|_| if self.fuel.get() == 0 { Poll::Pending } else { Poll::Ready(()) }).await
    }

    /// Ends the task if a library module is missing.
    pub async fn supplied<T>(&self, result: Result<T, Need>) -> T {
        match result {
            Ok(value) => value,
            Err(need) => {
                self.need.set(Some(need));
                std::future::pending().await
            }
        }
    }
}
