//! A cursor that walks the spiral cell by cell.

use blizzard_core::{Cast, Direction};

#[derive(Clone, Copy, Debug)]
pub struct Walker {
    size: usize,
    /// `row * size + column`
    pub place: usize,
    pub cell: usize,
    pub heading: Direction,
    pub leg_length: usize,
    pub walked: usize,
}

impl Walker {
    /// Every cell from the shark outward.
    pub fn spiral(size: usize) -> impl Iterator<Item = Walker> {
        let (place, heading) = (size * size / 2, Direction::Left);
        let shark = Walker { size, place, cell: 0, heading, leg_length: 1, walked: 0 };
        std::iter::successors(Some(shark), |walker| walker.advanced()).skip(1)
    }

    /// The places in the grid that a cast hits, from the shark outward.
    pub fn ray(size: usize, cast: Cast) -> impl Iterator<Item = usize> {
        let stride = stride(size, cast.direction);
        (1..=cast.distance as isize).map(move |k| (size * size / 2).wrapping_add_signed(k * stride))
    }

    fn advanced(mut self) -> Option<Walker> {
        if self.place == 0 {
            return None;
        }
        if self.walked == self.leg_length {
            (self.heading, self.leg_length) = match self.heading {
                Direction::Left => (Direction::Down, self.leg_length),
                Direction::Down => (Direction::Right, self.leg_length + 1),
                Direction::Right => (Direction::Up, self.leg_length),
                Direction::Up => (Direction::Left, self.leg_length + 1),
            };
            self.walked = 0;
        }
        self.place = self.place.wrapping_add_signed(stride(self.size, self.heading));
        self.cell += 1;
        self.walked += 1;
        Some(self)
    }
}

fn stride(size: usize, direction: Direction) -> isize {
    match direction {
        Direction::Up => -(size as isize),
        Direction::Down => size as isize,
        Direction::Left => -1,
        Direction::Right => 1,
    }
}
