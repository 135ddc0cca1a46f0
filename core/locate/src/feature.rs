//! What can be said for one way of being at fault.

use crate::features;

features! {
    Feature:
    "coverage" {
        /// The correction is none of the edits that were tried.
        Unexplained = 8.5,
        /// Minus the logarithm of the Ochiai score: for such a way, and for one that an edit speaks for.
        LowScore = 4.0,
        EditLowScore = 1.5,
        /// The same for the best and the worst expression of the definition.
        DefinitionBest = 0.0,
        DefinitionWorst = 0.0,
    }
    "edits" {
        Cost = 1.5,
        /// The edit leaves failing tests unexplained, and their share among those that come here.
        Partial = 2.2,
        LeftHere = 2.0,
        /// It breaks passing tests, and their share.
        Breaks = 3.0,
        BrokenShare = 2.0,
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
        /// Its new code is much like some that is written nearby.
        IsBorrowed = 0.0,
        /// The share of the failing tests that some edit or other puts right: here, and in this definition.
        Curable = 0.0,
        DefinitionCurable = 0.0,
        /// An edit of a caller puts every test right, and may only be making up for a fault here.
        CallerCured = 0.0,
    }
    "the author's habits" {
        /// See `Reading`.
        Familiar = 0.0,
        LostFamiliar = 0.0,
        Growth = 0.0,
        IsDegenerate = 1.0,
        IsMagic = 0.5,
    }
    "slices" {
        /// The share of the wrong results that are not computed from it.
        OutsideSlice = 2.0,
        EditOutsideSlice = 0.5,
    }
    "changed values" {
        /// The edit puts no test right, but changes failing values and keeps the passing ones.
        OnlyChanged = 3.0,
        /// The share of the failing tests whose values come nearer to the expected ones.
        Closer = -0.5,
    }
    "missing code" {
        IsCheck = 0.0,
        /// A condition singles out failing tests, though no result was found for it.
        OnlyCaught = 1.0,
        /// They crash because no clause matches.
        FellThrough = 1.5,
    }
    "the form of the code" {
        /// A failing test calls its definition directly.
        CalledByFailing = 0.0,
        CalledByPassing = 0.0,
        /// The logarithms of how many definitions call this one, at any remove, and of how much of it failing tests run.
        Callers = 0.0,
        DefinitionSize = 0.0,
        InConstant = 0.0,
        /// It is in a `where` or a `let`.
        InLocal = 0.0,
        /// A variable that nothing uses is in scope.
        NearUnused = 0.0,
        IsAtom = 0.0,
        /// It starts the last of several clauses or guards, which takes what a missing case would.
        IsCatchAll = 0.0,
    }
}
