//! `why` and `debug`: values, calls, steps and questions.

use serde_json::{Value, json};

use crate::folder::{Folder, repository};

const MODULE: &str = r#"import qualified Data.Map as Map
import qualified Data.Set as Set
import Control.Monad.State

fact :: Int -> Int
fact 0 = 1
fact n = n * fact (n - 1)

digits :: Int -> [Int]
digits n
  | n < 10 = [n]
  | otherwise = n `mod` 10 : digits (n `div` 10)

from :: Int -> [Int]
from n = n : from (n + 1)

twice :: Int -> Int
twice x = x + x

total :: [Int] -> Int
total = sum . map twice

same :: a -> a
same x = x

final :: [a] -> a
final (_ : xs) = final xs

down :: Int -> Int -> Int
down 0 acc = if acc < 0 then head [] else acc
down n acc = acc `seq` down (n - 1) (acc + signum acc)

stuck :: Int -> Int
stuck n = 1 + stuck (n `div` 2)

tick :: State Int ()
tick = modify (+ 1)

newtype Age = Age Int deriving (Show, Eq, Ord)
data Person = Person {name :: String, age :: Age} deriving (Show, Eq)
data Sum = Lit Double | Sum :+: Sum deriving (Show)

prop_short :: Int -> Bool
prop_short n = length (digits (abs n)) < 2
"#;

