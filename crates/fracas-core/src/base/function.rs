//! The number by which the state and definitions refer to a function.

/// Stands for a Rust or script function within one [`Content`](crate::Content).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(pub(crate) u32);

impl Function {
    /// Its place among the content's functions, from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
