//! Times the engine beside plain methods on the cases in the file `$CASES`, for `npm run bench`.
//! Prints one JSON object: the nanoseconds a cast of each method named in `$METHODS`.

use std::{env, fs, hint::black_box, time::Instant};

use blizzard_core::{puzzle::Puzzle, spiral, text};
use blizzard_judge::plain::grid_walk;

/// A plain solution in two arrays that are allocated once. `wave` takes the line with an empty
/// cell after it, and gives the new length.
fn flat_array(puzzle: &Puzzle, wave: impl Fn(&mut [u8], &mut u64) -> usize) -> u64 {
    let capacity = spiral::capacity(puzzle.size);
    let (mut line, mut next) = (puzzle.cells.clone(), vec![0; capacity + 2]);
    let (mut length, mut score) = (line.len(), 0);
    line.resize(capacity + 2, 0);
    for cast in &puzzle.casts {
        cast.hits().for_each(|hit| line[hit] = 0);
        let mut kept = 0;
        for index in 0..length {
            line[kept] = line[index];
            kept += usize::from(line[index] != 0);
        }
        loop {
            length = kept;
            line[length] = 0;
            kept = wave(&mut line[..=length], &mut score);
            if kept == length {
                break;
            }
        }
        let (mut start, mut written) = (0, 0);
        while start < length && written < capacity {
            let run = line[start..].iter().take_while(|&&marble| marble == line[start]).count();
            (next[written], next[written + 1]) = (run as u8, line[start]);
            (start, written) = (start + run, written + 2);
        }
        length = written;
        std::mem::swap(&mut line, &mut next);
    }
    score
}

/// The baseline: run by run, as people write it.
fn usual_wave(line: &mut [u8], score: &mut u64) -> usize {
    let (mut start, mut kept) = (0, 0);
    while line[start] != 0 {
        let marble = line[start];
        let mut end = start;
        while line[end] == marble {
            line[kept + end - start] = marble;
            end += 1;
        }
        if end - start >= 4 {
            *score += (end - start) as u64 * u64::from(marble);
        } else {
            kept += end - start;
        }
        start = end;
    }
    kept
}

/// A harder baseline: marble by marble, with no branch that depends on where runs end.
fn branchless_wave(line: &mut [u8], score: &mut u64) -> usize {
    let (mut previous, mut run, mut kept) = (0, 0, 0);
    for index in 0..line.len() {
        let marble = line[index];
        if run >= 4 && marble != previous {
            *score += run as u64 * u64::from(previous);
            kept -= run;
        }
        (previous, run) = (marble, if marble == previous { run + 1 } else { 1 });
        line[kept] = marble;
        kept += 1;
    }
    kept - 1
}

/// The floor: no cast can cost less than writing the line once.
fn copy(puzzle: &Puzzle) -> u64 {
    let mut copy = puzzle.cells.clone();
    for _ in &puzzle.casts {
        black_box(&mut copy).copy_from_slice(black_box(&puzzle.cells));
    }
    0
}

fn main() {
    let input = fs::read_to_string(env::var("CASES").expect("CASES names a file")).unwrap();
    let puzzles: Vec<Puzzle> =
        text::read(&input, None).unwrap().into_iter().map(|case| case.puzzle).collect();
    let casts: usize = puzzles.iter().map(|puzzle| puzzle.casts.len()).sum();
    let right: u64 = puzzles.iter().map(Puzzle::score).sum();

    let methods = env::var("METHODS").expect("METHODS lists some");
    let times = methods.split(',').map(|name| {
        let method: fn(&Puzzle) -> u64 = match name {
            "engine" => Puzzle::score,
            "flat" => |puzzle| flat_array(puzzle, usual_wave),
            "branchless" => |puzzle| flat_array(puzzle, branchless_wave),
            "walk" => |puzzle| grid_walk::solve(puzzle, &mut ()),
            _ => copy,
        };
        // Board by board: on a busy machine a slow method never gets through all undisturbed.
        let (began, mut best) = (Instant::now(), vec![f64::MAX; puzzles.len()]);
        while began.elapsed().as_secs_f64() < 1.5 {
            let mut total = 0;
            for (puzzle, best) in puzzles.iter().zip(&mut best) {
                let start = Instant::now();
                total += method(puzzle);
                *best = best.min(start.elapsed().as_secs_f64());
            }
            assert!(name == "copy" || total == right, "{name} gives another score");
        }
        format!("\"{name}\": {}", best.iter().sum::<f64>() * 1e9 / casts as f64)
    });
    println!("{{{}}}", times.collect::<Vec<_>>().join(", "));
}