fn why(view: &str, expression: &str, more: &[&str]) -> String {
    let folder = Folder::with(&[("M.hs", MODULE), ("none.txt", "")]);
    let ran = folder.feed(&[&["why", view, "M.hs", "none.txt", "-e", expression], more].concat(), "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

#[test]
fn values_are_listed_with_their_calls_and_blank_where_never_evaluated() {
    insta::assert_snapshot!(
        [("digits 120", "12:21"), ("fact 2", "7:6"), ("take 2 (from 1)", "15:15"), ("fact 0", "7:10")]
            .map(|(expression, at)| why("values", expression, &["--at", at]))
            .join("\n")
    );
}

#[test]
fn values_print_as_source() {
    for (value, printed) in [
        (r#"Person "a\"b\n" (Age (-1))"#, r#"Person {name = "a\"b\n", age = Age (-1)}"#),
        ("(Lit 0.01 :+: Lit 2) :+: Lit 1e7", "Lit 1.0e-2 :+: Lit 2.0 :+: Lit 1.0e7"),
        ("Map.fromList [(Age 2, \"\"), (Age 1, \"x\")]", "Map.fromList [(Age 1,\"x\"),(Age 2,\"\")]"),
        ("Just (Set.fromList \"ba\")", "Just (Set.fromList \"ab\")"),
        ("(2 ^ 70, 'c', [Left (), Right 0.5])", "(1180591620717411303424,'c',[Left (),Right 0.5])"),
    ] {
        let text = why("calls", &format!("same ({value})"), &[]);
        assert!(text.ends_with(&format!(" = {printed}  -- line 24\n")), "{text}");
    }
    assert!(why("calls", "let n = 3 in same (zipWith (+) [n]) [1]", &[]).starts_with("same (zipWith (+) [3]) ="));
    assert!(why("calls", "let xs = 7 : xs :: [Int] in head (same xs)", &[]).contains("7,7,…]"));
}

#[test]
fn a_call_is_under_the_call_that_mentioned_it_and_not_the_one_that_needed_it() {
    insta::assert_snapshot!(
        ["total (take 2 (from 1))", "runState (tick >> tick) 5"].map(|it| why("calls", it, &[])).join("\n")
    );
}

#[test]
fn a_crash_and_a_loop_show_their_chains() {
    insta::assert_snapshot!(why("calls", "final \"ab\"", &[]));
    let text = why("calls", "stuck 2", &[]);
    assert!(text.contains("  stuck _") && text.contains("led into the loop") && text.lines().count() < 30, "{text}");
}

#[test]
fn a_million_calls_fit_and_a_late_crash_is_still_found() {
    let text = why("calls", "down 1000000 1", &[]);
    assert!(text.starts_with("down 1000000 1 = 1000001") && text.lines().count() < 40, "{text}");
    let text = why("calls", "down 200000 (-1)", &[]);
    assert!(text.contains("down 0 (-200001)") && text.contains("«head []»"), "{text}");
    assert!(why("values", "down 200000 1", &["--at", "30:17"]).contains("  200001  in down 0 200001"));
}

#[test]
fn steps_show_the_redex_the_reason_and_the_equation() {
    let cases =
        [("fact 2", "f,f"), ("twice (1 + 2)", "f"), ("digits 12", "f"), ("final [1]", "end"), ("fact 2", "f,f,f,o,b")];
    insta::assert_snapshot!(cases.map(|(it, links)| why("steps", it, &["--press", links])).join("\n"));
}

#[test]
fn a_property_is_traced_at_its_counterexample_and_a_test_module_at_its_case() {
    let spec = "module Spec where\nimport Test.Hspec\nimport N\nmain = hspec $ do\n  it \"a\" $ twice 1 `shouldBe` 2\n  it \"b\" $ twice 2 `shouldBe` 5";
    let folder = Folder::with(&[("M.hs", MODULE), ("Spec.hs", spec)]);
    assert!(folder.run("why calls M.hs").out.starts_with("prop_short 10 = False"));
    folder.write("N.hs", format!("module N where\n{MODULE}"));
    assert_eq!(folder.run("why calls N.hs Spec.hs").out, "twice 2 = 4  -- line 19\n");
    assert!(folder.run("why steps N.hs Spec.hs --press end").out.contains("2 + 2"));
}

#[test]
fn a_run_without_types_is_traced_too() {
    let folder = Folder::with(&[("M.hs", "half :: Int -> Int\nhalf n = n / 2\n"), ("t.txt", "half 7 == 4")]);
    assert_eq!(folder.run("why calls M.hs t.txt --untyped").out, "half 7 = 3  -- line 2\n");
}

#[test]
fn type_is_answered() {
    let ran = Folder::with(&[("M.hs", MODULE)]).feed(&["run", "M.hs", "-e", ":type map same . show"], "");
    assert_eq!((ran.status, ran.out.as_str()), (0, "map same . show :: Show a => a -> String\n"));
    let (_, report) = Folder::with(&[("M.hs", MODULE), ("t.txt", ":t total\n")]).json("test M.hs t.txt");
    assert_eq!(report["tests"][0]["detail"], "total :: [Int] -> Int");
}

const NUMBERS: &str = "check n = value (digits n) == n
value ds = foldl step 0 ds
step acc d = 10 * acc + d
digits n
  | n < 10 = [n]
  | otherwise = n `mod` 10 : digits (n `div` 10)
";

#[test]
fn answers_lead_to_one_equation_and_become_tests() {
    let folder = Folder::with(&[("M.hs", NUMBERS), ("t.txt", "check 120\ncheck 7")]);
    let (mut links, mut questions) = (Vec::new(), Vec::new());
    let panel = loop {
        let press = if links.is_empty() { String::new() } else { format!("--press {}", links.join(",")) };
        let panel = folder.json(&format!("why questions M.hs t.txt {press}")).1["panel"].clone();
        let mut parts = panel["rows"].as_array().unwrap().iter().flat_map(|row| row["parts"].as_array().unwrap());
        let Some(question) = parts.find_map(|part| part["Focus"].as_str().map(String::from)) else { break panel };
        links.push(if question.starts_with("digits 12") { "wrong" } else { "right" });
        questions.push(question);
    };
    assert_eq!(panel["marked"]["line"], 6, "{questions:?}");
    let recorded = json!({"text": "digits 120", "answer": {"Wrong": "[0,2,1]"}, "group": Value::Null});
    assert!(panel["tests"].as_array().unwrap().contains(&recorded), "{panel}");
}

#[test]
fn a_reference_judges_partial_arguments_own_types_and_functions_that_calls_give() {
    let fixed = "import Control.Monad.State
data Tree = Leaf | Node Tree Int Tree
grow :: Int -> Tree
grow n = Node (grow (2 * n)) n (grow (2 * n + 1))
visit :: Int -> Tree -> State Int ()
visit 0 _ = pure ()
visit d (Node l x r) = note x >> visit (d - 1) l >> visit (d - 1) r
note :: Int -> State Int ()
note x = modify (+ x)
weigh :: Int -> Int
weigh d | d > 4 || d < 0 = 0
weigh d = execState (visit d (grow 1)) 0
";
    for (right, wrong, line) in [("n + 1", "n + 2", 4), ("(+ x)", "(+ 1)", 9), ("1) r", "1) l", 6)] {
        let (buggy, reference) = (fixed.replace(right, wrong), format!("module R (weigh) where\n{fixed}"));
        let folder = Folder::with(&[("M.hs", &buggy), ("R.hs", &reference), ("t.txt", "weigh 2 == 6")]);
        let (status, report) = folder.json("debug M.hs t.txt --reference R.hs");
        assert_eq!((status, &report["culprit"]["line"]), (0, &json!(line)), "{}", report["panel"]);
    }
}

#[test]
fn a_test_answers_only_for_its_very_call() {
    let module = "top a b = gap a b + size \"a b\"\ngap a b = a - b\nsize text = length text\n";
    let tests = "top 1 10 == 0\ngap 11 0 == -9\nsize \"ab\" == 3";
    let out = Folder::with(&[("M.hs", module), ("t.txt", tests)]).run("debug M.hs t.txt --test 1").out;
    assert!(out.matches("by a test").count() == 1 && out.contains("right?"), "{out}");
}

#[test]
fn debugging_says_when_nothing_fails() {
    let folder = Folder::with(&[("M.hs", NUMBERS), ("t.txt", "check 7")]);
    assert_eq!(folder.run("debug M.hs t.txt").out, "No test fails, so there is nothing to debug.\n");
    assert_eq!(folder.run("debug M.hs t.txt --test 2").status, 2);
    assert_eq!(folder.run("why steps M.hs t.txt --press sideways").status, 2);
}

#[test]
fn the_gallery_has_a_story_for_each_view() {
    for (name, view, more, expected) in [
        ("15-values", "values", "--at 5:33", "in pages 2"),
        ("16-calls", "calls", "", "led to the crash"),
        ("17-questions", "questions", "", "right?"),
        ("18-steps", "steps", "--press end", "100 - (30 - 20)"),
    ] {
        let text = std::fs::read_to_string(repository().join(format!("public/exercises/{name}.exercise"))).unwrap();
        let section =
            |name: &str| text.split("\n=== ").find(|it| it.starts_with(name)).unwrap().split_once('\n').unwrap().1;
        let folder = Folder::with(&[("M.hs", section("module")), ("t.txt", section("tests"))]);
        let out = folder.run(&format!("why {view} M.hs t.txt {more}")).out;
        assert!(out.contains(expected), "{out}");
    }
}
