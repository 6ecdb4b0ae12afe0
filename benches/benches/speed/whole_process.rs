//! What a judge times: a process built with bare `rustc -O`, with files as stdin and stdout.
//!
//! A round runs every contender once, in a random order. Each ratio is taken within a round, and
//! the table shows the medians, so a machine that speeds up and slows down affects all alike.

use crate::workload::{Flavour, Subject, Workload};
use criterion::{Criterion, SamplingMode};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use testdata::building::{Compiler, Executable};
use testdata::Rng;

#[derive(Clone, Copy, PartialEq)]
enum Contender {
    Floor,
    Solution,
    Plain,
    Crlf,
    Tenfold,
}

use Contender::{Crlf, Floor, Plain, Solution, Tenfold};
const CONTENDERS: [Contender; 5] = [Floor, Solution, Plain, Crlf, Tenfold];

/// The contenders' times, in the order of `CONTENDERS`.
type Round = [Duration; 5];

pub struct Race {
    problem: &'static str,
    folder: PathBuf,
    solution: Executable,
    plain: Executable,
    floor: Executable,
    answer_len: usize,
    rng: Rng,
    rounds: Vec<Round>,
}

/// Criterion reports the solution's time. There is no race if its filter leaves this one out.
pub fn bench(criterion: &mut Criterion, subject: &Subject) -> Option<Race> {
    let mut race = None;
    let mut group = criterion.benchmark_group(subject.name);
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(12));
    group.bench_function("whole_process", |bencher| {
        let race = race.get_or_insert_with(|| Race::prepare(subject));
        bencher.iter_custom(|rounds| (0..rounds).map(|_| race.round()[Solution as usize]).sum());
    });
    race
}

pub fn print_table(races: &[Race]) {
    if races.is_empty() {
        return;
    }
    println!("Whole process on random input of the largest size, medians of interleaved rounds:");
    println!("problem            rounds  floor ms  solution/floor  plain/floor  CRLF/LF  10N/N");
    for race in races {
        let floor = race.median(|round| 1000.0 * round[Floor as usize].as_secs_f64());
        let ratio = |over: Contender, under: Contender| {
            race.median(|round| round[over as usize].div_duration_f64(round[under as usize]))
        };
        println!(
            "{:18}{:7}{floor:10.2}{:16.2}{:13.2}{:9.2}{:7.2}",
            race.problem,
            race.rounds.len(),
            ratio(Solution, Floor),
            ratio(Plain, Floor),
            ratio(Crlf, Solution),
            ratio(Tenfold, Solution),
        );
    }
}

impl Race {
    /// Builds the programs, writes the inputs, and checks what each contender prints.
    fn prepare(subject: &Subject) -> Race {
        let (compiler, scratch) =
            (Compiler::with_flags(&["-O"]), Path::new(env!("CARGO_TARGET_TMPDIR")));
        let build = |source: &str| compiler.build(source.as_bytes(), scratch).unwrap();
        let mut race = Race {
            problem: subject.name,
            folder: scratch.join(format!("race-{}", subject.name)),
            solution: build(subject.solution.source),
            plain: build(include_str!("../../programs/plain.rs")),
            floor: build(include_str!("../../programs/floor.rs")),
            answer_len: 0,
            rng: Rng::new(1),
            rounds: Vec::new(),
        };
        fs::create_dir_all(&race.folder).unwrap();
        for contender in [Solution, Plain, Crlf, Tenfold] {
            let flavour = if contender == Crlf { Flavour::Crlf } else { Flavour::Random };
            let len = if contender == Tenfold { 10 * subject.size } else { subject.size };
            let Workload { input, check } = (subject.workload)(flavour, len);
            fs::write(race.input(contender), input).unwrap();
            check(&race.printed(contender));
        }
        race.answer_len = race.printed(Solution).len();
        assert_eq!(race.printed(Floor).len(), race.answer_len);
        race
    }

    fn input(&self, contender: Contender) -> PathBuf {
        self.folder.join(match contender {
            Floor | Solution | Plain => "random.in",
            Crlf => "crlf.in",
            Tenfold => "tenfold.in",
        })
    }

    fn printed(&self, contender: Contender) -> Vec<u8> {
        self.run(contender);
        fs::read(self.folder.join("out")).unwrap()
    }

    fn run(&self, contender: Contender) -> Duration {
        let (program, argument) = match contender {
            Floor => (&self.floor, Some(self.answer_len.to_string())),
            Plain => (&self.plain, Some(self.problem.to_string())),
            Solution | Crlf | Tenfold => (&self.solution, None),
        };
        // Some file systems rush a truncated file to the disk, so each run gets a new one.
        let _ = fs::remove_file(self.folder.join("out"));
        let mut command = Command::new(program.path());
        command.args(argument).stdin(File::open(self.input(contender)).unwrap());
        command.stdout(File::create(self.folder.join("out")).unwrap());
        // Cargo's library paths would slow every start alike, and so flatter the ratios.
        command.env_remove("LD_LIBRARY_PATH");
        let start = Instant::now();
        assert!(command.status().unwrap().success());
        start.elapsed()
    }

    fn round(&mut self) -> Round {
        let (mut order, mut round) = (CONTENDERS, Round::default());
        self.rng.shuffle(&mut order);
        for contender in order {
            round[contender as usize] = self.run(contender);
        }
        self.rounds.push(round);
        round
    }

    fn median(&self, figure: impl Fn(&Round) -> f64) -> f64 {
        crate::median(self.rounds.iter().map(figure))
    }
}
