//! The name that a misspelt one was most likely meant to be.

/// Comparing letter by letter is slow, so it is done only for the best by each of two quick measures.
const SHORTLIST: usize = 16;

const LONGEST: usize = 64;

/// The most bytes in which two names differ if one letter is added, left out or changed.
const ONE_SLIP: usize = 2;

/// Of two that are as near, it gives the first.
pub(super) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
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
    let by_middle = least(known.iter().map(|other| differing_middle(name.as_bytes(), other.as_bytes())));
    let is_one_slip = by_middle.first().is_some_and(|(bytes, _)| *bytes <= ONE_SLIP);
    let mut places: Vec<usize> = by_middle.into_iter().map(|(_, place)| place).collect();
    if !is_one_slip {
        let wanted = letter_pairs(name);
        let by_pairs = least(known.iter().map(|other| (letter_pairs(other) ^ wanted).count_ones() as usize));
        places.extend(by_pairs.into_iter().map(|(_, place)| place));
    }
    places.sort_unstable();
    places.dedup();
    places
}

/// The least few, rising, each with its place.
fn least(measures: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let mut ranked: Vec<(usize, usize)> = Vec::new();
    for entry in measures.zip(0..) {
        if ranked.get(SHORTLIST - 1).is_none_or(|last| entry < *last) {
            ranked.insert(ranked.partition_point(|other| *other < entry), entry);
            ranked.truncate(SHORTLIST);
        }
    }
    ranked
}

/// How many bytes of the two lie between the start and the end that they share, in either case. One slip leaves very few.
fn differing_middle(a: &[u8], b: &[u8]) -> usize {
    let is_alike = |(a, b): &(&u8, &u8)| *a | 0x20 == *b | 0x20;
    let start = a.iter().zip(b).take_while(is_alike).count();
    let end = a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(is_alike).count();
    a.len() + b.len() - 2 * (start + end)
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
