//! From cells to typed rows: where the header is, and which rows are records.

use super::cell::{Cell, Column};
use super::formats::{Grid, Merge, Row};
use super::{Options, cell_name};
use fracas_core::{Error, Location, Result, Table};

const MOST_ERRORS: usize = 20;

/// A column that is read, and where it is.
struct Placed<'a> {
    column: &'a Column,
    place: u32,
    /// The merged cells below the header that reach into it, from the top down.
    merges: Vec<Merge>,
}

fn cell_in(cells: &[(u32, Cell)], place: u32) -> Option<&Cell> {
    cells.iter().find(|(column, _)| *column == place).map(|(_, cell)| cell)
}

impl Grid {
    fn matching<'a>(cells: &'a [(u32, Cell)], column: &'a Column) -> impl Iterator<Item = u32> {
        cells.iter().filter(|(_, cell)| cell.is_named(&column.name)).map(|(index, _)| *index)
    }

    /// The row that holds the most of the columns, the first among equals, and how many it holds.
    pub(super) fn best_header(&self, columns: &[Column]) -> Option<(usize, usize)> {
        let mut best = None;
        for (index, (_, cells)) in self.rows.iter().enumerate() {
            let count = columns.iter().filter(|column| Grid::matching(cells, column).next().is_some()).count();
            best = best.filter(|&(_, most)| most >= count).or(Some((index, count)));
            if count == columns.len() {
                break;
            }
        }
        best
    }

    fn error(&self, path: &str, row: u32, column: Option<u32>, message: &str) -> Error {
        let tab = self.tab.as_ref().map(|tab| format!(", tab \"{tab}\"")).unwrap_or_default();
        let cell = column.filter(|_| self.has_cells).map(|column| format!(", cell {}", cell_name(column, row)));
        let item = (!self.has_cells && row > 0).then(|| format!(", item {row}"));
        Error::new(format!("{path}{tab}{}: {message}", cell.or(item).unwrap_or_default()))
            .with_location(Location::new(path, if self.has_cells { row } else { 0 }))
    }

    fn header(&self, path: &str, columns: &[Column]) -> Result<(usize, Vec<u32>)> {
        let (index, _) = self.best_header(columns).ok_or_else(|| self.error(path, 0, None, "it is empty"))?;
        let (row, cells) = &self.rows[index];
        let place = |column: &Column| match Grid::matching(cells, column).take(2).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [_, second] => {
                Err(self.error(path, *row, Some(second), &format!("the header has the column `{}` twice", column.name)))
            }
            _ => {
                let names = cells
                    .iter()
                    .filter_map(|(_, cell)| if let Cell::Text(name) = cell { Some(name.trim()) } else { None });
                Err(self
                    .error(path, *row, None, &format!("no row holds every column: the nearest lacks `{}`", column.name))
                    .suggest(&column.name, names))
            }
        };
        Ok((index, columns.iter().map(place).collect::<Result<_>>()?))
    }

    /// A merged cell has its value in all the rows and columns that it covers.
    fn cell<'a>(&'a self, (row, cells): &'a Row, placed: &Placed<'_>) -> Option<&'a Cell> {
        let above = placed.merges.partition_point(|merge| merge.top <= *row);
        let Some(merge) = placed.merges[..above].last().filter(|merge| merge.bottom >= *row) else {
            return cell_in(cells, placed.place);
        };
        let top = self.rows.binary_search_by_key(&merge.top, |(row, _)| *row).ok()?;
        cell_in(&self.rows[top].1, merge.left)
    }

    fn record(&self, path: &str, row: &Row, columns: &[Placed<'_>], width: u32) -> Result<Table> {
        // A number written `2,5` between commas would shift the rest of its row into the wrong columns.
        if let Some((column, _)) = row.1.last().filter(|(column, _)| *column >= width) {
            let message = format!("cell {} lies beyond the header's last column", cell_name(*column, row.0));
            return Err(self
                .error(path, row.0, None, &message)
                .with_help("put quotation marks round a cell that holds the separator"));
        }
        let mut values = Vec::new();
        let mut errors = Vec::new();
        for placed @ Placed { column, place, .. } in columns {
            match column.value(self.cell(row, placed), self.decimals) {
                Ok(value) => values.push((column.name.as_str(), value)),
                Err(cause) => errors.push(self.error(path, row.0, Some(*place), &format!("`{}` {cause}", column.name))),
            }
        }
        Error::join(errors).map(|()| values.into_iter().collect())
    }

    pub(super) fn rows(&self, path: &str, options: &Options) -> Result<Vec<(Table, Location)>> {
        if let Some((row, column)) = self.stray_quote {
            let error =
                self.error(path, row, Some(column), "its quotation mark is not closed, and takes in the rows below");
            return Err(error.with_help("write a quotation mark in a cell twice, and put the cell between two more"));
        }
        let (header, places) = self.header(path, &options.columns)?;
        let (header_row, header_cells) = &self.rows[header];
        let last_row = self.rows.last().map_or(0, |(row, _)| *row);
        if options.first_row > last_row && !options.is_recorded {
            let message = format!("`first_row` is {}, but the last row is {last_row}", options.first_row);
            return Err(self.error(path, last_row, header_cells.first().map(|(column, _)| *column), &message));
        }
        let placed = |(column, place)| {
            let reaches = |merge: &&Merge| merge.top > *header_row && (merge.left..=merge.right).contains(&place);
            let mut merges: Vec<Merge> = self.merges.iter().filter(reaches).copied().collect();
            merges.sort_by_key(|merge| merge.top);
            Placed { column, place, merges }
        };
        let columns: Vec<Placed<'_>> = options.columns.iter().zip(places).map(placed).collect();
        let first_column = header_cells.first().map_or(0, |(column, _)| *column);
        let width = self.widths.get(header_row).copied().unwrap_or(u32::MAX);
        let file = self.tab.as_ref().map_or_else(|| path.into(), |tab| format!("{path}[{tab}]"));

        let mut rows = Vec::new();
        let mut errors = Vec::new();
        for row in self.rows[header + 1..].iter().filter(|(row, _)| *row >= options.first_row) {
            let after_hash = match row.1.first() {
                Some((column, Cell::Text(text))) if self.has_cells && *column <= first_column => {
                    text.trim_start().strip_prefix('#')
                }
                _ => None,
            };
            let is_marked = after_hash
                .is_some_and(|rest| rest.chars().next().is_none_or(|next| next.is_whitespace() || next == '#'));
            // A note beside the table does not make a row.
            let is_blank = self.has_cells && columns.iter().all(|placed| cell_in(&row.1, placed.place).is_none());
            if is_marked || (is_blank && row.1.last().is_none_or(|(column, _)| *column < width || after_hash.is_some()))
            {
                continue;
            }
            match self.record(path, row, &columns, width) {
                Ok(values) => rows.push((values, Location::new(file.as_str(), row.0))),
                // It does not read as a record, so it is a comment.
                Err(_) if after_hash.is_some() => {}
                Err(error) => errors.extend(error.split()),
            }
            if errors.len() >= MOST_ERRORS {
                break;
            }
        }
        Error::join(errors).map(|()| rows)
    }
}
