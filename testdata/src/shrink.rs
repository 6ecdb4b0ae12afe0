//! Shrinking a failing list until no item can be dropped or simplified.
//!
//! Each round works from the whole list down to single items, halving the stretch that it tries to
//! drop or simplify, so a cause of k items among N takes about k log N probes to find. Simplifying
//! comes first: once the items are alike, most drops give the same list and need no probe.

/// What became of a smaller input.
#[derive(Clone, Copy, PartialEq)]
pub enum Probe {
    Fails,
    Passes,
    /// Give up, and keep the smallest failure so far.
    Stop,
}

/// Up to this length, every pair of items is tried too. That gets past faults that hang on parity.
const PAIRS_UP_TO: usize = 24;

struct Stopped;

struct Search<T, F> {
    items: Vec<T>,
    simpler: fn(&T) -> Vec<T>,
    probe: F,
}

pub fn shrink<T, F>(items: Vec<T>, simpler: fn(&T) -> Vec<T>, probe: F) -> Vec<T>
where
    T: Clone + PartialEq,
    F: FnMut(&[T]) -> Probe,
{
    let mut search = Search { items, simpler, probe };
    loop {
        let before = search.items.clone();
        if search.round().is_err() || search.items == before {
            return search.items;
        }
    }
}

impl<T: Clone + PartialEq, F: FnMut(&[T]) -> Probe> Search<T, F> {
    fn round(&mut self) -> Result<(), Stopped> {
        let mut size = self.items.len().next_power_of_two();
        while size > 0 {
            self.simplify_stretches(size)?;
            self.drop_stretches(size)?;
            size /= 2;
        }
        self.simplify_each()?;
        self.drop_a_pair()
    }

    /// Moves to `candidate` if it fails too.
    fn adopt(&mut self, candidate: Vec<T>) -> Result<bool, Stopped> {
        match (self.probe)(&candidate) {
            Probe::Fails => self.items = candidate,
            Probe::Passes => return Ok(false),
            Probe::Stop => return Err(Stopped),
        }
        Ok(true)
    }

    fn simplify_stretches(&mut self, size: usize) -> Result<(), Stopped> {
        let simpler = self.simpler;
        let simplest = |item: &T| simpler(item).first().unwrap_or(item).clone();
        for start in (0..self.items.len()).step_by(size) {
            let (head, rest) = self.items.split_at(start);
            let (stretch, tail) = rest.split_at(size.min(rest.len()));
            let plain: Vec<T> = stretch.iter().map(simplest).collect();
            if plain != stretch {
                self.adopt([head, &plain, tail].concat())?;
            }
        }
        Ok(())
    }

    fn drop_stretches(&mut self, size: usize) -> Result<(), Stopped> {
        let mut start = 0;
        while start < self.items.len() {
            let (head, rest) = self.items.split_at(start);
            let (stretch, tail) = rest.split_at(size.min(rest.len()));
            let tried = stretch.len() == size && head.ends_with(stretch);
            if tried || !self.adopt([head, tail].concat())? {
                start += size;
            }
        }
        Ok(())
    }

    /// Tries each simpler item in each place: first for all its equals at once, then alone.
    fn simplify_each(&mut self) -> Result<(), Stopped> {
        for at in 0..self.items.len() {
            let old = self.items[at].clone();
            for new in (self.simpler)(&old) {
                let swap = |item: &T| if *item == old { &new } else { item }.clone();
                let all: Vec<T> = self.items.iter().map(swap).collect();
                let mut one = self.items.clone();
                one[at] = new.clone();
                let leads_equals = !self.items[..at].contains(&old) && all != one;
                if (leads_equals && self.adopt(all)?) || self.adopt(one)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn drop_a_pair(&mut self) -> Result<(), Stopped> {
        let len = self.items.len();
        if len > PAIRS_UP_TO {
            return Ok(());
        }
        for second in 0..len {
            for first in 0..second {
                let mut candidate = self.items.clone();
                candidate.remove(second);
                candidate.remove(first);
                if self.adopt(candidate)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
