use blizzard_judge::{
    adaptation::Adaptation,
    source::{
        Edit,
        Language::{self, *},
        Source, adapt, apply, clean,
    },
};

/// `‹name›` marks a file that is read, and `«name»` one that is written. All else must stay.
#[track_caller]
fn renames(language: Language, marked: &[&str]) {
    for marked in marked {
        let (mut source, mut expected) = (String::new(), String::new());
        let mut is_name = false;
        for character in marked.chars() {
            match character {
                '‹' | '«' => is_name = true,
                '›' | '»' => {
                    expected += if character == '›' { "input.txt" } else { "output.txt" };
                    is_name = false;
                }
                _ => {
                    source.push(character);
                    expected.extend((!is_name).then_some(character));
                }
            }
        }
        let adapted = adapt(&source, language);
        assert_eq!(adapted.text, expected, "from {source}");
        assert_eq!(adapted.names_input_file, marked.contains('‹'), "{source}");
    }
}

#[test]
fn python_files() {
    renames(
        Python,
        &[
            r#"sys.stdin = open(file=r"‹C:\work\예제›", mode="r", encoding="utf8")"#,
            r#"open("«a.txt»", mode="w"); open(mode='a', file='«b»'); open('«c»', "wt")"#,
            r#"open("«a.txt»", encoding="utf8", mode="w")"#,
            "if os.path.exists('‹data›'): sys.stdin = open('‹data›')",
            "IN = '‹a›'\nOUT: str = '«b.txt»'\nf = open(IN)\nwith open(OUT, 'w') as g: pass",
            "name='‹a.txt›'\nopen(name)\nname='«b.txt»'\nopen(name, 'w')",
            "def save():\n  open(파일, 'w')\n파일 = '«a.txt»'",
            "Path('«a.txt»').write_text(s); Path('‹b›').read_text(); Path('«c»').open('w')",
            "open(os.path.join(here, '«a.txt»'), 'w')",
            "save('«output.txt»', load('‹sample.txt›'))",
            "name = '‹a›' if mode == 'local' else '/dev/stdin'\nopen(name)",
            "print('now reading a.txt'); open('‹my input.txt›')",
            "folder = 'data'\nopen(folder + name)",
            "# open('in.txt')\n'''\nopen('in.txt')\n'''\nopen(0); print(' '.join('ab'), end='x')",
        ],
    );
}

#[test]
fn c_and_cpp_files() {
    renames(
        Cpp,
        &[
            r#"freopen("‹../a›", "r", stdin); freopen("«b.txt»", "w", stdout);"#,
            r#"fopen("«a.txt»", "a+"); freopen_s(&f, "«b»", "w", stdout); fopen("‹c›", "r+");"#,
            r#"ifstream fin; std::ofstream log, fout; fin.open("‹a.txt›"); fout.open("«b.txt»");"#,
            r#"ofstream a("«a.txt»"); ifstream b("‹out.txt›"); auto c = ofstream("«c»");"#,
            r#"fstream a("«a.txt»", ios::out); a.open("«b»", std::ios_base::app);"#,
            r#"fstream a("‹a.txt›", ios::in | ios::out), b;"#,
            "#define OUT \"«a.txt»\"\n#define IN \"‹b›\"\nfopen(OUT, \"w\"); fopen(IN, \"r\");",
            r#"const char *a = "«a.txt»", b[] = "‹b›"; fopen(a, "w"); fopen(b, "r");"#,
            r#"string name("«a.txt»"); ofstream out(name.c_str());"#,
            r#"char quote = '"'; ifstream in(R"(‹C:\a.txt›)"); printf("%d", 1'000);"#,
            "#include \"stdio.h\"\n// freopen(\"in.txt\", \"r\", stdin);",
        ],
    );
}

#[test]
fn java_files() {
    renames(
        Java,
        &[
            r#"new PrintWriter("«output.txt»"); new PrintWriter("«a»", "UTF-8");"#,
            r#"new PrintStream(new File("«a.txt»")); new Scanner(new File("‹res/input›"));"#,
            r#"Files.write(Paths.get("«a.txt»"), b); Files.readString(Path.of("‹b›"));"#,
            r#"static final String NAME = "«a.txt»"; File f = new File(NAME); new FileWriter(f);"#,
            r#"new Scanner("3 1"); out.write("done"); map.get("key"); List.of("a");"#,
        ],
    );
}

