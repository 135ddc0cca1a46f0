//! The compiler and the machine together, on terms built by hand and at random.

mod agreement;
mod budgets;
mod dictionaries;
mod generate;
mod lifecycle;
mod primitives;
mod reference;
mod scale;
mod terms;
