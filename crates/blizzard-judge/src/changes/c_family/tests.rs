use super::{propose, syntax::Syntax, text_of, variants};
use crate::source::Language;

const CPP: &str = "\
#include <vector>
int n, board[50][50], ways[] = {3, 1};
int count(std::vector<int> line) {
  int found = 0;
  for (int i = 0; i < line.size(); i++) {
    // i < 9; stays as it is
    if (line[i] > 3 && found)
      found++;
    board[i][0] = line[i];
  }
  return found;
}
";

fn texts(source: &str, language: Language) -> Vec<String> {
    propose(source, language).iter().map(|it| text_of(source, it)).collect()
}

#[test]
fn changes_keep_the_programs_names_and_indentation() {
    let all = texts(CPP, Language::Cpp);
    for (from, to) in [
        ("> 3", ">= 3"),
        ("i < line.size()", "i <= line.size()"),
        ("{3, 1}", "{1, 3}"),
        ("i < line.size()", "i < line.size() - 1"),
        ("i < line.size()", "i < n * n - 1"),
        ("line[i] > 3 && found", "found"),
        ("    board[i]", "    if (i >= line.size()) break;\n    board[i]"),
        ("  for (", "  for (auto& row : board) for (auto& cell : row) cell = 0;\n  for ("),
        ("    board[i][0] = line[i];\n", ""),
    ] {
        assert!(all.contains(&CPP.replacen(from, to, 1)), "no change makes {to:?} of {from:?}");
    }
    assert!(all.iter().all(|it| it.contains("// i < 9; stays") && it.contains("vector<int>")));
}

#[test]
fn no_statement_is_put_where_its_variables_do_not_exist() {
    for text in texts(CPP, Language::Cpp) {
        let (before, rest) = text.split_once("for (int i").unwrap();
        let after = rest.rsplit_once("\n  }\n").unwrap().1;
        assert!(
            ![before, after].iter().any(|it| it.contains("[i]") || it.contains("break")),
            "{text}"
        );
    }
}

#[test]
fn a_pair_is_not_compared_with_a_marble() {
    let source = "vector<pair<int, int>> order;\nint line[9], x, y;\nvoid scan() {\n  for (int i = 0; i < 9; i++) {\n    tie(x, y) = order[i];\n    line[i] = x;\n  }\n}\n";
    let all = texts(source, Language::Cpp);
    let is_compared = |item: &str| all.iter().any(|it| it.contains(&format!("{item} != 0")));
    assert_eq!(["line[i]", "order[i]"].map(is_compared), [true, false]);
}

#[test]
fn an_array_is_cleared_only_where_its_size_is_known() {
    let is_cleared = |parameter: &str| {
        let source = format!(
            "void put({parameter}) {{\n  for (int i = 0; i < 9; i++)\n    line[i] = 1;\n}}\n"
        );
        texts(&source, Language::Cpp).iter().any(|it| it.contains("cell : line"))
    };
    assert_eq!(
        ["vector<int>& line", "int line[]", "int* line"].map(is_cleared),
        [true, false, false]
    );
}

#[test]
fn the_tying_of_streams_is_left_alone() {
    let all = texts("int main() {\n  if (n > 3) {\n    cin.tie(0);\n  }\n}\n", Language::Cpp);
    assert!(all.iter().any(|it| it.contains("n >= 3")));
    assert!(all.iter().all(|it| !it.contains("tie(1)")));
}

#[test]
fn javascript_needs_no_semicolons_and_its_patterns_are_not_changed() {
    let source = "let sum = 0\nfor (const [a, b] of pairs) {\n  sum += a\n  last = b\n}\n";
    let all = texts(source, Language::JavaScript);
    assert!(all.contains(&source.replace("  sum += a\n", "")));
    assert!(all.contains(&source.replace("+= a", "+= b * a")));
    assert!(all.iter().all(|it| it.contains("const [a, b] of")));
}

#[test]
fn an_error_is_put_down_to_the_candidate_on_its_line() {
    let changes = propose(CPP, Language::Cpp);
    let with = |text| changes.iter().find(|it| text_of(CPP, it).contains(text)).unwrap();
    let syntax = Syntax::new(CPP, Language::Cpp);
    let program = variants::Slots::of(&syntax).program(&[(7, with(">= 3")), (8, with("found--"))]);
    let line_of = |text| 1 + program.lines().position(|it| it.contains(text)).unwrap();
    let lines = [">= 3", "found--", "found++"].map(line_of);
    assert_eq!(variants::numbers_at(&program, &lines), [7, 8], "{program}");
}

#[test]
fn a_changed_operand_is_watched_by_itself() {
    let source = "if (at < end || line[at] === last) count++;\n";
    let syntax = Syntax::new(source, Language::JavaScript);
    let program_with = |wanted: &str| {
        let all = propose(source, Language::JavaScript);
        let change = all.iter().find(|it| text_of(source, it).contains(wanted)).expect(wanted);
        variants::Slots::of(&syntax).program(&[(1, change)])
    };
    assert!(program_with("at > end").contains("fix__seen(!!(at > end))"));
    assert!(program_with("end &&").contains("fix__seen(!!(at < end && line[at] === last))"));
}
