//! Inputs so large that a pass which grows faster than they do would stall on them.

use crate::folder::Folder;

fn run(module: &str, expression: &str) -> String {
    let ran = Folder::with(&[("M.hs", module)]).feed(&["run", "M.hs", "-e", expression], "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out.trim_end().into()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn a_deeply_nested_type_is_shown() {
    let module = format!("deep = {}'x'{}", "[".repeat(150), "]".repeat(150));
    assert_eq!(run(&module, "length (show deep)"), "301");
}

#[test]
fn a_long_do_block_with_a_type_to_default_in_each_statement() {
    let module = format!("count () = do\n{}", lines(50_000, |number| format!("  print {number}")));
    assert!(run(&module, "count ()").lines().eq((0..50_000).map(|number| number.to_string())));
}

#[test]
fn thousands_of_instances_of_one_class() {
    let instance = |n| format!("data T{n} = T{n}\ninstance Sized T{n} where size _ = {n}\nsize{n} = size T{n}");
    let module = format!("class Sized a where size :: a -> Int\n{}", lines(5_000, instance));
    assert_eq!(run(&module, "size17 + size4999"), "5016");
}

#[test]
fn a_long_list_keeps_its_order() {
    let module = format!("numbers = [\n{} 20000]", lines(20_000, |number| format!(" {number},")));
    assert_eq!(run(&module, "numbers == [0 .. 20000]"), "True");
}
