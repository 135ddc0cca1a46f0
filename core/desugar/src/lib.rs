//! Faultline's desugar.
