//! The name that a misspelt one was most likely meant to be.

/// Only so many are compared letter by letter, which is slow. Of more, those with most pairs of letters in common are.
const SHORTLIST: usize = 24;
const LONGEST: usize = 64;

/// Of two that are as near, it gives the first.
pub(crate) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let likeness = |other: &str| {
        let other = other.to_lowercase();
        strsim::normalized_damerau_levenshtein(&name, &other).max(strsim::jaro_winkler(&name, &other) - 0.3)
    };
    let scored = shortlist(&name, known).into_iter().rev().map(|place| (likeness(known[place]), known[place]));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(likeness, _)| *likeness >= 0.5).map(|(_, other)| other)
}

/// Places in `known`, rising.
fn shortlist(name: &str, known: &[&str]) -> Vec<usize> {
    let wanted = letter_pairs(name);
    let mut ranked: Vec<(u32, usize)> =
        known.iter().map(|other| (letter_pairs(other) ^ wanted).count_ones()).zip(0..).collect();
    if ranked.len() > SHORTLIST {
        ranked.select_nth_unstable(SHORTLIST);
        ranked.truncate(SHORTLIST);
    }
    let mut places: Vec<usize> = ranked.into_iter().map(|(_, place)| place).collect();
    places.sort_unstable();
    places
}

/// A bit for each pair of neighbouring letters, in either case. Some pairs share a bit.
fn letter_pairs(name: &str) -> u64 {
    let mut bits = 0;
    let mut before = 0;
    for byte in name.bytes().take(LONGEST) {
        let letter = u32::from(byte | 0x20);
        bits |= 1 << ((before * 11 + letter) % 64);
        before = letter;
    }
    bits
}
