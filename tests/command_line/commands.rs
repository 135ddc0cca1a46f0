//! `check`, `run`, `test` and `locate`: what they print and how they exit.

use std::io::Read;

use serde_json::json;

use crate::folder::{Folder, column};

pub const SIZE: &str = "module Size where

size :: [a] -> Int
size [] = 0
size [_] = 1
size (_ : rest) = size rest
";
pub const SIZE_TESTS: &str = "size [] == 0\nsize \"é\" == 1\nsize \"abc\" == 3\n";

fn size() -> Folder {
    Folder::with(&[("Size.hs", SIZE), ("tests.txt", SIZE_TESTS)])
}

#[test]
fn test_gives_each_verdict_and_fails_if_one_does() {
    let folder = size();
    let ran = folder.run("test Size.hs tests.txt");
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.out);
    folder.write("Size.hs", SIZE.replace("= size", "= 1 + size"));
    assert_eq!(folder.run("test Size.hs tests.txt").status, 0);
}

#[test]
fn locate_ranks_the_line_that_only_the_failing_test_reaches() {
    let ran = size().run("locate Size.hs tests.txt --method ochiai");
    assert_eq!(ran.status, 0);
    insta::assert_snapshot!(ran.out);
    let (_, report) = size().json("locate Size.hs tests.txt --method ochiai");
    assert_eq!((&report["version"], column(&report["ranking"], "line")), (&json!(1), json!([6, 5])));
    assert_eq!(column(&report["tests"], "covered_lines"), json!([[4], [5], [5, 6]]));
}

#[test]
fn with_nothing_failing_locate_shows_what_no_test_reaches() {
    let folder = size();
    folder.write("tests.txt", "size [] == 0\nsize [()] == 1");
    let ran = folder.run("locate Size.hs tests.txt");
    assert!(ran.out.contains("No test fails") && ran.out.contains("Line 6: size rest"), "{}", ran.out);
}

#[test]
fn a_stub_and_an_ill_typed_function_leave_the_first_suspect_alone() {
    let folder = size();
    let (_, before) = folder.json("locate Size.hs tests.txt");
    let (_, by_coverage) = folder.json("locate Size.hs tests.txt --method ochiai");
    folder.write("Size.hs", format!("{SIZE}\ntodo :: [Int] -> Int\ntodo xs = undefined\n\nbad :: Int\nbad = True\n"));
    let stub_tests: String = (0..10).map(|number| format!("size [{number}] == todo [{number}]\n")).collect();
    folder.write("tests.txt", format!("{SIZE_TESTS}{stub_tests}"));
    let (status, after) = folder.json("locate Size.hs tests.txt");
    assert_eq!((status, column(&after["diagnostics"], "line")), (2, json!([12])));
    assert_eq!(column(&after["tests"], "cause").as_array().unwrap()[3..], vec![json!("not written yet"); 10]);
    assert_eq!(folder.json("locate Size.hs tests.txt --method ochiai").1["ranking"], by_coverage["ranking"]);
    // The default's score is a share among edits, which are built from whatever the file mentions.
    for field in ["line", "expression", "evidence", "failed", "passed", "total_failed", "total_passed"] {
        assert_eq!(after["ranking"][0][field], before["ranking"][0][field], "{field}");
    }
}

#[test]
fn a_crash_or_a_loop_fails_alone_even_in_the_passing_file() {
    let folder = size();
    folder.write("pass.txt", "size [1]\nhead []\nlet x = x + 1 in x\nsize []");
    let (status, report) = folder.json("test Size.hs --pass pass.txt");
    assert_eq!((status, column(&report["tests"], "cause")), (1, json!([null, "crashed", "looped", null])));
}

#[test]
fn patience_lets_a_slow_test_finish() {
    let folder = Folder::with(&[
        ("Slow.hs", "count :: Int -> Int\ncount 0 = 0\ncount n = count (n - 1)"),
        ("tests.txt", "count 60000000 == 0"),
    ]);
    assert_eq!(folder.json("test Slow.hs tests.txt").1["tests"][0]["cause"], "did not finish");
    assert_eq!(folder.run("test Slow.hs tests.txt --patience 1").status, 0);
}

#[test]
fn an_error_in_a_test_points_into_its_file() {
    let folder = size();
    folder.write("tests.txt", "-- sizes\n\nghci> size [] == 0\nghci> sise [] == 0\n");
    let (status, report) = folder.json("test Size.hs tests.txt");
    let error = &report["diagnostics"][0];
    assert_eq!((status, json!([error["file"], error["line"], error["column"]])), (2, json!(["tests.txt", 4, 7])));
    assert_eq!(column(&report["tests"], "verdict"), json!(["pass", "fail"]));
}

#[test]
fn without_a_file_of_tests_those_inside_the_module_run() {
    let folder = size();
    assert_eq!(folder.run("test Size.hs").status, 2);
    folder.write(
        "Size.hs",
        format!(
            "{SIZE}\n-- >>> size []\n-- 0\n\nprop_length :: [Bool] -> Bool\nprop_length xs = size xs == length xs\n"
        ),
    );
    let (status, report) = folder.json("test Size.hs");
    assert_eq!((status, column(&report["tests"], "verdict")), (1, json!(["pass", "fail"])));
}

