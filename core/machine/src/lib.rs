//! Faultline's machine.
