//! Learns where a program's board is the true one after a phase.
//!
//! Most states of a right program are no true board, so only these places are ever compared.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    casts::Followed,
    expected::{ExpectedCast, Stage, marbles},
    recording::{Site, Time},
};

const ONCE_A_CAST: [Stage; 5] =
    [Stage::Start, Stage::Hit, Stage::Settled, Stage::Transformed, Stage::Uncut];
const ONCE_A_WAVE: [Stage; 2] = [Stage::Wave(0), Stage::Wave(1)];
const FEWEST_CASTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub site: Site,
    /// An index of the holders.
    pub holder: usize,
    pub stage: Stage,
    /// Whether the marbles have slid there, leaving no gap.
    pub is_packed: bool,
}

/// One cast of a probe that the program began with the right board.
struct Example<'a> {
    probe: &'a Followed<'a>,
    turn: usize,
    /// It also began the next cast right, so whatever differs in this one does no harm.
    ends_right: bool,
}

impl Example<'_> {
    fn expected(&self) -> &ExpectedCast {
        &self.probe.run.expected.casts[self.turn]
    }

    fn visits(&self, site: Site) -> &[Time] {
        self.probe.casts[self.turn].visits.get(&site).map_or(&[], Vec::as_slice)
    }

    /// Whether the cast's lines differ enough for a match to mean this stage and no other.
    fn tells_apart(&self, stage: Stage) -> bool {
        matches!(stage, Stage::Start | Stage::Uncut | Stage::Transformed)
            || self.expected().wave_count() > 0
    }
}

#[derive(Default)]
struct Votes {
    seen: usize,
    right: usize,
    /// Of those, in casts that tell the stage apart.
    telling: usize,
    /// Seen in casts that end right, and how many of those differ.
    harmless: (usize, usize),
}

impl Votes {
    fn is_reliable(&self) -> bool {
        let (seen_in_right_casts, differing) = self.harmless;
        differing == 0
            && self.telling >= FEWEST_CASTS
            && (seen_in_right_casts > 0 || 2 * self.right >= self.seen)
    }
}

fn votes(examples: &[Example], Checkpoint { site, holder, stage, is_packed }: Checkpoint) -> Votes {
    let mut votes = Votes::default();
    for example in examples {
        let timeline = &example.probe.timelines[holder];
        let boards = example.visits(site).iter().map(|&time| timeline.at(time));
        let Some(boards) = boards.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty()) else {
            continue;
        };
        let is_right = boards.iter().enumerate().all(|(visit, cells)| {
            example.expected().agrees(stage, visit, &marbles(cells))
                && !(is_packed && cells.contains(&0))
        });
        votes.seen += 1;
        votes.right += usize::from(is_right);
        votes.telling += usize::from(is_right && example.tells_apart(stage));
        votes.harmless.0 += usize::from(example.ends_right);
        votes.harmless.1 += usize::from(example.ends_right && !is_right);
    }
    votes
}

pub fn learn(probes: &[Followed]) -> Vec<Checkpoint> {
    let examples: Vec<Example> = probes
        .iter()
        .flat_map(|probe| {
            let turns = (0..probe.casts.len()).take_while(|&turn| probe.enters_right(turn));
            turns.map(move |turn| Example { probe, turn, ends_right: probe.enters_right(turn + 1) })
        })
        .collect();
    let sites: BTreeSet<Site> =
        examples.iter().flat_map(|it| it.probe.casts[it.turn].visits.keys().copied()).collect();
    let holders = probes.first().map_or(0, |probe| probe.timelines.len());

    let (mut checkpoints, mut once_a_cast) = (Vec::new(), BTreeSet::new());
    for site in sites {
        let Some(stages) = stages_at(site, &examples) else { continue };
        once_a_cast.extend((stages == ONCE_A_CAST).then_some(site));
        for holder in 0..holders {
            let candidates =
                stages.iter().map(|&stage| Checkpoint { site, holder, stage, is_packed: false });
            let rated = candidates
                .map(|it| (votes(&examples, it), it))
                .filter(|(votes, _)| votes.is_reliable());
            let Some((loose, best)) = rated.rev().max_by_key(|(votes, _)| votes.right) else {
                continue;
            };
            if best.stage == Stage::Start && !changes_between_casts(best, probes) {
                continue;
            }
            let packed = Checkpoint { is_packed: true, ..best };
            let with_gaps = votes(&examples, packed);
            checkpoints.push(if with_gaps.is_reliable() && 2 * with_gaps.right >= loose.right {
                packed
            } else {
                best
            });
        }
    }
    checkpoints.extend(first_missing(&checkpoints, &once_a_cast, &examples));
    checkpoints
}

