//! Learns from the probes where a program's board is the true one after a phase.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    casts::Followed,
    checkpoint::Checkpoint,
    expected::{ExpectedCast, Stage, marbles},
    recording::{Site, Time},
};

const ONCE_A_CAST: &[Stage] =
    &[Stage::Start, Stage::Hit, Stage::Settled, Stage::Transformed, Stage::Uncut];
const ONCE_A_WAVE: &[Stage] = &[Stage::Wave(0), Stage::Wave(1)];
const FEWEST_CASTS: usize = 2;

/// One cast of a probe that the program began with the right board.
struct Example<'a> {
    probe: &'a Followed<'a>,
    turn: usize,
    /// It also began the next cast right.
    ends_right: bool,
}

impl Example<'_> {
    fn expected(&self) -> &ExpectedCast {
        &self.probe.run.expected.casts[self.turn]
    }

    fn exploding_runs(&self) -> usize {
        let runs = self.expected().waves.iter().flat_map(|line| line.chunk_by(PartialEq::eq));
        runs.filter(|run| run.len() >= 4).count()
    }

    fn visits(&self, site: Site) -> &[Time] {
        self.probe.casts[self.turn].visits.get(&site).map_or(&[], Vec::as_slice)
    }

    /// Whether the cast's lines differ enough for a match to mean this stage and no other.
    fn tells_apart(&self, stage: Stage) -> bool {
        matches!(stage, Stage::Start | Stage::Uncut | Stage::Transformed)
            || self.expected().wave_count() > 0
    }

    /// Whether a difference at this stage is shown to do no harm. An overflow cuts off the evidence.
    fn vouches_for(&self, stage: Stage) -> bool {
        let overflows = self.expected().uncut.len() > self.expected().transformed.len();
        self.ends_right && (stage >= Stage::Uncut || !overflows)
    }
}

#[derive(Default)]
struct Votes {
    seen: usize,
    right: usize,
    /// Right in a cast that tells the stage apart.
    telling: usize,
    /// Seen in a cast that vouches for the stage, and different there.
    vouched: usize,
    harmless: usize,
}

impl Votes {
    fn of(checkpoint: Checkpoint, examples: &[Example]) -> Votes {
        let Checkpoint { holder, stage, is_packed, .. } = checkpoint;
        let mut votes = Votes::default();
        for example in examples {
            let times = checkpoint.times_in(&example.probe.casts[example.turn]);
            let boards = times.iter().map(|&time| example.probe.timelines[holder].at(time));
            let Some(boards) = boards.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
            else {
                continue;
            };
            let is_right = boards.iter().enumerate().all(|(visit, cells)| {
                example.expected().agrees(stage, visit, &marbles(cells))
                    && !(is_packed && cells.contains(&0))
            });
            votes.seen += 1;
            votes.right += usize::from(is_right);
            votes.telling += usize::from(is_right && example.tells_apart(stage));
            votes.vouched += usize::from(example.vouches_for(stage));
            votes.harmless += usize::from(example.vouches_for(stage) && !is_right);
        }
        votes
    }

    /// A wrong board heals now and then, so a rare harmless difference is let pass.
    fn is_reliable(&self) -> bool {
        10 * self.harmless <= self.vouched
            && self.telling >= FEWEST_CASTS
            && (self.vouched > 0 || 3 * self.right >= self.seen)
    }
}

