//! `run_with_stack`, in whole programs.

use super::programs::{build, feed};
use super::recipes::recipes;
use std::path::PathBuf;
use std::process::Output;

/// A program that divides 6 by its input, once another thread has printed.
fn divider(name: &str, megabytes: usize) -> PathBuf {
    let code = r#"fn main() -> std::process::ExitCode {
        common_io::run_with_stack(MEGABYTES, |input, output| {
            std::thread::spawn(|| println!("other")).join().unwrap();
            output.line(6 / input.read::<u8>()?)
        })
    }"#;
    build(name, &code.replace("MEGABYTES", &megabytes.to_string()))
}

fn divider_ends_as_run_does(run: impl Fn(&str) -> Output) {
    for (input, code, printed) in
        [("2", 0, "other\n3\n"), ("x", 1, "other\n"), ("0", 101, "other\n")]
    {
        let ran = run(input);
        assert_eq!((ran.status.code(), ran.stdout), (Some(code), printed.into()));
    }
}

#[test]
fn other_threads_can_print_and_it_ends_as_run_does() {
    for megabytes in [1, 64, 16_384] {
        let program = divider("threads", megabytes);
        divider_ends_as_run_does(|input| feed(program.clone(), input));
    }
}

#[test]
fn a_size_that_was_meant_in_bytes_is_an_error() {
    for size in [16_385, 256 << 20] {
        let ran = feed(divider("bytes", size), "");
        let said = String::from_utf8(ran.stderr).unwrap();
        assert_eq!((ran.status.code(), ran.stdout), (Some(101), Vec::new()), "{said}");
        let message = format!("a stack's size is in megabytes, up to 16384; found {size}\n");
        assert!(said.contains("main.rs:2:") && said.contains(&message), "{said}");
    }
}

fn deep_recursion() -> String {
    recipes().into_iter().find(|it| it.title == "Deep recursion").unwrap().code
}

/// That recipe's input for a path of 200,000 nodes.
fn long_path() -> String {
    let parents: Vec<String> = (1..200_000).map(|node| node.to_string()).collect();
    format!("200000 {}", parents.join(" "))
}

#[test]
fn the_recipe_may_go_200_000_deep() {
    let ran = feed(build("deep", &deep_recursion()), &long_path());
    assert_eq!([&ran.stdout[..], &ran.stderr], [b"200000\n", &b""[..]]);
}

#[cfg(target_os = "linux")]
mod under_limits {
    use super::{deep_recursion, divider, divider_ends_as_run_does, long_path};
    use crate::programs::{build, compile, vendored};
    use std::fs::{self, File};
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;
    use std::process::{Command, Output};

    const KB: u64 = 1 << 10;
    const MB: u64 = 1 << 20;

    /// Runs `program` with these options of `prlimit`, and not as root, who may always start threads.
    fn run(program: &Path, limits: &str, input: &str) -> Output {
        let file = program.with_file_name("input");
        fs::write(&file, input).unwrap();
        let is_root = fs::metadata(&file).unwrap().uid() == 0;
        let user = if is_root { "setpriv --reuid=65534" } else { "" };
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{user} prlimit {limits} ./main")]);
        shell.current_dir(program.parent().unwrap()).stdin(File::open(file).unwrap());
        shell.output().unwrap()
    }

    #[test]
    #[ignore = "needs util-linux and no hard limit on the stack, and run by .ci/run"]
    fn it_ends_as_run_does_when_its_thread_cannot_start() {
        let program = divider("no thread", 16_384);
        divider_ends_as_run_does(|input| {
            let ran = run(&program, &format!("--stack={} --as={}", 8 * MB, 1024 * MB), input);
            assert!(ran.stderr.starts_with(b"warning: going on with no new stack"));
            ran
        });
    }

