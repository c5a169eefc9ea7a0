//! Marking a class, as it is downloaded.
//!
//! ```text
//! download --layout--> class --resubmission--> project --> attempt --marker--> row --> table, sheet, reports
//! ```

mod class;
mod download;
mod layout;
mod marker;
mod project;
mod reports;
mod resubmission;
mod row;
mod seal;
mod sheet;
mod table;

pub(crate) use self::class::Class;
pub(crate) use self::marker::Marker;
pub(crate) use self::reports::{Reports, is_report};
pub(crate) use self::row::Row;
pub(crate) use self::sheet::{Sheet, is_sheet};
pub(crate) use self::table::table;
