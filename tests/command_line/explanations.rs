//! Near misses and broken preconditions.

use serde_json::{Value, json};

use crate::folder::{Folder, column, repository};

const MERGE: &str = "merge :: [Int] -> [Int] -> [Int]
merge [] ys = ys
merge xs [] = xs
merge (x:xs) (y:ys)
  | x <= y    = x : merge xs (y:ys)  -- left
  | otherwise = y : merge (x:xs) ys
";
const MERGE_TESTS: &str = "merge [] [] == []\nmerge [1,4] [2,3] == [1,2,3,4]\nmerge [1] [2,3] == [1,2,3]\n";
const TREE: &str = "data T = Fork Int T T | Tip deriving (Eq, Show)\n";

fn explanations(module: &str, tests: &str) -> Value {
    Folder::with(&[("M.hs", module), ("tests.txt", tests)]).json("locate M.hs tests.txt").1["explanations"].clone()
}

/// Puts a slip into a right program, and expects these words and the right program back.
#[track_caller]
fn near_miss(right: &str, (old, new): (&str, &str), tests: &str, words: &str) {
    let found = explanations(&right.replacen(old, new, 1), tests);
    assert!(found[0]["sentence"].as_str().is_some_and(|sentence| sentence.contains(words)), "{found:#}");
    assert_eq!(column(&found, "fix"), json!([right]));
}

#[track_caller]
fn broken(module: &str, tests: &str, (kind, line, witness): (&str, u32, Option<&str>), words: &str) {
    let found = explanations(module, tests);
    let summary = json!([column(&found, "kind"), found[0]["region"]["line"], found[0]["witness"]]);
    assert_eq!(summary, json!([[kind], line, witness]), "{found:#}");
    assert!(found[0]["sentence"].as_str().unwrap().contains(words), "{found:#}");
}

#[test]
fn locate_and_fix_say_what_a_merge_drops() {
    let folder = Folder::with(&[("M.hs", &MERGE.replace("[] ys = ys", "[] _ = []")), ("tests.txt", MERGE_TESTS)]);
    for command in ["locate", "fix"] {
        let out = folder.run(&format!("{command} M.hs tests.txt")).out;
        assert!(
            out.contains("Line 2: `merge` looks like a merge, but the second list's remainder is dropped."),
            "{out}"
        );
        assert!(out.contains("It needs two sorted lists"), "{out}");
    }
    assert_eq!(
        folder.json("fix M.hs tests.txt").1["explanations"][0]["fix"],
        MERGE.replace("[] ys = ys", "[] rest = rest")
    );
}

#[test]
fn names_order_and_syntax_make_no_difference() {
    let words = "looks like a merge, but the second list's remainder is dropped";
    let with_if = "merge a b = if null a then b else if null b then a else
  if q < p then q : merge a (tail b) else p : merge (tail a) b
  where p = head a
        q = head b
";
    near_miss(with_if, ("then b", "then []"), MERGE_TESTS, words);
    let with_case = "merge a b = go b a\ngo r l = case (l, r) of\n  (p:ps, q:qs) | q >= p -> [p] ++ go r ps\n               | otherwise -> let t = go qs l in q : t\n  (_, []) -> l\n  _ -> r\n";
    near_miss(with_case, ("_ -> r", "_ -> l"), MERGE_TESTS, "remainder is dropped");
}

#[test]
fn one_different_part_is_mended_in_the_authors_words() {
    near_miss(MERGE, ("xs (y:ys)  --", "xs ys  --"), MERGE_TESTS, "taking the first list's head");
    near_miss(&MERGE.replace("<=", "<"), ("x < y ", "x > y "), MERGE_TESTS, "does not pick the smaller head");
    near_miss("p [] = 1\np (n:ns) = p ns * n\n", ("= 1", "= 0"), "p [2,3] == 6\n", "a product");
    near_miss(
        "g a b | b == 0 = a\n      | otherwise = g b (a `mod` b)\n",
        ("= a\n", "= b\n"),
        "g 12 8 == 4\n",
        "Euclid",
    );
    let local = "evens l = go l []\n  where go [] out = reverse out\n        go (h:t) out = go t (2 * h : out)\n";
    near_miss(local, ("reverse out", "out"), "evens [1,2] == [2,4]\n", "gathering and reversing");
}

#[test]
fn a_tree_may_have_any_constructors() {
    let add = "add Tip n = Fork n Tip Tip\nadd t@(Fork v l r) n\n  | n == v = t\n  | v > n = Fork v (add l n) r\n  | otherwise = Fork v l (add r n)\n";
    let tests = "add (Fork 1 Tip Tip) 2 == Fork 1 Tip (Fork 2 Tip Tip)\n";
    near_miss(&[TREE, add].concat(), ("Fork v l (add r n)", "add r n"), tests, "an insertion into a search tree");
}

