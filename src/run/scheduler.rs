//! Calls wait here for a slot, and hosts that fail are rested and at last given up.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout_at};

use super::board::{Availability, Board, Ticket};
use super::throttle::Throttle;
use crate::model::Retries;

/// Stalls are slow to find, so a host gets fewer of them than refused connections.
const STALLS_IN_A_ROW: u32 = 2;

struct Health {
    throttle: Throttle,
    /// When it last wrote anything, for any call.
    heard_at: Option<Instant>,
    outages: u32,
    stalls: u32,
    rests_until: Option<Instant>,
    lost: bool,
}

impl Health {
    fn new(slots: Option<usize>) -> Self {
        Self {
            throttle: Throttle::new(slots),
            heard_at: None,
            outages: 0,
            stalls: 0,
            rests_until: None,
            lost: false,
        }
    }

    fn availability(&self, now: Instant) -> Availability {
        match self.rests_until {
            _ if self.lost => Availability::Lost,
            Some(until) if until > now => Availability::Resting,
            _ => Availability::Ready(self.throttle.limit),
        }
    }
}

/// How a host let a call down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outage {
    Unreachable,
    Stalled,
    /// It came back as another server or with other weights.
    Changed,
}

pub struct Scheduler {
    board: RefCell<Board<oneshot::Sender<usize>>>,
    health: RefCell<Vec<Health>>,
    /// The slots that are kept idle for a run's next call, and until when.
    holds: RefCell<HashMap<usize, Instant>>,
    changed: Notify,
    retries: Retries,
}

/// A slot, which is free again when this is dropped.
pub struct Lease<'a> {
    scheduler: &'a Scheduler,
    slot: usize,
    pub host: usize,
    /// When the scheduler takes the slot back, if it is only being kept for a next call.
    held_until: Option<Instant>,
}

impl Scheduler {
    /// A host without a number of slots gets as many calls as pay.
    pub fn new(slots_by_host: &[Option<usize>], retries: Retries) -> Self {
        let health: Vec<_> = slots_by_host.iter().copied().map(Health::new).collect();
        let most: Vec<_> = health.iter().map(|host| host.throttle.most()).collect();
        Self {
            board: Board::new(&most).into(),
            health: health.into(),
            holds: RefCell::default(),
            changed: Notify::new(),
            retries,
        }
    }

    pub fn most_calls(&self) -> usize {
        self.health
            .borrow()
            .iter()
            .map(|host| host.throttle.most())
            .sum()
    }

    pub fn open_slots(&self) -> usize {
        self.health
            .borrow()
            .iter()
            .map(|host| host.throttle.limit)
            .sum()
    }