#[test]
fn modules_are_found_beside_the_module_and_the_tests() {
    let spec = "import Test.Hspec\nimport Shapes\nimport Cases\nmain :: IO ()\nmain = hspec $ it \"area\" $ area side `shouldBe` 9";
    let folder = Folder::with(&[
        ("src/mine.hs", "module Shapes where\nimport Util.Maths\narea :: Int -> Int\narea = square"),
        ("src/Shapes.hs", "module Shapes where\narea :: Int -> Int\narea n = n * n"),
        ("src/Util/Maths.hs", "module Util.Maths where\nsquare :: Int -> Int\nsquare n = n + n"),
        ("test/Cases.hs", "module Cases where\nside :: Int\nside = 3"),
        ("test/Spec.hs", spec),
    ]);
    let (status, report) = folder.json("locate src/mine.hs test/Spec.hs --method ochiai");
    assert_eq!((status, column(&report["tests"], "actual")), (0, json!(["6"])));
    assert_eq!(column(&report["ranking"], "file"), json!([null, "src/Util/Maths.hs"]));
}

#[test]
fn run_reads_prints_and_reports_a_crash() {
    let folder = Folder::with(&[(
        "Echo.hs",
        "main :: IO ()\nmain = do\n  line <- getLine\n  putStrLn (reverse line)\n  error \"stop\"",
    )]);
    let ran = folder.feed(&["run", "Echo.hs"], "añb\n");
    assert_eq!((ran.status, ran.out.as_str()), (1, "bña\n"));
    assert!(ran.err.contains("stop"), "{}", ran.err);
}

#[test]
fn main_needs_no_signature_to_be_an_action() {
    let ran = Folder::with(&[("Idle.hs", "main = return ()")]).run("run Idle.hs");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn run_prints_an_expression_in_either_basis_and_counts_its_lines() {
    let folder = size();
    for basis in ["wide", "ski"] {
        let ran = folder.feed(&["run", "Size.hs", "--basis", basis, "-e", "-size \"abc\""], "");
        assert_eq!((ran.status, ran.out.as_str()), (0, "-1\n"));
    }
    let (_, report) = folder.json("run Size.hs --coverage -e size\"abc\"");
    assert_eq!(
        (&report["output"], &report["coverage"]),
        (&json!("1\n"), &json!([{"line": 5, "count": 1}, {"line": 6, "count": 2}]))
    );
    let ran = folder.run("run Size.hs -e sise");
    assert!(ran.status == 2 && ran.err.contains("<expression>:1:1"), "{}", ran.err);
}

#[test]
fn an_endless_program_stops_quietly_when_its_reader_goes() {
    let folder = size();
    let mut child = folder.command(&["run", "Size.hs", "-e", "[1..]"]).spawn().unwrap();
    let mut start = [0; 6];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), output.stderr), (b"[1,2,3", Some(0), vec![]));
}

#[test]
fn an_untyped_run_is_never_a_success() {
    let folder = Folder::with(&[("Half.hs", "half :: Int -> Int\nhalf n = n / 2"), ("tests.txt", "half 7 == 3")]);
    assert_eq!(folder.json("test Half.hs tests.txt").1["tests"][0]["verdict"], "fail");
    let (status, report) = folder.json("--untyped test Half.hs tests.txt");
    assert_eq!((status, &report["tests"][0]["verdict"], &report["untyped"]), (2, &json!("pass"), &json!(true)));
}

#[test]
fn an_untyped_run_looks_at_values() {
    let program = "\
        import qualified Data.Map as Map\n\
        data Colour = Red | Green | Blue deriving (Show, Enum)\n\
        data Tree = Leaf | Node Tree Int\n\
        half :: Int -> Maybe Int\n\
        half n = if even n then return (n / 2) else Nothing\n\
        main = do\n  \
          print (7 / 2, 1 + 2.5, [1, 1.5 .. 2], ['a' .. 'c'], [Red ..], succ Red)\n  \
          print (Node Leaf (-1), Node Leaf 1 == Node Leaf 1, id, mapM half [2, 4], [1, 2] >>= return)\n  \
          print (Map.fromList [(2, 5), (1, 6)], Map.fromList [(1, 0), (2, 0)] == Map.fromList [(2, 0), (1, 0)])\n  \
          mapM_ print []";
    let expected = "(3,3.5,[1.0,1.5,2.0],\"abc\",[Red,Green,Blue],Green)\n\
        (Node Leaf (-1),True,<function>,Just [1,2],[1,2])\n\
        (fromList [(1,6),(2,5)],True)\n";
    assert_eq!(Folder::with(&[("Loose.hs", program)]).feed(&["--untyped", "run", "Loose.hs"], "").out, expected);
}

#[test]
fn a_constraint_synonym_is_our_limit_and_not_a_mistake() {
    let folder = Folder::with(&[("Both.hs", "type Both a = (Show a, Eq a)\nsame :: Both a => a -> a\nsame x = x")]);
    let report = folder.json("check Both.hs").1;
    let codes: Vec<_> = report["diagnostics"].as_array().unwrap().iter().map(|found| &found["code"]).collect();
    assert_eq!(codes, ["unsupported"; 2]);
}

#[test]
fn bad_usage_exits_with_two_and_still_prints_json() {
    let folder = size();
    for (line, cause) in [
        ("check Missing.hs", "cannot read `Missing.hs`"),
        ("check .", "is a folder"),
        ("chekc Size.hs", "neither a command nor a file"),
        ("locate Size.hs tests.txt --method best", "ochiai"),
        ("Size.hs tests.txt tests.txt best", "tarantula"),
        ("test", "<MODULE>"),
    ] {
        let ran = folder.run(line);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{line}: {}", ran.err);
        let (status, report) = folder.json(line);
        assert!(
            status == 2 && report["diagnostics"][0]["message"].as_str().unwrap().contains(cause),
            "{line}: {report}"
        );
    }
}