pub fn learn(probes: &[Followed]) -> Vec<Checkpoint> {
    let examples: Vec<Example> = probes
        .iter()
        .flat_map(|probe| {
            let turns = (0..probe.casts.len()).take_while(|&turn| probe.enters_right(turn));
            turns.map(move |turn| Example { probe, turn, ends_right: probe.enters_right(turn + 1) })
        })
        .collect();
    // How far into its cast each site is first passed, summed over the examples.
    let mut sites: BTreeMap<Site, (usize, usize)> = BTreeMap::new();
    for cast in examples.iter().map(|it| &it.probe.casts[it.turn]) {
        for (&site, times) in &cast.visits {
            let (count, offset) = sites.entry(site).or_default();
            (*count, *offset) =
                (*count + 1, *offset + 1000 * (times[0] - cast.times.start) / cast.times.len());
        }
    }
    let mut sites: Vec<(usize, Site)> =
        sites.into_iter().map(|(site, (count, offset))| (offset / count, site)).collect();
    sites.sort_unstable();

    let (mut checkpoints, mut once_a_cast) = (Vec::<Checkpoint>::new(), BTreeSet::new());
    for (_, site) in sites.into_iter().filter(|&(_, site)| is_in_loop(site, &examples)) {
        let (stages, is_first_visit) = match pattern_of(site, &examples) {
            Some(Pattern::OnceACast) => (ONCE_A_CAST, false),
            Some(Pattern::OnceAWave) => (ONCE_A_WAVE, false),
            Some(Pattern::EveryCast) => (&ONCE_A_CAST[1..], true),
            None => continue,
        };
        once_a_cast.extend((stages == ONCE_A_CAST).then_some(site));
        for holder in 0..probes[0].timelines.len() {
            let candidates = stages.iter().map(|&stage| Checkpoint {
                site,
                holder,
                stage,
                is_packed: false,
                is_first_visit,
            });
            let Some(best) = best_of(candidates, &examples) else { continue };
            // The start of a loop is of use only where no line between two loops shows as much.
            let is_known = |it: &Checkpoint| {
                (it.holder, it.stage, it.is_packed) == (holder, best.stage, best.is_packed)
            };
            let is_idle = best.stage == Stage::Start && !changes_between_casts(best, probes);
            if !(is_idle || (is_first_visit && checkpoints.iter().any(is_known))) {
                checkpoints.push(best);
            }
        }
    }
    checkpoints.extend(first_missing(&checkpoints, &once_a_cast, &examples));
    checkpoints
}

/// The stage that is right most often, and packed if that is reliable too.
fn best_of(
    candidates: impl DoubleEndedIterator<Item = Checkpoint>,
    examples: &[Example],
) -> Option<Checkpoint> {
    let rated =
        candidates.map(|it| (Votes::of(it, examples), it)).filter(|(votes, _)| votes.is_reliable());
    let (loose, best) = rated.rev().max_by_key(|(votes, _)| votes.right)?;
    let packed = Checkpoint { is_packed: true, ..best };
    let votes = Votes::of(packed, examples);
    Some(if votes.is_reliable() && 2 * votes.right >= loose.right { packed } else { best })
}

/// What follows the loop over the casts is passed in last casts only.
fn is_in_loop(site: Site, examples: &[Example]) -> bool {
    examples.iter().any(|it| {
        !it.probe.has_loop || (it.turn + 1 < it.probe.casts.len() && !it.visits(site).is_empty())
    })
}

enum Pattern {
    OnceACast,
    OnceAWave,
    /// Any number of times, in nearly every cast: a line of a loop.
    EveryCast,
}

fn pattern_of(site: Site, examples: &[Example]) -> Option<Pattern> {
    let count = |test: &dyn Fn(&Example, usize) -> bool| {
        examples.iter().filter(|it| test(it, it.visits(site).len())).count()
    };
    let (all, passing) = (examples.len(), count(&|_, visits| visits > 0));
    let follows_waves = |extra: usize| {
        let strays =
            count(&|it, visits| it.ends_right && visits != it.expected().wave_count() + extra);
        let agreeing =
            count(&|it, visits| visits > 0 && visits == it.expected().wave_count() + extra);
        2 * agreeing > all && 8 * strays <= count(&|it, _| it.ends_right)
    };
    // Most waves have one run, so a line that is passed for each run looks much the same.
    let fitting = |of: fn(&Example) -> usize| count(&|it, visits| visits == of(it));
    let follows_runs = fitting(|it| it.exploding_runs()) > fitting(|it| it.expected().wave_count());
    if count(&|_, visits| visits == 1) == passing && 2 * passing >= all {
        Some(Pattern::OnceACast)
    } else if (follows_waves(0) && !follows_runs) || follows_waves(1) {
        Some(Pattern::OnceAWave)
    } else {
        (10 * passing >= 9 * all).then_some(Pattern::EveryCast)
    }
}

