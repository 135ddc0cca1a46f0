//! Weighing evidence. A surprise, in nats, is the sum of some features times their weights, and lower is likelier.

/// The most features that one table may have.
const MOST: usize = 48;

/// A feature's name, the kind of evidence that it is, and the weight that fitting starts from.
pub type Row = (&'static str, &'static str, f32);

/// Defines an enum of features, with a `Row` for each in its `ALL`.
#[macro_export]
macro_rules! features {
    ($table:ident: $($evidence:literal { $($(#[$doc:meta])* $name:ident = $guess:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($($(#[$doc])* $name,)*)*
        }

        impl $table {
            pub const ALL: &[$crate::weighing::Row] = &[$($((stringify!($name), $evidence, $guess),)*)*];
        }

        impl From<$table> for usize {
            fn from(feature: $table) -> usize {
                feature as usize
            }
        }
    };
}

/// A value for each feature of one table.
#[derive(Clone, Copy, Debug)]
pub struct Features(pub [f32; MOST]);

impl Default for Features {
    fn default() -> Self {
        Self([0.0; MOST])
    }
}

impl Features {
    pub fn set(&mut self, feature: impl Into<usize>, value: impl Into<f32>) {
        self.0[feature.into()] = value.into();
    }

    pub fn get(&self, feature: impl Into<usize>) -> f32 {
        self.0[feature.into()]
    }

    pub fn plus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }

    pub fn surprise(&self, weights: &[f32]) -> f32 {
        self.0.iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }
}

/// What each of several ways to one conclusion adds to its likelihood, given their surprises from the lowest up.
///
/// They are often one idea written several ways, so each further one counts for less.
pub fn likelihoods(surprises: impl Iterator<Item = f32>) -> impl Iterator<Item = f64> {
    surprises.zip(1..).map(|(surprise, place)| (-f64::from(surprise)).exp() / f64::from(place))
}
