//! Times the engine beside plain methods on the cases in the file `$CASES`, for `npm run bench`.
//! Prints one JSON object: the nanoseconds a cast of each method named in `$METHODS`.

use std::{env, fs, hint::black_box, time::Instant};

use blizzard_core::{puzzle::Puzzle, spiral, text};
use blizzard_judge::plain::grid_walk;

/// The baseline: the fastest plain solution, in two arrays that are allocated once.
fn flat_array(puzzle: &Puzzle) -> u64 {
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
            (length, kept) = (kept, 0);
            let mut run = 0;
            for index in 0..=length {
                let marble = if index < length { line[index] } else { 0 };
                let is_same = kept > 0 && line[kept - 1] == marble;
                if run >= 4 && !is_same {
                    score += run as u64 * u64::from(line[kept - 1]);
                    kept -= run;
                }
                run = if is_same { run + 1 } else { 1 };
                line[kept] = marble;
                kept += 1;
            }
            kept -= 1;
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
    let puzzles: Vec<Puzzle> = text::read(&input, None).unwrap().into_iter().map(|case| case.puzzle).collect();
    let casts: usize = puzzles.iter().map(|puzzle| puzzle.casts.len()).sum();
    let right: u64 = puzzles.iter().map(Puzzle::score).sum();

    let methods = env::var("METHODS").expect("METHODS lists some");
    let times = methods.split(',').map(|name| {
        let method: fn(&Puzzle) -> u64 = match name {
            "engine" => Puzzle::score,
            "flat" => flat_array,
            "walk" => |puzzle| grid_walk::solve(puzzle, &mut ()),
            _ => copy,
        };
        let (began, mut best) = (Instant::now(), f64::MAX);
        while began.elapsed().as_secs_f64() < 1.5 {
            let start = Instant::now();
            let total: u64 = puzzles.iter().map(method).sum();
            best = best.min(start.elapsed().as_secs_f64());
            assert!(name == "copy" || total == right, "{name} gives another score");
        }
        format!("\"{name}\": {}", best * 1e9 / casts as f64)
    });
    println!("{{{}}}", times.collect::<Vec<_>>().join(", "));
}
