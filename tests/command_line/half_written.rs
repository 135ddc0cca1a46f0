//! Files with errors, holes and stubs: each test is held up only by what it reaches.

use crate::folder::Folder;

const MODULE: &str = "\
wrong :: Int -> Int
wrong x = x + True
caller x = wrong x + 1
holed x = _todo
_ = 'a' + not 3
stub :: [Int] -> [Int]
stub = error \"TODO\"
fine n = sum [1 .. n]
";

fn output(test: &str) -> String {
    Folder::with(&[("M.hs", MODULE), ("tests.txt", test)]).run("test M.hs tests.txt").out
}

#[test]
fn an_error_blocks_only_the_tests_that_reach_it() {
    assert!(output("caller 1 == 2").contains("It cannot run until the error in `wrong` is fixed."));
    assert!(output("fine 3 == 6").contains("1 passed, 0 failed"));
}

#[test]
fn a_hole_and_a_stub_are_not_written_yet_whatever_follows_them() {
    assert!(output("holed 1 == 2").contains("`holed` is not written yet."));
    assert!(output("stub [] == []").contains("`stub` is not written yet."));
}

#[test]
fn a_test_with_one_equals_sign_redefines_nothing() {
    assert!(output("fine 3 = 7\nfine 3 == 6").contains("1 passed, 1 failed"));
}

#[test]
fn a_loop_in_the_test_itself_is_said_to_be_there() {
    assert!(output("let x = x + 1 in x").contains("in the test's own expression"));
}