/// The stages that a site could show, if it is passed once a cast or once a wave.
fn stages_at(site: Site, examples: &[Example]) -> Option<&'static [Stage]> {
    let passing = || examples.iter().filter(|it| !it.visits(site).is_empty());
    let share = |test: &dyn Fn(&Example) -> bool| passing().filter(|it| test(it)).count();
    // What follows the loop is passed in last casts only.
    let is_in_loop = share(&|it| it.turn + 1 < it.probe.casts.len()) > 0
        || examples.iter().all(|it| it.probe.casts.len() == 1);
    let follows_waves =
        |extra| share(&|it| it.visits(site).len() == it.expected().wave_count() + extra);
    let (all, once) = (passing().count(), share(&|it| it.visits(site).len() == 1));
    if !is_in_loop {
        None
    } else if once == all && 4 * all >= 3 * examples.len() {
        Some(&ONCE_A_CAST)
    } else {
        let strays = |extra| {
            share(&|it| {
                it.ends_right && it.visits(site).len() != it.expected().wave_count() + extra
            })
        };
        (0..=1)
            .any(|extra| 2 * follows_waves(extra) > all && strays(extra) == 0)
            .then_some(&ONCE_A_WAVE)
    }
}

/// A grid that is only read from keeps the first cast's start for good.
fn changes_between_casts(Checkpoint { site, holder, .. }: Checkpoint, probes: &[Followed]) -> bool {
    let board = |probe: &Followed, turn: usize| {
        probe.timelines[holder].at(*probe.casts.get(turn)?.visits.get(&site)?.first()?).cloned()
    };
    let pairs: Vec<_> =
        probes.iter().filter_map(|probe| board(probe, 0).zip(board(probe, 1))).collect();
    2 * pairs.iter().filter(|(first, second)| first != second).count() >= pairs.len()
}

/// A phase that the program never gets right leaves no checkpoint. Its place is where the board
/// first moves on from the last stage that is right.
fn first_missing(
    known: &[Checkpoint],
    once_a_cast: &BTreeSet<Site>,
    examples: &[Example],
) -> Option<Checkpoint> {
    let last = known.iter().map(|it| it.stage).filter(|it| !matches!(it, Stage::Wave(_))).max()?;
    let stage = match last {
        Stage::Start => Stage::Hit,
        Stage::Hit => Stage::Settled,
        Stage::Settled => Stage::Transformed,
        _ => return None,
    };
    let mut found: BTreeMap<(Site, usize), usize> = BTreeMap::new();
    for example in examples.iter().filter(|it| it.turn == 0 && it.expected().wave_count() > 0) {
        let (timelines, right) = (&example.probe.timelines, example.expected().marbles(last, 0));
        let mut visits: Vec<(Time, Site)> = once_a_cast
            .iter()
            .filter_map(|&site| Some((*example.visits(site).first()?, site)))
            .collect();
        visits.sort_unstable();
        let line_at = |holder: usize, time| timelines[holder].at(time).map(|cells| marbles(cells));
        let holders: BTreeSet<usize> =
            known.iter().filter(|it| it.stage == last).map(|it| it.holder).collect();
        let moves = holders.into_iter().filter_map(|holder| {
            let held = visits
                .iter()
                .position(|&(time, _)| line_at(holder, time).as_deref() == Some(right))?;
            let has_moved =
                |time| line_at(holder, time).is_some_and(|line| !line.is_empty() && line != right);
            let at = (held + 1..visits.len()).find(|&at| has_moved(visits[at].0))?;
            // A longer line has been transformed already: the missing phase did nothing, before here.
            let is_skipped =
                stage != Stage::Transformed && line_at(holder, visits[at].0)?.len() >= right.len();
            Some((visits[at - usize::from(is_skipped)], holder))
        });
        if let Some(((_, site), holder)) = moves.min() {
            *found.entry((site, holder)).or_default() += 1;
        }
    }
    let ((site, holder), count) = found.into_iter().max_by_key(|&(_, count)| count)?;
    (count >= FEWEST_CASTS).then_some(Checkpoint { site, holder, stage, is_packed: false })
}

/// What one checkpoint showed at one visit.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub time: Time,
    pub turn: usize,
    pub visit: usize,
    pub checkpoint: Checkpoint,
    /// The true position that the board is compared with.
    pub position: usize,
    pub is_right: bool,
    /// The marbles are the right ones, whatever the gaps.
    pub has_right_marbles: bool,
}

/// In the order of time.
pub fn read(checkpoints: &[Checkpoint], followed: &Followed) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (turn, (cast, expected)) in
        followed.casts.iter().zip(&followed.run.expected.casts).enumerate()
    {
        for &checkpoint in checkpoints {
            let Checkpoint { site, holder, stage, is_packed } = checkpoint;
            let times = cast
                .visits
                .get(&site)
                .filter(|it| it.len() == 1 || matches!(stage, Stage::Wave(_)));
            for (visit, &time) in times.into_iter().flatten().enumerate() {
                let Some(cells) = followed.timelines[holder].at(time) else { continue };
                let has_right_marbles = expected.agrees(stage, visit, &marbles(cells));
                let is_right = has_right_marbles && !(is_packed && cells.contains(&0));
                let position = expected.position(stage, visit, is_packed);
                readings.push(Reading {
                    time,
                    turn,
                    visit,
                    checkpoint,
                    position,
                    is_right,
                    has_right_marbles,
                });
            }
        }
    }
    readings.sort_by_key(|reading| reading.time);
    readings
}