#[test]
fn javascript_and_rust_files() {
    renames(
        JavaScript,
        &[
            r#"fs.createWriteStream("«a.txt»"); fs.appendFileSync(`«b»`, "text", "utf8");"#,
            r#"fs.readFileSync(__dirname + "/‹in›", "utf8"); fs.readFileSync(0, "utf8");"#,
            r#"fs.readFileSync(`‹${__dirname}/a.txt›`); fs.openSync("«b.txt»", "w");"#,
            "const path = os === 'linux' ? '/dev/stdin' : '‹예제›';\nfs.readFileSync(path);",
            r#"const to = path.join(__dirname, "«a.txt»"); fs.writeFileSync(to, "1");"#,
            r#"require("fs").readFileSync("/dev/stdin").toString().split("\n")"#,
        ],
    );
    renames(
        Rust,
        &[
            r#"fn f<'a>() { File::create("«a.txt»"); File::open("‹b›"); fs::write("«c»", "1"); }"#,
            r#"const TO: &str = "«a.txt»"; OpenOptions::new().write(true).open(TO);"#,
        ],
    );
}

#[test]
fn node_takes_the_branch_for_a_judge() {
    let adapted = adapt("read(process.platform)\nreadFileSync('./dev/stdin')", JavaScript);
    assert_eq!(adapted.text, "read('linux')\nreadFileSync('/dev/stdin')");
}

#[test]
fn only_the_platform_of_node_is_rewritten() {
    for read in ["globalThis.process.platform", "global.process.platform", "process?.platform"] {
        assert_eq!(adapt(&format!("f({read}.length)"), JavaScript).text, "f('linux'.length)");
    }
    assert_eq!(adapt("f(process\n.platform)", JavaScript).text, "f('linux'\n)");
    for source in [
        "f('process.platform', `process.platform`, /process.platform/) // process.platform",
        "my.process.platform, f().process.platform, subprocess.platform, process.platforms",
        "process.platform = 'linux'",
    ] {
        assert_eq!(adapt(source, JavaScript).text, source);
    }
}

