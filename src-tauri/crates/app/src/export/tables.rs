//! Documents that are nothing but headed tables, which serve as paper and as a workbook alike.

use askama::Template;

use super::{
    page::{self, Paper},
    spreadsheet::{Cell, Worksheet},
};
use crate::Result;

#[derive(Template)]
#[template(path = "tables.html")]
pub(crate) struct Tables {
    pub(crate) kind: String,
    pub(crate) title: String,
    pub(crate) facts: Vec<String>,
    /// A row of headings comes first in each.
    pub(crate) sheets: Vec<Worksheet>,
    pub(crate) notes: Vec<String>,
    /// Each gets a line to sign on.
    pub(crate) signers: Vec<String>,
    /// Extra classes for the page.
    pub(crate) class: &'static str,
}

impl Tables {
    pub(crate) fn new(kind: String, title: String, sheets: Vec<Worksheet>) -> Self {
        Self { kind, title, facts: Vec::new(), sheets, notes: Vec::new(), signers: Vec::new(), class: "" }
    }

    pub(crate) fn into_paper(self) -> Result<Paper> {
        Ok(Paper { markup: page::render(&self)?, title: self.title, sheets: self.sheets })
    }
}