    /// `None` when no host is left.
    pub async fn lease(&self, ticket: Ticket) -> Option<Lease<'_>> {
        let (sender, receiver) = oneshot::channel();
        self.board.borrow_mut().wait(ticket, sender);
        self.changed.notify_one();
        let slot = receiver.await.ok()?;
        Some(Lease {
            scheduler: self,
            slot,
            host: self.board.borrow().host_of(slot),
            held_until: None,
        })
    }

    /// Hands out slots for ever. It is polled after the runs, so that it sees every call that is
    /// ready, including the next one of the run that has just freed a slot.
    pub async fn dispatch(&self) -> Infallible {
        loop {
            match self.assign() {
                Some(rest_ends) => drop(timeout_at(rest_ends, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Returns when the next resting host is ready again, or the next hold ends.
    fn assign(&self) -> Option<Instant> {
        let (now, health, mut board) = (
            Instant::now(),
            self.health.borrow(),
            self.board.borrow_mut(),
        );
        if health.iter().all(|host| host.lost) {
            board.dismiss_all();
        }
        let mut holds = self.holds.borrow_mut();
        for (slot, _) in holds.extract_if(|_, until| *until <= now) {
            board.release(slot);
        }
        let hosts: Vec<_> = health.iter().map(|host| host.availability(now)).collect();
        for (slot, waiter) in board.assign(&hosts) {
            if waiter.send(slot).is_err() {
                board.release(slot);
            }
        }
        health
            .iter()
            .filter_map(|host| host.rests_until)
            .chain(holds.values().copied())
            .filter(|until| *until > now)
            .min()
    }
}

impl Lease<'_> {
    /// Keeps the slot, and so its cached prompt, until this is dropped or `longest` has passed.
    pub fn hold(mut self, longest: Duration) -> Self {
        let until = Instant::now() + longest;
        self.held_until = Some(until);
        self.scheduler.holds.borrow_mut().insert(self.slot, until);
        self.scheduler.changed.notify_one();
        self
    }

    /// The calls in flight on its host, its own included.
    pub fn company(&self) -> usize {
        self.scheduler.board.borrow().busy(self.host)
    }

    pub fn piece(&self, is_first: bool) {
        let (health, now) = (
            &mut self.scheduler.health.borrow_mut()[self.host],
            Instant::now(),
        );
        let before = health.throttle.limit;
        health.heard_at = Some(now);
        health.throttle.piece(is_first, now);
        if health.throttle.limit > before {
            self.scheduler.changed.notify_one();
        }
    }

    /// Returns when the host last wrote anything.
    pub fn call_ended(&self, had_written: bool, is_answered: bool) -> Option<Instant> {
        let health = &mut self.scheduler.health.borrow_mut()[self.host];
        health.throttle.call_ended(had_written);
        if is_answered {
            health.heard_at = Some(Instant::now());
        }
        health.heard_at
    }

    pub fn overflowed(&self, calls: usize) {
        self.scheduler.health.borrow_mut()[self.host]
            .throttle
            .overflowed(calls);
    }

    pub fn succeeded(&self) {
        let health = &mut self.scheduler.health.borrow_mut()[self.host];
        (health.outages, health.stalls) = (0, 0);
    }

    /// Rests the host, for longer each time. Returns whether it has now been given up.
    pub fn failed(self, outage: Outage) -> bool {
        let health = &mut self.scheduler.health.borrow_mut()[self.host];
        let now = Instant::now();
        // The other slots of a host that is resting already report the same outage.
        if !matches!(health.availability(now), Availability::Ready(_)) {
            return false;
        }
        let pause = self.scheduler.retries.pause(health.outages);
        health.outages += 1;
        health.stalls += u32::from(outage == Outage::Stalled);
        health.rests_until = Some(now + pause.unwrap_or(Duration::ZERO));
        health.lost =
            pause.is_none() || health.stalls >= STALLS_IN_A_ROW || outage == Outage::Changed;
        health.lost
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let mut holds = self.scheduler.holds.borrow_mut();
        // After its hold has run out, the slot may be another call's.
        if self.held_until.is_some() && self.held_until != holds.get(&self.slot).copied() {
            return;
        }
        holds.remove(&self.slot);
        self.scheduler.board.borrow_mut().release(self.slot);
        self.scheduler.changed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// The lease that a new call gets at once, if any.
    fn lease_now(scheduler: &Scheduler) -> Option<Lease<'_>> {
        let mut waiting = Box::pin(scheduler.lease(Ticket::default()));
        assert!((&mut waiting).now_or_never().is_none());
        scheduler.assign();
        let lease = waiting.now_or_never().flatten();
        scheduler.board.borrow_mut().dismiss_all();
        lease
    }

    #[test]
    fn a_held_slot_is_kept_until_it_is_dropped_or_its_time_is_up() {
        let retries = Retries {
            most: 0,
            first_pause: Duration::ZERO,
        };
        let scheduler = Scheduler::new(&[Some(1)], retries);
        let held = lease_now(&scheduler)
            .unwrap()
            .hold(Duration::from_secs(3600));
        assert!(lease_now(&scheduler).is_none());
        drop(held);

        let expired = lease_now(&scheduler).unwrap().hold(Duration::ZERO);
        let _next = lease_now(&scheduler).unwrap();
        drop(expired);
        assert!(lease_now(&scheduler).is_none());
    }
}
