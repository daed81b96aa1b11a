//! Fields that take one of a few words, or a set of them.

use super::catalog::Catalog;
use super::field::Field;
use crate::base::{Result, Value};
use std::marker::PhantomData;

/// An enum that content writes as a word. [`choice!`](super::choice) implements it.
pub trait Choice: Field + Copy + 'static {
    /// Every choice, in the order declared.
    const ALL: &[Self];

    /// Its place in [`ALL`](Self::ALL).
    fn index(self) -> usize;
}

/// Declares an enum that content writes as a word: `choice!(pub Layer { Ground = "ground", Air = "air" })`.
#[macro_export]
macro_rules! choice {
    ($(#[$doc:meta])* $vis:vis $type:ident { $($(#[$about:meta])* $variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $vis enum $type {
            $(#[doc = concat!("`\"", $word, "\"`.")] $(#[$about])* $variant),*
        }

        #[allow(dead_code, reason = "not every choice is turned back into a word")]
        impl $type {
            /// The word that content sees.
            $vis fn name(self) -> &'static str {
                [$($word),*][self as usize]
            }

            /// The choice that this word stands for.
            $vis fn from_name(word: &str) -> Option<$type> {
                match word {
                    $($word => Some($type::$variant),)*
                    _ => None,
                }
            }
        }

        impl $crate::schema::Choice for $type {
            const ALL: &[$type] = &[$($type::$variant),*];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        $crate::field!($type, [$(concat!("\"", $word, "\"")),*].join(" | "), |value, _| {
            let word = value.as_str().unwrap_or_default();
            $type::from_name(word).ok_or_else(|| {
                let wanted = format!("one of {}", [$(concat!("\"", $word, "\"")),*].join(", "));
                $crate::Error::expected(&wanted, value).suggest(word, [$($word),*])
            })
        });
    };
}

/// A set of choices. Saves hold the bits, so new choices go at the end of their enum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flags<C>(u16, PhantomData<fn() -> C>);

impl<C> Default for Flags<C> {
    fn default() -> Self {
        Flags(0, PhantomData)
    }
}

impl<C: Choice> Flags<C> {
    pub(crate) fn from_bits(bits: u16) -> Self {
        Flags(bits, PhantomData)
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) fn has(self, choice: C) -> bool {
        self.0 & 1 << choice.index() != 0
    }

    pub(crate) fn add(&mut self, choice: C) {
        self.0 |= 1 << choice.index();
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Flags::from_bits(self.0 | other.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = C> {
        C::ALL.iter().copied().filter(move |choice| self.has(*choice))
    }
}

impl<C: Choice> Field for Flags<C> {
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        let mut flags = Flags::default();
        for choice in Vec::<C>::read(value, catalog)? {
            flags.add(choice);
        }
        Ok(flags)
    }

    fn type_name() -> String {
        Vec::<C>::type_name()
    }

    fn absent() -> Option<Self> {
        Some(Flags::default())
    }
}
