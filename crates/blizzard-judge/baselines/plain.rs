fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<isize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let (grid, casts) = numbers[2..].split_at((n * n) as usize);

    let (mut spiral, mut place) = (Vec::new(), n * n / 2);
    for leg in 0..2 * n - 1 {
        for _ in 0..(leg / 2 + 1).min(n - 1) {
            place += [-1, n, 1, -n][leg as usize % 4];
            spiral.push(place);
        }
    }
    let mut line: Vec<isize> = spiral.iter().map(|&place| grid[place as usize]).collect();

    let mut score = 0;
    for cast in casts.chunks(2) {
        let stride = [-n, n, -1, 1][cast[0] as usize - 1];
        let hits: Vec<isize> = (1..=cast[1]).map(|k| n * n / 2 + k * stride).collect();
        let mut places = spiral.iter();
        line.retain(|&marble| !hits.contains(places.next().unwrap()) && marble != 0);
        loop {
            let (long, kept): (Vec<_>, Vec<_>) =
                line.chunk_by(PartialEq::eq).partition(|run| run.len() >= 4);
            if long.is_empty() {
                break;
            }
            score += long.concat().iter().sum::<isize>();
            line = kept.concat();
        }
        let pairs = line.chunk_by(PartialEq::eq).flat_map(|run| [run.len() as isize, run[0]]);
        line = pairs.take(spiral.len()).collect();
    }
    println!("{score}");
}
