//! How far a number in an output may be from the answer's.

#[derive(Clone, Copy, PartialEq)]
pub struct Tolerance {
    pub measure: Measure,
    pub most: f64,
}

/// Which error a tolerance bounds.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Absolute,
    /// As a part of the answer's number, so only 0 is near 0.
    Relative,
    /// Whichever of those two is less.
    Either,
}

impl Tolerance {
    /// Whether both tokens are finite numbers, and near enough.
    pub fn allows(self, expected: &[u8], found: &[u8]) -> bool {
        /// Reading the decimals as floats can add this much to an error. testlib allows for it too.
        const SLACK: f64 = 1e-15;
        self.measure.error(expected, found).is_some_and(|by| by <= self.most + SLACK.min(self.most))
    }
}

impl Measure {
    /// The judge's option for a tolerance of this kind.
    pub fn flag(self) -> &'static str {
        match self {
            Measure::Absolute => "--absolute-tolerance",
            Measure::Relative => "--relative-tolerance",
            Measure::Either => "--tolerance",
        }
    }

    /// `None` unless both tokens are finite numbers.
    pub fn error(self, expected: &[u8], found: &[u8]) -> Option<f64> {
        let (expected, found) = (Number::read(expected)?, Number::read(found)?);
        let (distance, size) = ((expected.value - found.value).abs(), expected.value.abs());
        Some(match self {
            Measure::Absolute => expected.exact_distance(&found),
            Measure::Relative if distance == 0.0 => 0.0,
            Measure::Relative => distance / size,
            Measure::Either => distance / size.max(1.0),
        })
    }
}

struct Number<'a> {
    text: &'a str,
    value: f64,
}

/// A number in two parts, which both have its sign.
struct Decimal {
    whole: i128,
    fraction: f64,
}

impl Number<'_> {
    fn read(token: &[u8]) -> Option<Number<'_>> {
        let text = std::str::from_utf8(token).ok()?;
        Some(Number { text, value: text.parse().ok().filter(|value: &f64| value.is_finite())? })
    }

    /// One float would drop the last digits of a large number, and an absolute error lies in those.
    fn exact_distance(&self, other: &Number) -> f64 {
        let difference = match (self.decimal(), other.decimal()) {
            (Some(a), Some(b)) => {
                a.whole.saturating_sub(b.whole) as f64 + (a.fraction - b.fraction)
            }
            _ => self.value - other.value,
        };
        difference.abs()
    }

    /// `None` for a number with an exponent, and for a whole part that is missing or too long.
    fn decimal(&self) -> Option<Decimal> {
        if self.text.contains(['e', 'E']) {
            return None;
        }
        let (whole, fraction) = self.text.split_at(self.text.find('.').unwrap_or(self.text.len()));
        let fraction: f64 = fraction.parse().unwrap_or(0.0);
        Some(Decimal { whole: whole.parse().ok()?, fraction: fraction.copysign(self.value) })
    }
}
