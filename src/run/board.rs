//! The scheduling policy: which waiting call gets which free slot. It does no waiting itself.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::chat::Prompt;

/// Prompts are compared in pieces of this many bytes. A shorter common start saves nothing.
const PIECE: usize = 256;

/// A prompt, reduced to what is needed to find a common start.
#[derive(Debug, Clone, Default)]
pub struct Fingerprint(Vec<u64>);

impl Fingerprint {
    pub fn of(prompt: &Prompt) -> Self {
        // Templates put tools ahead of all messages, so other tools mean no common start.
        let tools: Vec<&str> = prompt.tools.iter().map(|tool| tool.name.as_str()).collect();
        let text: String = prompt
            .messages
            .iter()
            .map(|message| message.content.as_str())
            .collect();
        let pieces = text.as_bytes().chunks(PIECE);
        Self(
            pieces
                .map(|piece| FxBuildHasher.hash_one((&tools, piece)))
                .collect(),
        )
    }

    fn common_start(&self, other: &Self) -> usize {
        self.0
            .iter()
            .zip(&other.0)
            .take_while(|(a, b)| a == b)
            .count()
    }
}

/// What the scheduler knows about a call that is ready.
#[derive(Debug, Clone, Default)]
pub struct Ticket {
    pub block: usize,
    pub cell: usize,
    /// The host that its run belongs to.
    pub home: usize,
    pub sessions_left: usize,
    pub prompt: Fingerprint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Availability {
    /// It may have this many calls in flight.
    Ready(usize),
    Resting,
    Lost,
}

struct Slot {
    host: usize,
    busy: bool,
    cached: Fingerprint,
}

/// `T` is whatever wakes a waiting call.
pub struct Board<T> {
    slots: Vec<Slot>,
    waiting: Vec<(Ticket, T)>,
    /// How many calls of a cell a host has taken over from other hosts.
    taken_over: HashMap<(usize, usize), usize>,
}

impl<T> Board<T> {
    pub fn new(slots_by_host: &[usize]) -> Self {
        let hosts = slots_by_host.iter().enumerate();
        let slots = hosts.flat_map(|(host, count)| std::iter::repeat_n(host, *count));
        Self {
            slots: slots
                .map(|host| Slot {
                    host,
                    busy: false,
                    cached: Fingerprint::default(),
                })
                .collect(),
            waiting: Vec::new(),
            taken_over: HashMap::new(),
        }
    }

    pub fn wait(&mut self, ticket: Ticket, waker: T) {
        self.waiting.push((ticket, waker));
    }

    pub fn release(&mut self, slot: usize) {
        self.slots[slot].busy = false;
    }

    pub fn host_of(&self, slot: usize) -> usize {
        self.slots[slot].host
    }

    pub fn busy(&self, host: usize) -> usize {
        self.slots
            .iter()
            .filter(|slot| slot.host == host && slot.busy)
            .count()
    }

    pub fn dismiss_all(&mut self) {
        self.waiting.clear();
    }

    /// Fills the free slots. Hosts first take their own runs' calls, and only then help others.
    pub fn assign(&mut self, hosts: &[Availability]) -> Vec<(usize, T)> {
        let mut assigned = Vec::new();
        let room = |(host, availability): (usize, &Availability)| match availability {
            Availability::Ready(limit) => limit.saturating_sub(self.busy(host)),
            _ => 0,
        };
        let mut room: Vec<_> = hosts.iter().enumerate().map(room).collect();
        for helping in [false, true] {
            for index in 0..self.slots.len() {
                let slot = &self.slots[index];
                if slot.busy || room[slot.host] == 0 {
                    continue;
                }
                let Some(best) = self.best_for(slot, hosts, helping) else {
                    continue;
                };
                let (ticket, waker) = self.waiting.remove(best);
                let slot = &mut self.slots[index];
                if helping {
                    *self.taken_over.entry((slot.host, ticket.cell)).or_default() += 1;
                }
                room[slot.host] -= 1;
                slot.busy = true;
                slot.cached = ticket.prompt;
                assigned.push((index, waker));
            }
        }
        assigned
    }

    fn best_for(&self, slot: &Slot, hosts: &[Availability], helping: bool) -> Option<usize> {
        let own =
            |ticket: &Ticket| ticket.home == slot.host || hosts[ticket.home] == Availability::Lost;
        let tickets = self.waiting.iter().map(|(ticket, _)| ticket).enumerate();
        let best = tickets
            .filter(|(_, ticket)| helping || own(ticket))
            .min_by_key(|(_, ticket)| {
                // Help goes to the cells in turn, or a fast host would end up with whole conditions.
                let helped = helping.then(|| self.taken_over.get(&(slot.host, ticket.cell)));
                (
                    ticket.block,
                    helped,
                    Reverse(ticket.prompt.common_start(&slot.cached)),
                    Reverse(ticket.sessions_left),
                    Reverse(ticket.prompt.0.len()),
                )
            });
        best.map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::Availability::{Lost, Ready};
    use super::*;
    use crate::chat::Role;

    fn ticket(cell: usize, home: usize, sessions_left: usize) -> Ticket {
        let mut prompt = Prompt::default();
        prompt.push(Role::User, cell.to_string().repeat(1000));
        Ticket {
            block: 0,
            cell,
            home,
            sessions_left,
            prompt: Fingerprint::of(&prompt),
        }
    }

    /// The order in which the first host serves the calls while any other stays busy.
    fn served(mut board: Board<usize>, hosts: &[Availability]) -> Vec<usize> {
        let next = || {
            board.release(0);
            let assigned = board.assign(hosts);
            assigned
                .into_iter()
                .find(|(slot, _)| *slot == 0)
                .map(|(_, call)| call)
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn long_chains_start_first_and_equal_prompts_stay_together() {
        let mut board = Board::new(&[1]);
        for (cell, sessions_left) in [(0, 0), (1, 1), (2, 1), (0, 0), (1, 1), (2, 1)] {
            board.wait(ticket(cell, 0, sessions_left), cell);
        }
        assert_eq!(served(board, &[Ready(1)]), [1, 1, 2, 2, 0, 0]);
    }

    #[test]
    fn a_block_ends_before_the_next_begins() {
        let mut board = Board::new(&[1]);
        for (block, cell) in [(0, 0), (1, 0), (0, 1)] {
            board.wait(
                Ticket {
                    block,
                    ..ticket(cell, 0, 0)
                },
                block,
            );
        }
        assert_eq!(served(board, &[Ready(1)]), [0, 0, 1]);
    }

    #[test]
    fn a_host_helps_a_slow_one_with_each_cell_in_turn_and_inherits_from_a_lost_one() {
        for (other, order) in [(Ready(1), [1, 2, 2, 1]), (Lost, [1, 1, 2, 2])] {
            let mut board = Board::new(&[1, 0]);
            for cell in [1, 1, 2, 2] {
                board.wait(ticket(cell, 1, 0), cell);
            }
            assert_eq!(served(board, &[Ready(1), other]), order);
        }
    }
}
