//! From an xlsx, xls or ods file to the cells that are not blank.

use super::Options;
use super::cell::Cell;
use super::formats::{Grid, MOST_CELLS};
use calamine::{Data, Reader, Sheets, Xls, XlsError, XlsOptions};
use fracas_core::{Error, Result};
use quick_xml::events::{BytesStart, Event};
use std::io::{BufReader, Cursor};

fn damaged(cause: &dyn std::fmt::Display) -> Error {
    Error::new(format!("it cannot be read as a workbook: {cause}"))
}

/// The cells that the tabs of an ods file span. calamine would set aside room for them all before it could be asked.
fn ods_extent(bytes: &[u8]) -> Option<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml").ok()?)), Vec::new());
    let attribute = |tag: &BytesStart<'_>, name: &str| Some(tag.try_get_attribute(name).ok()??.value.into_owned());
    let repeats = |tag: &BytesStart<'_>, name| {
        attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, u64::from)
    };
    let [mut earlier_tabs, mut row, mut column, mut height, mut width] = [0u64; 5];
    while earlier_tabs + height.saturating_mul(width) <= MOST_CELLS {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => [earlier_tabs, row, height, width] = [earlier_tabs + height * width, 0, 0, 0],
            "table:table-row" => [row, column] = [row + repeats(&tag, "table:number-rows-repeated"), 0],
            "table:table-cell" | "table:covered-table-cell" => {
                column += repeats(&tag, "table:number-columns-repeated");
                if ["office:value-type", "table:formula"].iter().any(|name| attribute(&tag, name).is_some()) {
                    [height, width] = [row, width.max(column)];
                }
            }
            _ => {}
        }
    }
    Some(earlier_tabs.saturating_add(height.saturating_mul(width)))
}

fn open(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>> {
    let too_large =
        || Error::new("its tabs span more than 5 million cells").with_help("delete what lies far from the tables");
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => Ok(Sheets::Xls(book)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(too_large()),
        Err(_) if ods_extent(bytes) > Some(MOST_CELLS) => Err(too_large()),
        Err(_) => calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|error| damaged(&error)),
    }
}

fn from_data(data: Data) -> Option<Cell> {
    match data {
        Data::Empty => None,
        Data::String(text) => Cell::text(&text),
        Data::Float(number) => Some(Cell::Number(number)),
        Data::Int(number) => Some(Cell::Number(number as f64)),
        Data::Bool(value) => Some(Cell::Bool(value)),
        Data::Error(error) => Some(Cell::Unusable(format!("the error {error}"))),
        _ => Some(Cell::Unusable("a date or a time".into())),
    }
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Grid> {
    let mut book = open(bytes)?;
    let tabs = book.sheet_names();
    let found = tabs.iter().find(|tab| options.tab.as_ref().is_none_or(|wanted| wanted == *tab));
    let loosely = || {
        tabs.iter().find(|tab| options.tab.as_ref().is_some_and(|wanted| Cell::Text((*tab).clone()).is_named(wanted)))
    };
    let tab = found.or_else(loosely).ok_or_else(|| {
        Error::unknown("tab", options.tab.as_deref().unwrap_or_default(), tabs.iter().map(String::as_str))
    })?;
    let mut grid = Grid::of_tab(tab);
    if let Sheets::Xlsx(book) = &mut book {
        // Cell by cell, since a range would set aside room for every cell between two that are far apart.
        let mut cells = book.worksheet_cells_reader(tab).map_err(|error| damaged(&error))?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(|error| damaged(&error))? {
            let is_unsaved = cell.formula.as_ref().is_some_and(|formula| !formula.is_empty())
                && cell.value == calamine::DataRef::Empty;
            let value = if is_unsaved {
                Some(Cell::Unusable(
                    "a formula with no saved value; open the file in a spreadsheet program and save it".into(),
                ))
            } else {
                from_data(cell.value.into())
            };
            grid.add(cell.pos.0.saturating_add(1), cell.pos.1, value)?;
        }
        return Ok(grid);
    }
    let range = book.worksheet_range(tab).map_err(|error| damaged(&error))?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, data)| {
        grid.add(top + row as u32 + 1, left + column as u32, from_data(data.clone()))
    })?;
    Ok(grid)
}
