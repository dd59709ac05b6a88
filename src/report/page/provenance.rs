//! Where the results come from, as names and values.

use itertools::Itertools;

use crate::design::Design;
use crate::model::Server;
use crate::results::verdicts::Head;
use crate::results::{Provenance, Results};

pub fn facts(head: &Head, results: &Results) -> Vec<(String, String)> {
    let mut facts = vec![("Analysis".to_owned(), head.standing.stamp())];
    match (&results.provenance, &results.design) {
        (Some(provenance), Some(design)) => {
            facts.extend(registration(provenance, design));
            facts.extend(
                provenance
                    .servers
                    .iter()
                    .map(|server| (server.model.clone(), describe(server))),
            );
        }
        _ => facts.push((
            "Origin".into(),
            "Imported results, which record no design, model or server.".into(),
        )),
    }
    facts.push(("Results hash".into(), head.origin.results_hash.clone()));
    let version = env!("CARGO_PKG_VERSION");
    facts.push((
        "Report by".into(),
        format!("memtrial {version}, scorer version {}", head.scorer_version),
    ));
    facts
}

fn registration(provenance: &Provenance, design: &Design) -> Vec<(String, String)> {
    let when = |time: jiff::Timestamp| time.strftime("%Y-%m-%d %H:%M UTC").to_string();
    let options = design
        .settings
        .iter()
        .flat_map(|setting| setting.options.to_map());
    let options = options
        .filter(|(_, value)| !value.is_null())
        .into_grouping_map()
        .collect::<Vec<_>>();
    let options = options.iter().map(|(key, values)| {
        format!(
            "{key} {}",
            values.iter().map(ToString::to_string).unique().join("/")
        )
    });
    let plan = serde_json::json!([design.api, design.note_via]);
    let [api, note_via] = [0, 1].map(|index| plan[index].as_str().unwrap_or_default());
    let mut facts = vec![
        ("Design hash".into(), provenance.design_hash.clone()),
        (
            "Registered".into(),
            format!(
                "{} by memtrial {}",
                when(provenance.registered_at),
                provenance.memtrial_version
            ),
        ),
        (
            "Plan".into(),
            format!(
                "runs {}, seed {}, API {api}, notes via {note_via}",
                design.runs, design.seed
            ),
        ),
        ("Options".into(), options.sorted().join(", ")),
        ("Files".into(), provenance.sources.join(", ")),
    ];
    facts.extend(provenance.memory_servers.clone());
    let amendments = provenance.amendments.iter();
    facts.extend(amendments.map(|added| {
        (
            format!("Amended {}", when(added.at)),
            added.changes.join("; "),
        )
    }));
    facts
}

fn describe(server: &Server) -> String {
    let known = [
        Some(format!("{} at {}", server.version, server.host)),
        Some(format!("digest {}", server.digest)),
        server
            .context_length
            .map(|tokens| format!("window {tokens}")),
        server
            .gpu_share
            .map(|share| format!("{:.0}% on the GPU", share * 100.0)),
    ];
    let not_applied = server
        .not_applied
        .iter()
        .map(|(option, why)| format!("{option} not applied ({why})"));
    known.into_iter().flatten().chain(not_applied).join(", ")
}