#[test]
fn a_quote_that_starts_no_string_hides_no_code() {
    renames(JavaScript, &[r#"s.split(/["/]\.txt/); a = b / 2; fs.readFileSync("‹a›"); c = d / 2"#]);
    renames(Python, &["\"\"\"\\\"\"\" open('a')\"\"\"; open('‹b›')"]);
    renames(Rust, &[r##"f(r#"""#, r"\", '"'); File::open("‹b›"); g::<'a, 'b>()"##]);
    renames(
        Cpp,
        &[r#"f(1'000, '"', R"x(")x"); fopen("‹b›", "r");"#, "// goes on \\\nfopen(\"a\", \"r\");"],
    );
}

#[test]
fn edits_apply_in_any_order_and_keep_lines() {
    let edits = [(8..9, "E"), (2..7, "X"), (4..5, "inside"), (2..2, "1"), (2..2, "2")];
    let edits = edits.map(|(range, text)| Edit::new(range, text));
    assert_eq!(apply("a b\nc\nd e", &edits), "a 12X\n\n E");
}

#[test]
fn lost_letters_matter_only_where_they_run() {
    let lines = |text: &str, language| Source::new(text, language).lines_with_lost_letters();
    let python = "# �\n\"\"\"\n�\"\"\"\nopen('�.txt')\n� = 1 # �\nway = {'�': 1, '��': 2}";
    assert_eq!(lines(python, Python), [5, 6]);
    assert_eq!(lines("package �;\nclass � { /* �\n� */ void main() {} }", Java), [0; 0]);
    assert_eq!(lines("i\0n\0t\0", Cpp), [1]);
}

#[test]
fn java_becomes_main_on_the_same_lines() {
    let source = "package a.풀이;\r\n// class Old { void main() {} }\r\nclass Pair {}\r\n\
                  class 풀이 { 풀이 a; 풀이2 b; class In {} void main() {} }";
    let adapted = adapt(source, Java);
    assert_eq!(adapted.adaptations, [Adaptation::PackageLine, Adaptation::ClassName]);
    assert_eq!(
        adapted.text,
        "\r\n// class Old { void main() {} }\r\nclass Pair {}\r\n\
         class Main { Main a; 풀이2 b; class In {} void main() {} }"
    );
    assert_eq!(adapt("/*\npackage a;\n*/ class Main { void main() {} }", Java).adaptations, []);
}

#[test]
fn a_source_cut_anywhere_keeps_its_lines() {
    let source = "package 가;\nclass 나 { void main() {\n길 = \"예제.txt\"; /* 다\n*/ \
                  open(길, 'w'); f(`a\nb.txt`, (\"c\\\nd.txt\")); } }";
    for (cut, _) in source.char_indices() {
        for part in [&source[..cut], &source[cut..]] {
            for language in [Python, JavaScript, Cpp, Java, Rust] {
                let lines = adapt(part, language).text.matches('\n').count();
                assert_eq!(lines, part.matches('\n').count(), "{language:?}: {part}");
            }
        }
    }
}

/// Twelve lines, so that the numbers grow wider.
const PLAIN: &str = "n = 1\nif n:\n    a = 1\n\nb = 2\nc = 3\nd = 4\ne = 5\nfor i in b:\n    f = 6\n    g = 7\nprint(n)\n";

#[track_caller]
fn cleans(language: Language, pasted: &str, expected: &str, kinds: &[Adaptation]) {
    assert_eq!(clean(pasted, language), (expected.to_owned(), kinds.to_vec()), "from {pasted}");
}

#[test]
fn a_fence_goes_with_what_is_round_it() {
    let fence = &[Adaptation::CodeFence];
    cleans(Python, "```python\nx = 1\n```\n", "\nx = 1\n\n", fence);
    cleans(Python, "```py\r\nx = 1\r\n", "\r\nx = 1\r\n", fence);
    cleans(
        JavaScript,
        "Here's one:\n```js\nlet a = `b`;\n```\nIt prints\n```\n1\n```",
        "\n\nlet a = `b`;\n\n\n\n\n",
        fence,
    );
}

#[test]
fn line_numbers_go_and_indentation_stays() {
    let styles: [fn(usize, &str) -> String; 6] = [
        |number, line| format!("{number:2}  {line}"),
        |number, line| format!("{number:<4}{line}"),
        |number, line| format!("{number} {line}").trim_end().to_owned(),
        |number, line| format!("{number}.\t{line}"),
        |number, line| format!("{number:3} | {line}"),
        |number, line| format!("{number}{line}"),
    ];
    for style in styles {
        let numbered: String =
            (1..).zip(PLAIN.lines()).map(|(at, it)| style(at, it) + "\n").collect();
        cleans(Python, &numbered, PLAIN, &[Adaptation::LineNumbers]);
    }
    let column = format!("1\n2\n3\n4\n{PLAIN}Colored by Color Scripter\ncs");
    cleans(Python, &column, &format!("\n\n\n\n{PLAIN}\n"), &[Adaptation::LineNumbers]);
}

#[test]
fn quotes_and_spaces_are_made_plain_outside_strings_and_comments() {
    let kinds = &[Adaptation::CurlyQuotes, Adaptation::SpecialSpaces];
    cleans(
        Python,
        "print(“#1\u{a0}it’s”,\u{a0}‘a’)\u{200b} # “b”\u{a0}",
        "print(\"#1\u{a0}it’s\", 'a') # “b”\u{a0}",
        kinds,
    );
    cleans(Cpp, "\u{a0}\u{a0}puts(\"“\u{a0}”\");", "  puts(\"“\u{a0}”\");", &kinds[1..]);
}

#[test]
fn a_blogs_footer_is_taken_out() {
    let kinds = &[Adaptation::BlogFooter, Adaptation::LineNumbers];
    for footer in ["출처: https://a.example/12 [블로그:티스토리]", "[출처] 블리자드|작성자 이름"]
    {
        cleans(Python, &format!("{PLAIN}{footer}\n"), &format!("{PLAIN}\n"), &kinds[..1]);
        cleans(Cpp, &format!("int main() {{}}{footer}"), "int main() {}", &kinds[..1]);
        cleans(Python, &format!("1 a\n2 b\n3 c\n4 d\n{footer}"), "a\nb\nc\nd\n", kinds);
    }
}

#[test]
fn code_that_only_looks_damaged_stays() {
    for (language, source) in [
        (Python, "'''\n```\n1\n2\n3\n4\n```\n'''\nx = 1\n"),
        (Cpp, "/*\n~~~\n*/\nint a[] = {\n1,\n2,\n3,\n4,\n};\n"),
        (JavaScript, "let\u{a0}a = 1;\n"),
        (Python, "{'cells': []}\n"),
        (Python, "x = 1\n# 출처: https://a.example/12\n"),
    ] {
        cleans(language, source, source, &[]);
    }
}

#[test]
fn a_notebook_leaves_its_code_cells_on_their_lines() {
    let cells = serde_json::json!({ "cells": [
        { "cell_type": "markdown", "source": ["# 블리자드"] },
        { "cell_type": "code", "source": ["%%time\n", "if a:\n", "    b = \"구슬\""], "outputs": [{ "text": "1" }] },
        { "cell_type": "code", "source": "c = 1\nprint(c)" },
    ]});
    for notebook in [format!("{cells:#}"), cells.to_string()] {
        let (text, kinds) = clean(&notebook, Python);
        let code: Vec<&str> = text.lines().filter(|it| !it.is_empty()).collect();
        assert_eq!(
            (code, kinds),
            (vec!["if a:", "    b = \"구슬\"", "c = 1", "print(c)"], vec![Adaptation::Notebook])
        );
    }
    let line_in = |text: &str| text.lines().position(|it| it.contains("if a:"));
    assert_eq!(line_in(&clean(&format!("{cells:#}"), Python).0), line_in(&format!("{cells:#}")));
}

#[test]
fn a_source_may_end_in_the_middle_of_a_name() {
    assert!(
        blizzard_judge::source::missing_includes("#include <algorithm>\nint main() { std::remove")
            .is_empty()
    );
}
