//! Finding the header, and where each column is in it.

use super::cell::Cell;
use super::column::{Column, ColumnType};
use super::formats::{Grid, Row};
use fracas_core::Result;
use std::ops::RangeInclusive;

/// A column that is read, and where it is.
pub(super) struct Placed<'a> {
    pub(super) column: &'a Column,
    /// One, or for a list that is spread over several columns more, or for a group none.
    pub(super) places: Vec<u32>,
    /// Those of a list's places that have its name above them.
    pub(super) named: Vec<u32>,
    pub(super) parts: Vec<Placed<'a>>,
}

pub(super) struct Header<'a> {
    /// The numbers of its first row and its last. Each level of groups adds one.
    pub(super) rows: RangeInclusive<u32>,
    pub(super) first_column: u32,
    pub(super) columns: Vec<Placed<'a>>,
}

/// No list is spread over more columns than this.
const WIDEST: u32 = 1024;

fn matching<'a>(cells: &'a [(u32, Cell)], column: &'a Column) -> impl Iterator<Item = u32> {
    cells.iter().filter(|(_, cell)| cell.is_named(&column.name)).map(|(index, _)| *index)
}

impl Grid {
    /// The row that holds the most of the columns, the first among equals, and how many it holds.
    pub(super) fn best_header(&self, columns: &[Column]) -> Option<(usize, usize)> {
        let mut best = None;
        for (index, (_, cells)) in self.rows.iter().enumerate() {
            let count = columns.iter().filter(|column| matching(cells, column).next().is_some()).count();
            best = best.filter(|&(_, most)| most >= count).or(Some((index, count)));
            if count == columns.len() {
                break;
            }
        }
        best
    }

    pub(super) fn header<'a>(&self, path: &str, columns: &'a [Column]) -> Result<Header<'a>> {
        if !self.has_cells {
            return Ok(Header { rows: 0..=0, first_column: 0, columns: super::json::place_in_turn(columns, &mut 0) });
        }
        let (index, _) = self.best_header(columns).ok_or_else(|| self.error(path, 0, None, "it is empty"))?;
        let (first, cells) = &self.rows[index];
        let mut last = *first;
        let columns = self.place_all(path, columns, index, 0..=u32::MAX, &mut last)?;
        Ok(Header { rows: *first..=last, first_column: cells.first().map_or(0, |(column, _)| *column), columns })
    }

    fn place_all<'a>(
        &self,
        path: &str,
        columns: &'a [Column],
        index: usize,
        within: RangeInclusive<u32>,
        last: &mut u32,
    ) -> Result<Vec<Placed<'a>>> {
        *last = (*last).max(self.rows[index].0);
        columns.iter().map(|column| self.place(path, column, index, &within, last)).collect()
    }

    fn place<'a>(
        &self,
        path: &str,
        column: &'a Column,
        index: usize,
        within: &RangeInclusive<u32>,
        last: &mut u32,
    ) -> Result<Placed<'a>> {
        let (row, cells) = &self.rows[index];
        let found: Vec<u32> = matching(cells, column).filter(|place| within.contains(place)).collect();
        let merged_to = |place: u32| {
            self.merges.iter().find(|merge| (merge.top, merge.left) == (*row, place)).map(|merge| merge.right)
        };
        // A text file keeps no merged cells, so there a heading reaches to the next.
        let reach_of = |place: u32| {
            let next = cells.iter().map(|(other, _)| *other).find(|other| *other > place);
            merged_to(place).or(next.map(|next| next - 1))
        };
        match (&column.kind, &found[..]) {
            (_, []) => {
                let cells = cells.iter().filter(|(place, _)| within.contains(place));
                let names =
                    cells.filter_map(|(_, cell)| if let Cell::Text(name) = cell { Some(name.trim()) } else { None });
                let lead = if *within.end() == u32::MAX {
                    "no row holds every column: the nearest"
                } else {
                    "the row under its heading"
                };
                let error = self.error(path, *row, None, &format!("{lead} lacks `{}`", column.name));
                let is_below = |(_, cells): &Row| cells.first().is_some_and(|(_, cell)| cell.is_named(&column.name));
                if !self.is_transposed && self.rows[index + 1..].iter().any(is_below) {
                    return Err(error.with_help("if the names run down the side, read it with `transposed = true`"));
                }
                Err(error.suggest(&column.name, names))
            }
            (ColumnType::List(_), _) => {
                let spread = |&place: &u32| {
                    let end = reach_of(place)
                        .or_else(|| self.widths.get(row)?.checked_sub(1))
                        .unwrap_or(place)
                        .min(*within.end());
                    place..=end.clamp(place, place.saturating_add(WIDEST))
                };
                Ok(Placed { column, places: found.iter().flat_map(spread).collect(), named: found, parts: Vec::new() })
            }
            (ColumnType::Group(parts), &[place]) => {
                if index + 1 == self.rows.len() {
                    return Err(self.error(
                        path,
                        *row,
                        Some(place),
                        &format!("no row of names is under `{}`", column.name),
                    ));
                }
                let end = reach_of(place).unwrap_or(u32::MAX - 1).min(*within.end());
                Ok(Placed {
                    column,
                    places: Vec::new(),
                    named: Vec::new(),
                    parts: self.place_all(path, parts, index + 1, place..=end, last)?,
                })
            }
            (_, &[place]) => Ok(Placed { column, places: vec![place], named: Vec::new(), parts: Vec::new() }),
            (_, &[_, second, ..]) => {
                Err(self.error(path, *row, Some(second), &format!("the header has the column `{}` twice", column.name)))
            }
        }
    }
}