/// A grid that is only read from keeps the first cast's start for good.
fn changes_between_casts(checkpoint: Checkpoint, probes: &[Followed]) -> bool {
    let board = |probe: &Followed, turn: usize| {
        probe.timelines[checkpoint.holder]
            .at(*checkpoint.times_in(probe.casts.get(turn)?).first()?)
            .cloned()
    };
    let pairs: Vec<_> =
        probes.iter().filter_map(|probe| board(probe, 0).zip(board(probe, 1))).collect();
    2 * pairs.iter().filter(|(first, second)| first != second).count() >= pairs.len()
}

/// A phase that the program never gets right leaves no checkpoint. Its place is where the board
/// first moves on from the last stage that is usually right.
fn first_missing(
    known: &[Checkpoint],
    once_a_cast: &BTreeSet<Site>,
    examples: &[Example],
) -> Option<Checkpoint> {
    let is_usual = |it: &&Checkpoint| {
        let votes = Votes::of(**it, examples);
        !matches!(it.stage, Stage::Wave(_)) && 2 * votes.right >= votes.seen
    };
    let usual: Vec<&Checkpoint> = known.iter().filter(is_usual).collect();
    let last = usual.iter().map(|it| it.stage).max()?;
    let next = match last {
        Stage::Start => Stage::Hit,
        Stage::Hit => Stage::Settled,
        Stage::Settled => Stage::Transformed,
        _ => return None,
    };
    let has_slid = |holder| {
        usual.iter().any(|it| it.holder == holder && it.stage == Stage::Hit && it.is_packed)
    };
    let holders: BTreeSet<usize> =
        usual.iter().filter(|it| it.stage == last).map(|it| it.holder).collect();

    let mut found: BTreeMap<(Site, usize, Stage), usize> = BTreeMap::new();
    for example in examples.iter().filter(|it| it.turn == 0 && it.expected().wave_count() > 0) {
        let right = example.expected().marbles(last, 0);
        let mut visits: Vec<(Time, Site)> = once_a_cast
            .iter()
            .filter_map(|&site| Some((*example.visits(site).first()?, site)))
            .collect();
        visits.sort_unstable();
        let moves = holders.iter().filter_map(|&holder| {
            let cells_at = |at: usize| example.probe.timelines[holder].at(visits[at].0);
            let line_at = |at| cells_at(at).map(|cells| marbles(cells));
            let held = (0..visits.len()).find(|&at| line_at(at).as_deref() == Some(right))?;
            let at = (held + 1..visits.len())
                .find(|&at| line_at(at).is_some_and(|line| !line.is_empty() && line != right))?;
            let line = line_at(at)?;
            let holds_run = line.chunk_by(PartialEq::eq).any(|run| run.len() >= 4);
            Some(match next {
                // The gaps are closed and the runs still there, so this was the slide.
                Stage::Settled if !has_slid(holder) && holds_run && !cells_at(at)?.contains(&0) => {
                    (visits[at], holder, Stage::Hit)
                }
                // A line that is no shorter has been transformed: the missing phase did nothing, before here.
                Stage::Hit | Stage::Settled if line.len() >= right.len() => {
                    (visits[at - 1], holder, next)
                }
                _ => (visits[at], holder, next),
            })
        });
        if let Some(((_, site), holder, stage)) = moves.min() {
            *found.entry((site, holder, stage)).or_default() += 1;
        }
    }
    let ((site, holder, stage), count) = found.into_iter().max_by_key(|&(_, count)| count)?;
    let is_new = stage == last || known.iter().all(|it| it.stage != stage);
    (count >= FEWEST_CASTS && is_new).then_some(Checkpoint {
        site,
        holder,
        stage,
        is_packed: stage == last,
        is_first_visit: false,
    })
}
