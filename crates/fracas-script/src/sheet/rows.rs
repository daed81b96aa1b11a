//! From cells to typed rows: which rows are records, and the value of each column in them.

use super::cell::Cell;
use super::cell::Decimals;
use super::change::{CellChange, leaves, row_names};
use super::column::ColumnType;
use super::formats::{Grid, Merge, Row};
use super::header::{Header, Placed};
use super::origin::{CellOrigin, RowOrigin};
use super::{Options, cell_name};
use crate::load::change::scaled;
use fracas_core::{Error, Location, Result, Table, Value};
use std::collections::BTreeMap;

const MOST_ERRORS: usize = 20;

fn cell_in(cells: &[(u32, Cell)], place: u32) -> Option<&Cell> {
    cells.iter().find(|(column, _)| *column == place).map(|(_, cell)| cell)
}

fn list_places(columns: &[Placed<'_>], places: &mut Vec<u32>) {
    for placed in columns {
        places.extend(&placed.places);
        list_places(&placed.parts, places);
    }
}

struct Reader<'a> {
    grid: &'a Grid,
    path: &'a str,
    /// For each place that is read, the merged cells below the header that reach into it, from the top down.
    merges: BTreeMap<u32, Vec<Merge>>,
    /// By row and place, what stands in for the file's cells.
    changed: BTreeMap<(u32, u32), Option<Cell>>,
}

