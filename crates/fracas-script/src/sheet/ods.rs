//! What calamine does not tell of an ods file, or tells too late.

use super::formats::{MOST_CELLS, Merge};
use quick_xml::events::{BytesStart, Event};
use std::io::{BufReader, Cursor};

#[derive(Default)]
pub(super) struct Scan {
    /// The cells that all its tabs span. calamine would set aside room for them before it could be asked.
    pub(super) extent: u64,
    /// Those of the tab that was asked for.
    pub(super) merges: Vec<Merge>,
    /// The rows and columns of that tab's formulas that have no saved value.
    pub(super) without_values: Vec<(u32, u32)>,
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let raw = tag.try_get_attribute(name).ok()??.value;
    quick_xml::escape::unescape(&raw).ok().map(Into::into)
}

fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

pub(super) fn scan(bytes: &[u8], tab: &str) -> Option<Scan> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(archive.by_name("content.xml").ok()?));
    let mut scan = Scan::default();
    let mut buffer = Vec::new();
    let mut is_wanted = false;
    let mut earlier_tabs = 0;
    // A row or a cell may stand for many, so these are the first and the last that the present one does.
    let [mut top, mut row, mut column, mut width] = [0u32; 4];
    while scan.extent <= MOST_CELLS {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => {
                is_wanted = attribute(&tag, "table:name").as_deref() == Some(tab);
                earlier_tabs = scan.extent;
                row = 0;
                width = 0;
            }
            "table:table-row" => {
                top = row.saturating_add(1);
                row = row.saturating_add(count(&tag, "table:number-rows-repeated"));
                column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let left = column;
                column = column.saturating_add(count(&tag, "table:number-columns-repeated"));
                let has_value = attribute(&tag, "office:value-type").is_some();
                let has_formula = attribute(&tag, "table:formula").is_some();
                if has_value || has_formula {
                    width = width.max(column);
                    scan.extent = earlier_tabs.saturating_add(u64::from(row) * u64::from(width));
                }
                if is_wanted && has_formula && !has_value {
                    scan.without_values.push((top, left));
                }
                let down = count(&tag, "table:number-rows-spanned") - 1;
                let across = count(&tag, "table:number-columns-spanned") - 1;
                if is_wanted && (down, across) != (0, 0) {
                    let bottom = top.saturating_add(down);
                    let right = left.saturating_add(across);
                    scan.merges.push(Merge { top, left, bottom, right });
                }
            }
            _ => {}
        }
    }
    Some(scan)
}
