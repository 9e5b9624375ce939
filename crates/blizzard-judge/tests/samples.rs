use std::fs;

use blizzard_judge::testing::samples;

#[test]
fn the_shipped_samples_are_those_whose_answers_the_core_tests() {
    for (number, shipped) in (1..).zip(samples::TEXTS) {
        let path = format!("../blizzard-core/tests/data/cases/sample-{number}.in");
        assert_eq!(shipped, fs::read_to_string(&path).unwrap(), "{path}");
    }
}
