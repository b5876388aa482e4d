//! Documents to print or save. The paper and the HTML file come from one template.

mod album;
mod banquet;
mod banquet_lists;
mod banquet_people;
mod banquet_settlement;
mod cards;
mod certificate;
mod commands;
mod contest;
mod doudizhu;
mod page;
mod settlement;
mod spreadsheet;
mod story;
mod surnames;
mod tables;
mod words;

use std::str::FromStr;

use bobing_workbook::Workbook;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Error, Result, play::TermsDraft, prizes::PlanQuery};
use banquet::{PREVIEWED_PAGES, Papers};
pub(crate) use commands::COMMANDS;
use page::Paper;
pub use words::Language;
use words::Words;

/// What to print or save.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "kebab-case")]
#[ts(rename = "PaperDocument")]
#[non_exhaustive]
pub enum Document {
    /// A game's settlement.
    Settlement(String),
    /// The certificate of a game's title holder.
    Certificate(String),
    /// The card of a rule set.
    Rules(String),
    /// The rules card of a game, with its own pool and ending.
    GameRules(String),
    ShoppingList(PlanQuery),
    /// A Dou Dizhu score sheet.
    Doudizhu(String),
    /// This and the rest take a banquet's id.
    TableCards(String),
    SeatFinder(String),
    ScoreSheets(String),
    BanquetSettlement(String),
    /// The rules card of a game that would start on these terms.
    TermsRules(TermsDraft),
    /// Every year's champions. It takes no id, and nor does the album.
    RollOfHonour,
    /// The roll, and every year's results, notes and photographs.
    Album,
    /// All that is to be bought for a banquet.
    BanquetShoppingList(String),
    /// For the first three of a banquet's final.
    PodiumCertificates(String),
    SomeTableCards {
        banquet: String,
        tables: Vec<usize>,
    },
}

/// As much of a document as a screen needs to show.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PaperPreview {
    markup: String,
    is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    Html,
    Xlsx,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = [Self::Html, Self::Xlsx, Self::Csv].into_iter().find(|format| format.extension() == text);
        known.ok_or_else(|| Error::bad_request("the format is html, xlsx or csv"))
    }
}

impl App {
    /// A document's markup, for a page that has `paper.css`. Users' text in it is escaped.
    pub fn paper(&self, document: &Document, language: Language) -> Result<String> {
        Ok(self.compose(document, &Words::new(language), false)?.0.markup)
    }

    fn paper_preview(&self, document: &Document, language: Language) -> Result<PaperPreview> {
        let (paper, is_whole) = self.compose(document, &Words::new(language), true)?;
        Ok(PaperPreview { markup: paper.markup, is_whole })
    }

    /// A document as the bytes of a file.
    pub fn export(&self, document: &Document, format: Format, language: Language) -> Result<Vec<u8>> {
        match format {
            Format::Html => self.export_html(document, language),
            Format::Xlsx => self.export_workbook(document, language)?.to_xlsx().map_err(Error::unexpected),
            Format::Csv => self.export_csv(document, language),
        }
    }

    pub fn export_html(&self, document: &Document, language: Language) -> Result<Vec<u8>> {
        let (paper, _) = self.compose(document, &Words::new(language), false)?;
        page::standalone(&paper, language).map(String::into_bytes)
    }

    pub fn export_csv(&self, document: &Document, language: Language) -> Result<Vec<u8>> {
        spreadsheet::csv(&self.worksheets(document, language)?)
    }

    pub fn export_workbook(&self, document: &Document, language: Language) -> Result<Workbook> {
        Ok(spreadsheet::workbook(&self.worksheets(document, language)?))
    }

    fn worksheets(&self, document: &Document, language: Language) -> Result<Vec<spreadsheet::Worksheet>> {
        let (paper, _) = self.compose(document, &Words::new(language), false)?;
        if paper.sheets.is_empty() { Err(Error::bad_request("this document is not a table")) } else { Ok(paper.sheets) }
    }

    /// Also answers whether it is whole, which the preview of a large banquet's lists is not.
    fn compose(&self, document: &Document, words: &Words, is_preview: bool) -> Result<(Paper, bool)> {
        let mut is_whole = true;
        let mut of_banquet = |id: &str, is_long: bool, paper: &dyn Fn(&Papers) -> Result<Paper>| {
            self.store.read_at_length(|db| {
                let papers = Papers::new(db, id, words, is_preview && is_long)?;
                is_whole = !papers.is_abridged;
                paper(&papers)
            })
        };
        let paper = match document {
            // Known when compiling, so the browser edition is without their templates and the order of pinyin.
            Document::TableCards(_)
            | Document::SomeTableCards { .. }
            | Document::BanquetShoppingList(_)
            | Document::SeatFinder(_)
            | Document::ScoreSheets(_)
            | Document::BanquetSettlement(_)
                if cfg!(target_family = "wasm") =>
            {
                Err(Error::DesktopOnly)
            }
            Document::Rules(name) => cards::rules(&self.card_of_terms(&TermsDraft::customary(name))?, words),
            Document::TermsRules(terms) => cards::rules(&self.card_of_terms(terms)?, words),
            Document::GameRules(id) => cards::rules(&self.game(id)?.card()?, words),
            Document::ShoppingList(query) => cards::shopping_list(query, words),
            Document::Doudizhu(id) => {
                let (game, sheet) = self.store.read(|db| crate::doudizhu::load(db, id))?;
                doudizhu::compose(&game, &sheet, words)
            }
            Document::TableCards(id) => {
                let codes = self.captains_codes(id)?;
                of_banquet(id, true, &|papers| papers.table_cards(None, &codes))
            }
            Document::SomeTableCards { banquet, tables } => {
                let codes = self.captains_codes(banquet)?;
                of_banquet(banquet, tables.len() > PREVIEWED_PAGES, &|papers| papers.table_cards(Some(tables), &codes))
            }
            Document::BanquetShoppingList(id) => of_banquet(id, false, &|papers| papers.shopping_list()),
            Document::PodiumCertificates(id) => of_banquet(id, false, &|papers| papers.podium_certificates(None)),
            Document::SeatFinder(id) => of_banquet(id, true, &|papers| papers.seat_finder()),
            Document::ScoreSheets(id) => of_banquet(id, true, &|papers| papers.score_sheets()),
            Document::BanquetSettlement(id) => of_banquet(id, true, &|papers| papers.settlement()),
            Document::RollOfHonour => album::roll_of_honour(self, words),
            Document::Album => album::album(self, words),
            Document::Settlement(id) => settlement::compose(&self.game(id)?, &self.game_log(id)?, words),
            Document::Certificate(id) => {
                let game = self.game(id)?;
                let in_final = game.banquet.as_ref().filter(|place| place.table.is_none());
                match in_final
                    .map(|place| of_banquet(&place.id, false, &|papers| papers.podium_certificates(Some(&game.id))))
                {
                    None | Some(Err(Error::TitleVacant)) => certificate::compose(&game, words),
                    Some(of_the_king) => of_the_king,
                }
            }
        };
        Ok((paper?, is_whole))
    }
}