#[test]
fn a_missing_path_becomes_a_clause_or_a_guard() {
    near_miss("len [] = 0\nlen (_:t) = 1 + len t\n", ("len [] = 0\n", ""), "len \"ab\" == 2\n", "a case is missing");
    let member =
        "has n Tip = False\nhas n (Fork v l r)\n  | n < v = has n l\n  | n > v = has n r\n  | otherwise = True\n";
    let tests = "not (has 2 (Fork 1 Tip Tip))\nhas 1 (Fork 1 Tip Tip)\n";
    near_miss(&[TREE, member].concat(), ("  | n > v = has n r\n", ""), tests, "a larger value is not sought");
}

#[test]
fn an_idiom_is_found_inside_a_composition() {
    let right = "top :: [Int] -> [Int]\ntop = take 2 . filter even\n";
    near_miss(right, ("take 2 . filter even", "filter even . take 2"), "top [1,2,4,6] == [2,4]\n", "cut short");
}

#[test]
fn one_step_of_any_recursion_can_be_a_near_miss() {
    let right = "sums :: [Int] -> [Int]\nsums (0:xs) = sums xs\nsums (a:b:xs) = a + b : sums (b:xs)\nsums xs = xs\n";
    near_miss(right, ("sums (b:xs)", "sums xs"), "sums [1,2,3] == [3,5,3]\n", "does not start the next pair");
    let coins = "ways :: [Int] -> Int -> Int\nways _ 0 = 1\nways [] _ = 0\nways (c:cs) n = ways cs n + if c > n then 0 else ways (c:cs) (n - c)\n";
    near_miss(coins, ("else ways (c:cs)", "else ways cs"), "ways [1,2] 4 == 3\n", "passes over an element");
    near_miss(right, ("= sums xs", "= xs"), "sums [0,1,2] == [3,2]\n", "it stops here");
}

#[test]
fn a_recursion_that_cannot_end_has_a_witness() {
    let skips = "f :: Int -> Int\nf 0 = 7\nf n = max n (f (n - 2))\n";
    broken(skips, "f 2 == 7\nf 9 == 9\n", ("endless-recursion", 3, Some("f 1")), "step over the base case");
    let stays = "f :: Int -> Int -> Int\nf a n | n > 2 = max a (f (a + 1) n)\n      | otherwise = a\n";
    broken(stays, "f 1 4 == 3\n", ("endless-recursion", 2, Some("f 0 3")), "never shrinks");
    let circular = "f :: Int -> Int\nf n = let n = n + 1 in n\n";
    broken(circular, "f 1 == 2\n", ("circular-value", 2, None), "defined by itself");
}

#[test]
fn a_crash_is_blamed_on_the_place_that_a_failing_test_breaks() {
    let heads = "f :: [Int] -> [Int] -> Int\nf a b = head a\n  + head b\n";
    broken(heads, "f [1] [] == 1\n", ("partial-function", 3, Some("f [1] []")), "`head` needs a list");
    let gap = "f :: Maybe Int -> Int\nf (Just n) = n\n";
    broken(gap, "f Nothing == 0\n", ("uncovered-case", 2, Some("f Nothing")), "none of its cases");
}

#[test]
fn a_hidden_guard_moves_up_and_an_unused_value_is_put_to_use() {
    let grade = "grade n\n  | n >= 70 = 'A'\n  | n >= 50 = 'B'\n  | otherwise = 'C'\n";
    let swap = ("n >= 70 = 'A'\n  | n >= 50 = 'B'", "n >= 50 = 'B'\n  | n >= 70 = 'A'");
    near_miss(grade, swap, "grade 80 == 'A'\ngrade 60 == 'B'\n", "never reached");
    near_miss(
        "area :: Int -> Int -> Int\narea w h = w - h\n",
        ("- h", "- w"),
        "area 5 3 == 2\n",
        "`h` is named but never",
    );
}

#[test]
fn what_no_failing_test_backs_is_not_reported() {
    // `first` is partial and `odd'` nearly a sum, but the test that fails is about neither.
    let module = "first xs = head xs\nodd' [] = 1\nodd' (x:xs) = x + odd' xs\nname = \"a\"\n";
    assert_eq!(explanations(module, "first [1] == 1\nodd' [2] == 3\nname == \"b\"\n"), json!([]));
    assert_eq!(explanations(MERGE, MERGE_TESTS), json!([]));
}

#[test]
fn the_library_has_the_plans_that_its_page_counts() {
    let files = std::fs::read_dir(repository().join("core/plans/library")).unwrap();
    let count = |text: String| text.matches("-- plan: ").count();
    let plans: usize = files.map(|file| count(std::fs::read_to_string(file.unwrap().path()).unwrap())).sum();
    let page = std::fs::read_to_string(repository().join("docs/plans.md")).unwrap();
    assert!(plans >= 25 && page.contains(&format!("{plans} plans")), "{plans}");
}
