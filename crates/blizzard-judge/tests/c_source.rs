//! What the judge reads in the text of C and C++. The command's tests compare it with g++.

use blizzard_judge::source::{Language, apply, missing_includes, unset_locals};

fn missing(body: &str) -> Vec<String> {
    let source = format!("#include <iostream>\nusing namespace std;\n{body}");
    missing_includes(&source)
        .iter()
        .map(|it| format!("{} {} {}", it.line, it.name, it.header))
        .collect()
}

#[test]
fn a_missing_header_is_named_once_with_its_first_use() {
    for (body, expected) in [
        (
            "void f() {\nmemset(a, 0, 4);\nreverse(a, b);\nsort(a, b); }",
            &["4 memset cstring", "5 reverse algorithm"][..],
        ),
        ("int* end = remove(a + 1, min(b, c), 0);", &["3 remove algorithm"]),
        ("void f() { if (a) std::sort(a, b); }", &["3 sort algorithm"]),
        ("int best = min(a, INT_MAX);", &["3 INT_MAX climits"]),
        ("int root = max(1.0, sqrt(n));", &["3 sqrt cmath"]),
        ("#define CLEAR(a) memset(a, 0, 4)\nvoid f() { CLEAR(a); }", &["3 memset cstring"]),
        ("vector<pair<int, int>> cells;", &["3 vector vector"]),
    ] {
        assert_eq!(missing(body), expected, "{body}");
    }
}

#[test]
fn what_gcc_may_take_is_not_objected_to() {
    for body in [
        "#include <string.h>\nvoid f() { memset(a, 0, 4); fill(a, b, 0); }",
        "#include <bits/stdc++.h>\nvoid f() { sort(a, b); }",
        "#include \"mine.h\"\nvoid f() { sort(a, b); }",
        "void f() { remove(\"a.txt\"); line.sort(); p->count(1); puts(\"sort(\"); } // sort(a)",
        "void sort(int* a) {}\nvoid f() { sort(a); }",
        "vector_t<int> reverse(int n);\nint* rotate(int n);\nint f() { reverse(1); rotate(1); }",
        "auto count = [](int n) { return n; };\nint n = count(1);",
        "int a(1), count(0), map[9][9], set;\nbool less = set < 1 && a > 0;",
        "struct stack { stack() {} };\nnamespace mine { int f() { return other::count(1); } }",
        "#define INT_MAX 9\nint a = INT_MAX;",
        "const int INT_MIN = 9;\nint a = INT_MIN;",
        "#define SORT(v) sort(v.begin(), v.end())",
        "#ifdef LOCAL\nvoid f() { assert(n); }\n#endif",
        "template <class T> void order(T& v) { sort(v.begin(), v.end()); }",
        "auto order = [](auto& v) { sort(v.begin(), v.end()); };",
    ] {
        assert_eq!(missing(body), [""; 0], "{body}");
    }
}

/// The variables that may be read before they are set are those whose names start with `u`.
#[test]
fn locals_that_may_be_unset_are_found() {
    let source = "typedef long long ll;
#define WIDE long long
struct Point { int x, y; int sum() { int u0; return u0; } } origin;
int global, table[3];
int main() {
  int n, u1, ready = 0, u2[4][2], *pointer, never;
  static int kept;
  ll u3; WIDE u4; Point u5; string text;
  int a, b = scanf(\"%d\", &a), i, j, d, s;
  bool u6;
  cin >> n;
  for (i = 0; i < n; i++) { scanf(\"%d %d\", &d, &s); for (j = 0; j < d; j++) u1 += s; }
  for (int u7; u7 < n; u7++) u3 = u3 + 1;
  for (int each : table) if (each) u6 = true;
  struct Local { int member; };
  return u2[0][0] + u4 + u5.x + u6 + kept + *pointer + a + text.size();
}";
    let locals = unset_locals(source, Language::Cpp);
    let found = Vec::from_iter(locals.iter().map(|it| format!("{} {}", it.name, it.line)));
    assert_eq!(found, ["u0 3", "u1 6", "u2 6", "u3 8", "u4 8", "u5 8", "u6 10", "u7 13"]);
    let filled = apply(source, &Vec::from_iter(locals.iter().map(|it| it.fill(1))));
    assert_eq!(filled.lines().count(), source.lines().count());
    assert!(filled.contains("for (int u7 = 16843009; "), "{filled}");
    assert!(unset_locals(source, Language::Java).is_empty());
}
