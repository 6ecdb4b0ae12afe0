//! Counting verdicts, and the score.

use crate::checking::{CaseResult, Verdict};
use crate::cli::{say, warn, MEGABYTE};
use crate::running::{Program, Usage};
use crate::workspace::{shown, Task};
use std::collections::BTreeMap;
use std::fmt;
use testdata::Group;

#[derive(Default)]
struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    skipped: usize,
}

impl Tally {
    /// No verdict means that the case was skipped.
    fn count(&mut self, verdict: Option<Verdict>) {
        match verdict {
            Some(verdict) => *self.verdicts.entry(verdict).or_default() += 1,
            None => self.skipped += 1,
        }
    }

    fn is_clean(&self) -> bool {
        self.verdicts.keys().eq([&Verdict::Accepted])
    }

    fn broke_a_limit(&self) -> bool {
        let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
        limits.iter().any(|limit| self.verdicts.contains_key(limit))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let skipped = (self.skipped > 0).then(|| format!("{} skipped", self.skipped));
        f.write_str(&counts.chain(skipped).collect::<Vec<_>>().join(", "))
    }
}

#[derive(Default)]
pub struct Summary {
    all: Tally,
    groups: BTreeMap<Group, Tally>,
    worst: Usage,
}

impl Summary {
    pub fn has_a_failure(&self) -> bool {
        self.all.verdicts.keys().any(|verdict| verdict.is_a_failure())
    }

    /// Breaking a limit is slow, and a group needs only one failure to be lost.
    pub fn can_skip(&self, groups: &[Group]) -> bool {
        groups.iter().all(|group| self.groups.get(group).is_some_and(Tally::broke_a_limit))
    }

    /// No result means that the case was skipped.
    pub fn count(&mut self, groups: &[Group], result: Option<&CaseResult>) {
        let verdict = result.map(|result| result.verdict);
        self.worst = self.worst.max(result.map(|result| result.record.usage).unwrap_or_default());
        self.all.count(verdict);
        for &group in groups {
            self.groups.entry(group).or_default().count(verdict);
        }
    }

    pub fn show(&self, problem: &str) {
        say!("{problem}: {}", self.all);
        let (mut score, mut full) = (0, 0);
        for (&group, tally) in &self.groups {
            let label = match group {
                Group::Samples => "samples".to_string(),
                Group::Small => "small".to_string(),
                Group::Edges => "edges".to_string(),
                Group::Files if self.groups.len() == 1 => continue,
                Group::Files => "files".to_string(),
                Group::Largest => "largest".to_string(),
                Group::Subtask { number, points } => {
                    let won = if tally.is_clean() { points } else { 0 };
                    (score, full) = (score + won, full + points);
                    format!("subtask {number} ({won}/{points})")
                }
            };
            say!("  {label:19}{tally}");
        }
        let score = if full > 0 { format!("score {score}/{full}, ") } else { String::new() };
        say!("  {score}{}", peaks(self.worst));
    }
}

/// The worst time and memory of many runs, in words.
pub fn peaks(worst: Usage) -> String {
    let memory = match worst.memory {
        Some(bytes) => format!("peak memory {:.1} MB", bytes as f64 / MEGABYTE as f64),
        None => "memory cannot be measured on this system".into(),
    };
    format!("slowest {:.3} s, {memory}", worst.time.as_secs_f64())
}

/// A last line under the summary.
pub fn remark(remark: Option<&str>) {
    remark.into_iter().for_each(|remark| say!("  {remark}"));
}

/// The last line of a pass, for a linked problem.
pub fn what_to_paste(task: &Task, program: &Program) {
    let Some(file) = program.launcher.paste_file() else { return };
    let (name, path) = (&task.name, shown(file.path));
    if file.is_as_judged {
        say!("{name}: paste {path}");
    } else {
        warn([format!(
            "{name}: {path} or its source has changed since it was built for these verdicts; \
             judge it again before you paste"
        )]);
    }
}
