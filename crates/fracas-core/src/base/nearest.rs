//! The name that a misspelt one was most likely meant to be.

/// Comparing letter by letter is slow, so it is done only for the best by each of two quick measures.
const SHORTLIST: usize = 16;

const LONGEST: usize = 64;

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
    let wanted = letter_pairs(name);
    let mut places = least(known.iter().map(|other| (letter_pairs(other) ^ wanted).count_ones() as usize));
    places.extend(least(known.iter().map(|other| differing_middle(name.as_bytes(), other.as_bytes()))));
    places.sort_unstable();
    places.dedup();
    places
}

/// The places of the least few.
fn least(measures: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut ranked: Vec<(usize, usize)> = measures.zip(0..).collect();
    if ranked.len() > SHORTLIST {
        ranked.select_nth_unstable(SHORTLIST);
        ranked.truncate(SHORTLIST);
    }
    ranked.into_iter().map(|(_, place)| place).collect()
}

/// How many bytes of the two lie between the start and the end that they share. One slip leaves very few.
fn differing_middle(a: &[u8], b: &[u8]) -> usize {
    let is_alike = |(a, b): &(&u8, &u8)| a.eq_ignore_ascii_case(b);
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