    #[test]
    #[ignore = "needs util-linux and no hard limit on the stack, and run by .ci/run"]
    fn a_stack_as_large_as_the_memory_limit_works_as_real_judges_run_it() {
        let code = deep_recursion().replace("run_with_stack(60,", "run_with_stack(256,");
        let program = compile(&vendored("judges", &code), &["-O"]);
        let warning = "warning: going on with no new stack of 256 MB: ";
        for (limits, warns) in [
            (format!("--stack={}", 8 * MB), false),
            (format!("--stack={} --as={}", 8 * MB, 1024 * MB), false),
            (format!("--stack=unlimited --nproc=1 --as={} --data={}", 320 * MB, 256 * MB), false),
            (format!("--stack=unlimited --nproc=1 --as={}", 256 * MB), false),
            (format!("--stack={} --nproc=1", 64 * MB), true),
            (format!("--stack=unlimited --as={}", 256 * MB), false),
            (format!("--stack=unlimited --as={}", 320 * MB), false),
            (format!("--stack={} --as={}", 256 * MB, 320 * MB), false),
            (format!("--stack={} --data={}", 256 * MB, 256 * MB), false),
            (format!("--stack={} --data={}", 8 * MB, 1024 * MB), false),
        ] {
            let ran = run(&program, &limits, &long_path());
            let said = String::from_utf8(ran.stderr).unwrap();
            assert_eq!((ran.status.code(), ran.stdout), (Some(0), "200000\n".into()), "{said}");
            assert!(
                if warns { said.starts_with(warning) } else { said.is_empty() },
                "{limits}: {said}"
            );
        }
    }

    #[test]
    #[ignore = "needs util-linux and no hard limit on the stack, and run by .ci/run"]
    fn the_recipe_does_as_well_as_run_where_the_main_stack_has_its_60_mb() {
        let plain = deep_recursion().replace("run_with_stack(60, ", "run(");
        assert_ne!(plain, deep_recursion());
        let plain = compile(&vendored("plain", &plain), &["-O"]);
        let recipe = compile(&vendored("as it stands", &deep_recursion()), &["-O"]);
        let limit = |megabytes: u64| (megabytes * MB).to_string();
        // Judge0's stack, and its optional limit on the address space.
        let [judge0_stack, judge0_space] = [64_000 * KB, 128_000 * KB].map(|it| it.to_string());
        let spaces = [64, 128, 256, 320, 512].map(limit);
        let spaces = [&spaces[..], &[judge0_space, "unlimited".into()]].concat();
        let mut compared = 0;
        for stack in [limit(8), judge0_stack, limit(64), limit(128), "unlimited".into()] {
            for space in &spaces {
                for threads in ["", "--nproc=1"] {
                    let limits = format!("--stack={stack} --as={space} --core=0 {threads}");
                    let works = |program| run(program, &limits, &long_path()).stdout == b"200000\n";
                    if works(&plain) {
                        assert!(works(&recipe), "{limits}");
                        compared += 1;
                    }
                }
            }
        }
        assert!(compared >= 24, "`run` worked under only {compared} settings");
    }

    #[test]
    #[ignore = "needs util-linux and no hard limit on the stack, and run by .ci/run"]
    fn a_stack_that_is_not_used_leaves_the_heap_its_room_under_either_cap() {
        let code = "fn main() {
            common_io::run_with_stack(64, |_, output| output.line(vec![1u8; 200 << 20].len() >> 20));
        }";
        let program = build("heap", code);
        for cap in ["--as", "--data"] {
            let ran = run(&program, &format!("--stack=unlimited --core=0 {cap}={}", 256 * MB), "");
            assert_eq!([&ran.stdout[..], &ran.stderr], [b"200\n", &b""[..]], "{cap}");
        }
    }

    #[test]
    #[ignore = "needs util-linux and no hard limit on the stack, and run by .ci/run"]
    fn a_thread_that_is_not_the_main_one_gets_the_stack_too() {
        let code = r#"fn depth(n: u32) -> u32 { if n == 0 { 0 } else { 1 + depth(n - 1) } }
        fn main() {
            let solve = || common_io::run_with_stack(256, |_, output| output.line(depth(1_000_000)));
            std::thread::Builder::new().name("main".into()).spawn(solve).unwrap().join().unwrap();
        }"#;
        let limits = format!("--stack=unlimited --as={}", 1024 * MB);
        assert_eq!(run(&build("caller", code), &limits, "").stdout, b"1000000\n");
    }
}