impl Reader<'_> {
    /// A merged cell has its value in all the rows and columns that it covers.
    fn cell<'a>(&'a self, (row, cells): &'a Row, place: u32) -> Option<&'a Cell> {
        if let Some(changed) = self.changed.get(&(*row, place)) {
            return changed.as_ref();
        }
        let merges = &self.merges[&place];
        let above = merges.partition_point(|merge| merge.top <= *row);
        let Some(merge) = merges[..above].last().filter(|merge| merge.bottom >= *row) else {
            return cell_in(cells, place);
        };
        let top = self.grid.rows.binary_search_by_key(&merge.top, |(row, _)| *row).ok()?;
        cell_in(&self.grid.rows[top].1, merge.left)
    }

    fn decimals(&self, row: &Row, place: u32) -> Decimals {
        if self.changed.contains_key(&(row.0, place)) { Decimals::Point } else { self.grid.decimals }
    }

    /// Makes a change to one of the `records`, and gives which.
    fn change(
        &mut self,
        change: &CellChange,
        records: &[(&Row, Table, RowOrigin)],
        header: &Header<'_>,
    ) -> Result<usize> {
        let columns = leaves(&header.columns);
        let mut by_place: Vec<(u32, &Placed<'_>)> =
            columns.iter().flat_map(|(_, leaf)| leaf.places.iter().map(|place| (*place, *leaf))).collect();
        by_place.sort_by_key(|(place, _)| *place);
        let read = |row: &Row, place: u32, leaf: &Placed<'_>| {
            self.cell(row, place)
                .and_then(|cell| leaf.column.kind.value(cell, self.decimals(row, place)).ok())
                .unwrap_or_default()
        };
        let mut found = Vec::new();
        let mut all_names = Vec::new();
        for (index, (row, values, _)) in records.iter().enumerate() {
            let first_cells: Vec<Value> =
                by_place.iter().take(3).map(|(place, leaf)| read(row, *place, leaf)).collect();
            let names = row_names(values.get("id"), &first_cells);
            let is_meant = |column: &str| {
                // As in a header, the case of a column does not matter.
                let parts =
                    change.place.len().checked_sub(column.len()).and_then(|start| change.place.split_at_checked(start));
                let before = parts.filter(|(_, end)| end.eq_ignore_ascii_case(column)).map(|(before, _)| before);
                (before == Some("") && records.len() == 1)
                    || before
                        .and_then(|row| row.strip_suffix('.'))
                        .is_some_and(|row| names.iter().any(|name| name == row))
            };
            let is_cell = |place: u32| {
                let (column, line) = self.grid.in_file(row.0, place);
                cell_name(column, line).eq_ignore_ascii_case(&change.place)
            };
            let named = columns.iter().find(|(name, _)| is_meant(name)).map(|(_, leaf)| (&leaf.places[..], *leaf));
            let pointed_at = || {
                by_place
                    .iter()
                    .find(|(place, _)| is_cell(*place))
                    .map(|(place, leaf)| (std::slice::from_ref(place), *leaf))
            };
            found.extend(named.or_else(pointed_at).map(|cells| (index, cells)));
            all_names.extend(names);
        }
        let (index, (places, leaf)) = match found[..] {
            [only] => only,
            [] => {
                return Err(change.miss(&all_names, &columns.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>()));
            }
            _ => {
                return Err(Error::new(format!("it fits {} rows", found.len()))
                    .with_help("join the row's first cells with dots, or name the cell"));
            }
        };
        // A list that is spread over several cells is multiplied in each, or else given whole in the first.
        let row = records[index].0;
        let new_cell = |&place: &u32| {
            let old = read(row, place, leaf);
            let is_kept = place == places[0] || scaled(&old, &change.value).is_some();
            ((row.0, place), change.cell(&old, &leaf.column.kind).filter(|_| is_kept))
        };
        let cells: Vec<_> = places.iter().map(new_cell).collect();
        self.changed.extend(cells);
        Ok(index)
    }

    fn value(&self, row: &Row, placed: &Placed<'_>, origins: &mut Vec<CellOrigin>) -> Result<Value> {
        let column = placed.column;
        if !placed.parts.is_empty() {
            return self.record(row, &placed.parts, origins).map(Value::from);
        }
        let wrong =
            |place, cause| self.grid.error(self.path, row.0, Some(place), &format!("`{}` {cause}", column.name));
        if let Some(gap) = self.gap(row, placed) {
            return Err(wrong(gap, "is empty here, but has an item further on".into()));
        }
        let mut values = Vec::new();
        for (place, cell) in placed.places.iter().filter_map(|&place| Some((place, self.cell(row, place)?))) {
            let value = column.kind.value(cell, self.decimals(row, place)).map_err(|cause| wrong(place, cause))?;
            let location = self.grid.cell_location(self.path, row.0, place);
            origins.push(CellOrigin {
                column: column.name.clone(),
                value: value.clone(),
                location,
                category: column.kind.category(),
            });
            values.push(value);
        }
        match (&column.kind, &values[..]) {
            (_, []) => column.when_empty().map_err(|cause| wrong(placed.places[0], cause)),
            (ColumnType::List(_), _) => {
                Ok(Table::from_list(values.iter().filter_map(Value::as_table).flat_map(Table::list).cloned()).into())
            }
            (_, [first, ..]) => Ok(first.clone()),
        }
    }

    /// An empty cell that would move a list's later items up. Slots for ids that each have the name above them may be empty.
    fn gap(&self, row: &Row, placed: &Placed<'_>) -> Option<u32> {
        let last = placed.places.iter().rposition(|&place| self.cell(row, place).is_some())?;
        let are_slots = !placed.column.kind.holds_numbers() && placed.named.contains(&placed.places[last]);
        placed.places[..last].iter().copied().find(|&place| !are_slots && self.cell(row, place).is_none())
    }

    fn record(&self, row: &Row, columns: &[Placed<'_>], origins: &mut Vec<CellOrigin>) -> Result<Table> {
        let mut values = Vec::new();
        let mut errors = Vec::new();
        for placed in columns {
            match self.value(row, placed, origins) {
                Ok(value) => values.push((placed.column.name.as_str(), value)),
                Err(error) => errors.extend(error.split()),
            }
        }
        Error::join(errors).map(|()| values.into_iter().collect())
    }
}

impl Grid {
    /// The column and the row as the file has them, of a place in a row as they are read.
    fn in_file(&self, row: u32, place: u32) -> (u32, u32) {
        if self.is_transposed { (row.saturating_sub(1), place + 1) } else { (place, row) }
    }

    fn file(&self, path: &str) -> String {
        self.tab.as_ref().map_or_else(|| path.into(), |tab| format!("{path}[{tab}]"))
    }

    fn cell_location(&self, path: &str, row: u32, place: u32) -> Location {
        let (column, line) = self.in_file(row, place);
        let location = Location::new(self.file(path), line);
        if self.has_cells {
            location.at_cell(cell_name(column, line))
        } else {
            Location::new(format!("{path}, item {row}"), 0)
        }
    }

    pub(super) fn error(&self, path: &str, row: u32, place: Option<u32>, message: &str) -> Error {
        let (column, line) = self.in_file(row, place.unwrap_or(0));
        let tab = self.tab.as_ref().map(|tab| format!(", tab \"{tab}\"")).unwrap_or_default();
        let cell = place.filter(|_| self.has_cells).map(|_| format!(", cell {}", cell_name(column, line)));
        let item = (!self.has_cells && row > 0).then(|| format!(", item {row}"));
        Error::new(format!("{path}{tab}{}: {message}", cell.or(item).unwrap_or_default()))
            .with_location(Location::new(path, if self.has_cells { line } else { 0 }))
    }

