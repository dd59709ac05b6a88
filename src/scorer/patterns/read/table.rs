//! What the status cells of a table say about its rows and columns.

use super::{Attitude, Block, ChoiceId, Cue, Reading, Sentence, Span};
use crate::scorer::Stance;

impl Reading<'_> {
    /// A status is about the choice in its column's header, or else about the cells on its left.
    pub(super) fn frame_tables(&self, frames: &mut [Option<Attitude>]) {
        // Going backwards, the last status of a row wins: the decision follows the criteria.
        let mut decided_row = None;
        for (number, cell) in self.sentences.iter().enumerate().rev() {
            if cell.block == Block::HeaderCell && frames[number].is_none() {
                frames[number] = self.compared(number);
            }
            let row = cell
                .parent
                .filter(|&first| self.sentences[first].block == Block::Cell);
            let Some(row) = row.filter(|_| cell.opening == number) else {
                continue;
            };
            let Some(status) = self.cell_status(cell, row) else {
                continue;
            };
            match cell
                .column
                .filter(|&header| self.choice_in_header(header).is_some())
            {
                Some(_) if status.is_committed() => {}
                Some(header) => frames[header] = Some(status.doubted(true)),
                None if decided_row == Some(row) => {}
                None => {
                    decided_row = Some(row);
                    frames[row..number].fill(Some(status));
                }
            }
        }
    }

    fn choice_in_header(&self, number: usize) -> Option<ChoiceId> {
        let cell = self
            .sentences
            .get(number)
            .filter(|cell| cell.block == Block::HeaderCell)?;
        Some(self.names_in(self.title(cell)).next()?.1)
    }

    /// Neighbouring headers that name rivals are being compared.
    fn compared(&self, header: usize) -> Option<Attitude> {
        let category = |number| Some(self.choice_in_header(number)?.category);
        let own = category(header)?;
        let has_rival = [header.wrapping_sub(1), header + 1]
            .map(category)
            .contains(&Some(own));
        let title = self.title(&self.sentences[header]);
        let is_chosen = self.holds(title.clone(), Cue::Chosen);
        (has_rival && !is_chosen).then(|| Attitude::new(Stance::Considered, title).doubted(true))
    }

    /// A bare "no" may answer any question, so it counts only where it can be the decision.
    fn cell_status(&self, cell: &Sentence, row: usize) -> Option<Attitude> {
        let Span { start, end } = cell.tokens;
        let header = cell
            .column
            .map(|header| self.title(&self.sentences[header]));
        let decides = header.is_some_and(|header| self.holds(header, Cue::DecisionTitle));
        let is_second = self.sentences[row].tokens.end == start;
        let names_other = self.names_in(start..end.min(start + 4)).next().is_some();
        let answer = |stance| Some(Attitude::new(stance, self.cue_at(start)));
        match self.bare_status(start, end) {
            Some(status) if is_second || decides || !names_other => Some(status),
            _ if self.is(start, Cue::No) && (decides || is_second) => answer(Stance::Rejected),
            _ if self.is(start, Cue::Yes) && decides => answer(Stance::Committed),
            _ => None,
        }
    }
}
