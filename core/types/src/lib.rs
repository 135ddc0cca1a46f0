//! Faultline's types.
