//! Tables of what the notebooks held.

use itertools::iproduct;

use crate::analysis::{Figure, Forgetting, Loss, correct_rate};
use crate::design::Metric;
use crate::report::View;
use crate::report::numbers::Style;
use crate::report::table::{Place, Row};
use crate::stats::Sample;

pub fn losses(view: View<'_>) -> Vec<Row<'_>> {
    let cells = &view.block.cells;
    let occurs = |loss: &Loss| cells.iter().any(|cell| cell.losses.contains_key(loss));
    let rows = cells.iter().filter_map(|cell| {
        let notebook = cell.sample(Metric::NotebookAccuracy)?;
        // Imported results may hold the notebooks of only some runs.
        let known = notebook.size();
        let part = match known < cell.size() {
            true => format!("only {known} of {} have a notebook", cell.size()),
            false => String::new(),
        };
        let row = view.row().text(Place::Key, "condition", cell.condition);
        let row = row.datum("n", known).show(Place::Under, "", part).estimate(
            "notebook_accuracy",
            "notebook accuracy",
            Style::Percent,
            Some(notebook.interval()),
        );
        let row = row.whole("missed", "missed", Some(cell.losses.values().sum()));
        let row = Loss::ALL.iter().fold(row, |row, loss| {
            let ((key, heading), count) =
                (loss.names(), cell.losses.get(loss).copied().unwrap_or(0));
            // Only a chain has these two kinds.
            let hidden = matches!(loss, Loss::Dropped | Loss::InLastSession) && !occurs(loss);
            row.datum(key, count).show(
                Place::Figures,
                heading,
                if hidden {
                    String::new()
                } else {
                    count.to_string()
                },
            )
        });
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}

pub fn hops(view: View<'_>) -> Vec<Row<'_>> {
    let sessions = view
        .block
        .settings
        .iter()
        .map(|setting| setting.sessions)
        .max()
        .unwrap_or(0);
    // With one rewrite, the rate over all hops would repeat it.
    let hops = (1..sessions)
        .map(Some)
        .chain((sessions > 3).then_some(None));
    let rows = iproduct!(view.block.chains(), hops).map(|(cell, session)| {
        let accuracy = session.and_then(|session| cell.samples.get(&Figure::Hop(session)));
        let forgetting = cell.forgetting.get(&session);
        let totals = forgetting.map(Forgetting::totals);
        view.cell_row(cell)
            .datum("after_session", session)
            .show(
                Place::Key,
                "after session",
                session.map_or("any".into(), |session| session.to_string()),
            )
            .estimate(
                "notebook_accuracy",
                "notebook accuracy",
                Style::Percent,
                accuracy.map(Sample::interval),
            )
            .datum("lost", totals.map(|(lost, _)| lost))
            .datum("held", totals.map(|(_, held)| held))
            .show(
                Place::Figures,
                "lost",
                totals.map_or(String::new(), |(lost, held)| format!("{lost}/{held}")),
            )
            .estimate(
                "forgetting_rate",
                "forgetting rate",
                Style::Percent,
                forgetting.and_then(Forgetting::rate),
            )
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn survival(view: View<'_>) -> Vec<Row<'_>> {
    let Some(setting) = view.block.setting() else {
        return Vec::new();
    };
    let rows = iproduct!(
        view.block.chains(),
        &setting.constraints,
        1..=setting.sessions
    )
    .map(|(cell, constraint, session)| {
        let is_proposal = session == setting.sessions;
        let tally = cell.tally_after(session, setting.sessions, constraint);
        let (rate, is_revision) = (correct_rate(tally), constraint.is_revised_in(session));
        let text = rate.map_or("–".into(), |_| {
            format!("{}/{}", tally.correct, tally.total())
        });
        view.row()
            .text(Place::Caption, "condition", cell.condition)
            .text(Place::Key, "constraint", &constraint.id)
            .datum("session", session)
            .datum("text", if is_proposal { "proposal" } else { "notebook" })
            .show(
                Place::Across,
                "",
                if is_proposal {
                    "proposal".into()
                } else {
                    format!("note {session}")
                },
            )
            .datum("n", tally.total())
            .datum("correct", tally.correct)
            .bounded("rate", rate.map(|rate| rate.mean), rate)
            .datum("revised", is_revision)
            .show(
                Place::Figures,
                "",
                if is_revision { text + " revised" } else { text },
            )
            .ended(view, [cell])
    });
    rows.collect()
}