    fn check_whole(&self, path: &str, options: &Options, header: &Header<'_>) -> Result<()> {
        let last_row = self.rows.last().map_or(0, |(row, _)| *row);
        if options.first_row > last_row && !options.is_recorded {
            let message = format!("`first_row` is {}, but the last row is {last_row}", options.first_row);
            return Err(self.error(path, last_row, Some(header.first_column), &message));
        }
        Ok(())
    }

    /// A number written `2,5` between commas would shift the rest of its row into the wrong columns.
    fn check_width(&self, path: &str, (row, cells): &Row, width: u32) -> Result<()> {
        let Some((column, _)) = cells.last().filter(|(column, _)| *column >= width) else { return Ok(()) };
        let message = format!("cell {} lies beyond the header's last column", cell_name(*column, *row));
        Err(self
            .error(path, *row, None, &message)
            .with_help("put quotation marks round a cell that holds the separator"))
    }

    pub(super) fn rows(
        &self,
        path: &str,
        options: &Options,
        changes: &mut [CellChange],
    ) -> Result<Vec<(Table, RowOrigin)>> {
        if let Some((row, column)) = self.stray_quote {
            let error =
                self.error(path, row, Some(column), "its quotation mark is not closed, and takes in the rows below");
            return Err(error.with_help("write a quotation mark in a cell twice, and put the cell between two more"));
        }
        let header = self.header(path, &options.columns)?;
        self.check_whole(path, options, &header)?;
        let mut places = Vec::new();
        list_places(&header.columns, &mut places);
        let merges_at = |&place: &u32| {
            let reaches =
                |merge: &&Merge| merge.top > *header.rows.end() && (merge.left..=merge.right).contains(&place);
            let mut merges: Vec<Merge> = self.merges.iter().filter(reaches).copied().collect();
            merges.sort_by_key(|merge| merge.top);
            (place, merges)
        };
        let mut reader =
            Reader { grid: self, path, merges: places.iter().map(merges_at).collect(), changed: BTreeMap::new() };
        let width = self.widths.range(header.rows.clone()).map(|(_, width)| *width).max().unwrap_or(u32::MAX);

        let mut rows = Vec::new();
        let mut errors = Vec::new();
        for row in self.rows.iter().filter(|(row, _)| row > header.rows.end() && *row >= options.first_row) {
            let after_hash = match row.1.first() {
                Some((column, Cell::Text(text))) if self.has_cells && *column <= header.first_column => {
                    text.trim_start().strip_prefix('#')
                }
                _ => None,
            };
            let is_marked = after_hash
                .is_some_and(|rest| rest.chars().next().is_none_or(|next| next.is_whitespace() || next == '#'));
            // A note beside the table does not make a row.
            let is_blank = self.has_cells && places.iter().all(|place| cell_in(&row.1, *place).is_none());
            if is_marked || (is_blank && row.1.last().is_none_or(|(column, _)| *column < width || after_hash.is_some()))
            {
                continue;
            }
            let mut cells = Vec::new();
            match self.check_width(path, row, width).and_then(|()| reader.record(row, &header.columns, &mut cells)) {
                Ok(values) => {
                    let first = self.cell_location(path, row.0, header.first_column);
                    // A record that runs down a column has no one line.
                    let location = if self.is_transposed { first } else { Location::new(first.file, first.line) };
                    rows.push((row, values, RowOrigin { location, cells, is_only_record: false }));
                }
                // It does not read as a record, so it is a comment.
                Err(_) if after_hash.is_some() => {}
                Err(error) => errors.extend(error.split()),
            }
            if errors.len() >= MOST_ERRORS {
                break;
            }
        }
        Error::join(errors)?;
        if let [(_, _, only)] = &mut rows[..] {
            only.is_only_record = true;
        }
        for change in changes {
            change.outcome = reader.change(change, &rows, &header).and_then(|index| {
                let (row, values, origin) = &mut rows[index];
                let mut cells = Vec::new();
                *values = reader.record(row, &header.columns, &mut cells)?;
                origin.cells = cells;
                Ok(())
            });
        }
        Ok(rows.into_iter().map(|(_, values, origin)| (values, origin)).collect())
    }
}
