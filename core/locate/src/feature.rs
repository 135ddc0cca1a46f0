//! What can be said for one way of being at fault.
//!
//! A way's surprise, in nats, is the sum of its features times their weights. Lower is likelier.

macro_rules! features {
    ($($evidence:literal { $($(#[$doc:meta])* $name:ident = $guess:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($($(#[$doc])* $name,)*)*
        }

        impl Feature {
            /// Each feature, with the kind of evidence that it is, and the weight that fitting starts from.
            pub const ALL: &[(Self, &str, f32)] = &[$($((Self::$name, $evidence, $guess),)*)*];
        }
    };
}

features! {
    "coverage" {
        /// The correction is none of the edits that were tried.
        Unexplained = 8.5,
        /// For such a way: minus the logarithm of the Ochiai score, and the share of failing tests that do not come.
        LowScore = 4.0,
        Missed = 0.0,
        /// The same logarithm for a way that an edit speaks for.
        EditLowScore = 0.5,
        NoPassingTest = 0.0,
        /// The logarithm of how much more often failing tests evaluate it than passing ones.
        Hot = 0.0,
    }
    "slices" {
        /// The share of the wrong results that are not computed from it.
        OutsideSlice = 2.0,
        EditOutsideSlice = 0.5,
    }
    "code" {
        /// A failing test calls its definition directly; a passing test does.
        CalledByFailing = 0.0,
        CalledByPassing = 0.0,
        /// Its definition is a constant; is recursive; calls none of the author's other functions.
        InConstant = 0.0,
        InRecursion = 0.0,
        InLeaf = 0.0,
        /// A variable that nothing uses is in scope.
        NearUnused = 0.0,
        IsAtom = 0.0,
        IsCondition = 0.0,
        /// It starts the last of several clauses or guards, which takes what a missing case would.
        IsCatchAll = 0.0,
    }
    "edits" {
        Cost = 1.0,
        /// How many names the edit leaves unused.
        Losses = 0.0,
        /// It leaves failing tests unexplained, and the share of them among those that come here.
        Partial = 2.2,
        LeftHere = 2.0,
        /// It breaks passing tests, and their share.
        Breaks = 4.0,
        BrokenShare = 3.0,
        /// How seldom other edits put the same tests right, in nats, up to a limit.
        Rarity = 0.0,
        /// The logarithm of how many passing tests come here and still pass.
        Kept = 0.0,
        IsToken = 0.0,
        IsVariable = 0.0,
        IsSwap = 0.0,
        IsReordering = 0.0,
        IsRemoval = 0.0,
        IsWrap = 0.0,
        IsReplacement = 0.0,
    }
    "any value" {
        /// The share of the failing tests that some edit or other of the expression puts right.
        Curable = 0.0,
        EditCurable = 0.0,
        /// No edit of it changed any failing test.
        Inert = 0.0,
    }
    "progress" {
        /// The edit only brings values nearer to the expected ones.
        OnlyCloser = 5.0,
    }
    "missing code" {
        IsCheck = 0.0,
        /// A condition singles out failing tests, though no result was found for it.
        OnlyCaught = 4.5,
        /// They crash because no clause matches.
        FellThrough = 2.0,
    }
}

pub const COUNT: usize = Feature::ALL.len();

/// A value for each feature.
#[derive(Clone, Copy, Debug)]
pub struct Features(pub [f32; COUNT]);

impl Default for Features {
    fn default() -> Self {
        Self([0.0; COUNT])
    }
}

impl Features {
    pub fn set(&mut self, feature: Feature, value: impl Into<f32>) {
        self.0[feature as usize] = value.into();
    }

    pub fn get(&self, feature: Feature) -> f32 {
        self.0[feature as usize]
    }

    pub fn surprise(&self, weights: &[f32; COUNT]) -> f32 {
        self.0.iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }
}

/// What each of a line's ways adds to its score, given their surprises from the lowest up.
///
/// Edits of one line are often one idea written several ways, so each further one counts for less.
pub fn likelihoods(surprises: impl Iterator<Item = f32>) -> impl Iterator<Item = f64> {
    surprises.zip(1..).map(|(surprise, place)| (-f64::from(surprise)).exp() / f64::from(place))
}
