//! What a pilot should tell: whether the model, the window and the limits suit the experiment.

use itertools::Itertools;

use crate::model::Server;
use crate::results::{Call, Flag, Record, Results, Status};

pub fn of(results: &Results) -> String {
    let servers = results
        .provenance
        .iter()
        .flat_map(|provenance| &provenance.servers);
    let mut lines = servers.map(describe).unique().collect_vec();
    let by_model = results
        .results
        .chunk_by(|a, b| a.id.model == b.id.model)
        .collect_vec();
    for records in &by_model {
        if by_model.len() > 1 {
            lines.push(format!("{}:", records[0].id.model));
        }
        let calls = records
            .iter()
            .flat_map(|record| &record.calls)
            .collect_vec();
        let finished = records
            .iter()
            .filter(|record| record.status == Status::Ok)
            .collect_vec();
        let facts = [
            window(&calls),
            replies(&calls),
            notes(results, &finished),
            time(&finished),
        ];
        lines.extend(facts.into_iter().flatten());
    }
    format!("\n{}", lines.join("\n"))
}

fn describe(server: &Server) -> String {
    let gpu = match server.gpu_share {
        Some(share) => format!("{}% on the GPU", (share * 100.0).floor()),
        None => "GPU share unknown".to_owned(),
    };
    format!(
        "Server:  {} on {} ({}), {gpu}",
        server.model, server.host, server.version
    )
}

fn window(calls: &[&Call]) -> Option<String> {
    let measured = calls
        .iter()
        .filter_map(|call| Some((call.window_used?, call.reply.usage?)));
    let Some((share, usage)) = measured.max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Some("Window:  unknown, as the server gave no size or no token counts".into());
    };
    let used = usage.prompt_tokens.saturating_add(usage.output_tokens);
    let room = (used as f64 / share - used as f64).max(0.0);
    Some(format!(
        "Window:  the fullest call took {used} tokens, {:.0}% of it, and left {room:.0}",
        share * 100.0
    ))
}

fn replies(calls: &[&Call]) -> Option<String> {
    let measured = calls.iter().filter_map(|call| {
        Some((
            call.reply.usage?.output_tokens,
            call.options.num_predict.get(),
        ))
    });
    let (longest, limit) =
        measured.min_by_key(|(tokens, limit)| u64::from(*limit).saturating_sub(*tokens))?;
    let advice = match calls
        .iter()
        .filter(|call| call.reply.ending.is_cut_off())
        .count()
    {
        0 => String::new(),
        cut => format!(
            "; {cut} of {} were cut off (see --option num_predict=N)",
            calls.len()
        ),
    };
    let room = u64::from(limit).saturating_sub(longest);
    Some(format!(
        "Replies: the longest took {longest} tokens, {room} under num_predict{advice}"
    ))
}

fn notes(results: &Results, finished: &[&Record]) -> Option<String> {
    let design = results.design.as_ref()?;
    let writes_notes = |record: &&&Record| {
        design
            .condition(&record.id.condition)
            .is_some_and(|c| c.carries().is_own())
    };
    let writers = finished.iter().filter(writes_notes).collect_vec();
    let saved = writers
        .iter()
        .filter(|record| !record.flags.contains(&Flag::NoNote))
        .collect_vec();
    let reminded = saved
        .iter()
        .filter(|record| record.flags.contains(&Flag::Reminded))
        .count();
    (!writers.is_empty()).then(|| {
        format!(
            "Notes:   saved in {} of {} runs, {reminded} of them after a reminder",
            saved.len(),
            writers.len()
        )
    })
}

fn time(finished: &[&Record]) -> Option<String> {
    let seconds = finished
        .iter()
        .filter_map(|record| record.elapsed_s)
        .sum1::<f64>()?;
    Some(format!(
        "Time:    {:.1} s a run",
        seconds / finished.len() as f64
    ))
}
