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
        ("#include <queue>\nqueue<tuple<int, int>> cells;", &["4 tuple tuple"]),
        ("int a = min(1, 2);\nint b = min({1, 2, 3});", &["4 min algorithm"]),
        ("int a = *max_element(b, c);", &["3 max_element algorithm"]),
        ("bool f() { return 2 * sqrt(n) > 1; }", &["3 sqrt cmath"]),
        ("struct Ring : public vector<int> {};", &["3 vector vector"]),
        ("map<string, int> map;\nint a = map[b];", &["3 map map"]),
        ("template <class T> using Row = T;\narray<int, 2> a;", &["4 array array"]),
        ("pair<int, int> a{0, INT_MAX};", &["3 INT_MAX climits"]),
        ("struct B : A { void f() { memset(a, 0, 4); } };", &["3 memset cstring"]),
        ("typedef tuple<int, int> Cell;\nCell first;", &["3 tuple tuple"]),
        (
            "#include <string.h>\nvoid f() { memset(a, 0, 4);\nstd::memset(a, 0, 4); }",
            &["5 memset cstring"],
        ),
        ("void f() { stringstream words(line); }", &["3 stringstream sstream"]),
        ("optional<int> found;\nmt19937 dice;", &["3 optional optional", "4 mt19937 random"]),
        (
            "double low = DBL_MAX, high = nextafter(low, 1);",
            &["3 DBL_MAX cfloat", "3 nextafter cmath"],
        ),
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
        "enum Side { LEFT, NAN };\nint a, INFINITY[2], b = NAN;\nint const M_PI = 3;",
        "#define BIG 1 << 30\nint* rotate(int n);\nvoid f() { for (int i = 0, count(1); ; ) rotate(i); }",
        "int count;\nvoid f() { if (count < n) cin >> x; cout << count << a; }",
        "void f() { best = max({3, 4}, best); line.resize(min<int>(a, b)); }",
        "decltype(a) count(int n) { return n; }\nint b = count(1);",
        "namespace std { int gcd(int a, int b); }\nint c = std::gcd(1, 2);",
        "#define SORT(v) sort(v.begin(), v.end())",
        "#define NEW(any, b) any b\nNEW(int, a);",
        "typedef tuple<int, int> Unused;\nvoid f(const tuple<int>& a, stringstream* b);",
        "int any = 1, slice[2], thread;\nint f(int byte) { return any * byte + (thread) - slice[0]; }",
        "#include <set>\nstruct Bag : set<int> { bool has() { return count(1); } };",
        "void f() { total = y1 + index; } // Never declared, which no header would mend.",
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
