//! The spiral that turns a grid into a line and back. Cell `n` is index `n - 1` of the line.

/// How many marbles a board holds.
pub fn capacity(size: usize) -> usize {
    size * size - 1
}

/// For each index of the line, its place in the grid as `row * size + column`.
pub fn places(size: usize) -> impl Iterator<Item = usize> {
    let steps = [-1, size as isize, 1, -(size as isize)];
    (0..)
        .flat_map(move |leg: usize| std::iter::repeat_n(steps[leg % 4], leg / 2 + 1))
        .take(capacity(size))
        .scan(size * size / 2, |place, step| {
            *place = place.wrapping_add_signed(step);
            Some(*place)
        })
}

/// Reads a row-major grid along the spiral, up to its last marble.
pub fn unroll<T: Copy + Default + PartialEq>(size: usize, grid: &[T]) -> Vec<T> {
    let mut line: Vec<T> = places(size).map(|place| grid[place]).collect();
    trim(&mut line);
    line
}

/// Lays a line along the spiral of a row-major grid.
pub fn roll_up<T: Copy + Default>(size: usize, line: &[T]) -> Vec<T> {
    let mut grid = vec![T::default(); size * size];
    for (place, &marble) in places(size).zip(line) {
        grid[place] = marble;
    }
    grid
}

/// Drops the empty cells after the last marble.
pub fn trim<T: Default + PartialEq>(line: &mut Vec<T>) {
    line.truncate(line.iter().rposition(|cell| *cell != T::default()).map_or(0, |last| last + 1));
}
