//! The submitted files, compiled in so that benchmarks and tests can call them.

/// One problem's `main.rs`.
pub struct Solution {
    pub source: &'static str,
    /// Appends the answer for an input, or gives the program's error message.
    pub solve: fn(&[u8], &mut Vec<u8>) -> Result<(), String>,
}

macro_rules! solution {
    ($constant:ident, $module:ident, $path:literal) => {
        #[allow(dead_code)]
        #[clippy::msrv = "1.63"]
        #[path = $path]
        mod $module;

        pub const $constant: Solution = Solution {
            source: include_str!($path),
            solve: |input, output| {
                use $module::common_io::{Reader, Writer};
                let mut output = Writer::new(output);
                let solved = $module::solve(&mut Reader::new(input), &mut output);
                solved.and(output.flush()).map_err(|error| error.to_string())
            },
        };
    };
}

solution!(STL_QUEUE, stl_queue, "../../stl_queue/src/main.rs");
solution!(JUICE_COCKTAILS, juice_cocktails, "../../juice_cocktails/src/main.rs");
solution!(BEGINNING_OF_END, beginning_of_end, "../../beginning_of_end/src/main.rs");
