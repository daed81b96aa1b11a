//! Fields that take one of a few words, or a set of them.

use super::{Content, Field};
use crate::{Result, Value};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

pub(crate) trait Choice: Field + Copy + 'static {
    fn word(self) -> &'static str;
    fn bit(self) -> u16;
}

/// Declares an enum that content writes as a word.
macro_rules! choice {
    ($(#[$doc:meta])* $type:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $type {
            $(#[serde(rename = $word)] $variant),*
        }

        impl $crate::content::Choice for $type {
            fn word(self) -> &'static str {
                [$($word),*][self as usize]
            }
            fn bit(self) -> u16 {
                1 << self as u16
            }
        }

        $crate::content::field!($type, [$(concat!("\"", $word, "\"")),*].join(" | "), |value, _| match value.as_str() {
            $(Some($word) => Ok($type::$variant),)*
            other => Err($crate::Error::expected(&format!("one of {}", [$(concat!("\"", $word, "\"")),*].join(", ")), value)
                .suggest(other.unwrap_or_default(), [$($word),*])),
        });
    };
}
pub(crate) use choice;

/// A set of choices. Saves hold the bits, so new choices go at the end of their enum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Flags<C>(u16, #[serde(skip)] PhantomData<fn() -> C>);

impl<C> Default for Flags<C> {
    fn default() -> Self {
        Flags(0, PhantomData)
    }
}

impl<C: Choice> Flags<C> {
    pub(crate) fn has(self, choice: C) -> bool {
        self.0 & choice.bit() != 0
    }

    pub(crate) fn add(&mut self, choice: C) {
        self.0 |= choice.bit();
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Flags(self.0 | other.0, PhantomData)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl<C: Choice> Field for Flags<C> {
    fn read(value: &Value, content: &Content) -> Result<Self> {
        Ok(Flags(Vec::<C>::read(value, content)?.into_iter().fold(0, |bits, choice| bits | choice.bit()), PhantomData))
    }
    fn type_name() -> String {
        Vec::<C>::type_name()
    }
    fn absent() -> Option<Self> {
        Some(Flags::default())
    }
}
