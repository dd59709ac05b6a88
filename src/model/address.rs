//! Server addresses, read as Ollama's own client reads OLLAMA_HOST.

use std::net::{Ipv4Addr, Ipv6Addr};

use anyhow::{Context, Result, ensure};
use url::{Host, Url};

/// Without a scheme the port defaults to `usual_port`; with one, to the scheme's own.
pub fn parse(address: &str, usual_port: u16) -> Result<Url> {
    let text = address.trim().trim_matches(['"', '\'']).trim();
    let (scheme, rest, default_port) = match text.split_once("://") {
        None => ("http", text, usual_port),
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => ("http", rest, 80),
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => ("https", rest, 443),
        Some((scheme, _)) => {
            anyhow::bail!("a host starts with http:// or https://, not {scheme}://")
        }
    };
    // The address is stored with the results, which get published.
    ensure!(
        !rest.contains(['@', '?']),
        "a host's address may hold no credentials and no query"
    );
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let (host, port) = split_port(authority);
    let host = match host.as_str() {
        "" | "0.0.0.0" => Ipv4Addr::LOCALHOST.to_string(),
        "[::]" => format!("[{}]", Ipv6Addr::LOCALHOST),
        _ => host,
    };
    let port = port.unwrap_or(default_port);
    Url::parse(&format!("{scheme}://{host}:{port}/{path}"))
        .with_context(|| format!("`{text}` is not a host's address"))
}

fn split_port(authority: &str) -> (String, Option<u16>) {
    if let Ok(ip) = authority.trim_matches(['[', ']']).parse::<Ipv6Addr>() {
        return (format!("[{ip}]"), None);
    }
    match authority.rsplit_once(':') {
        Some((host, port)) => (host.to_owned(), port.parse().ok()),
        None => (authority.to_owned(), None),
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_mean_what_they_mean_to_ollama() {
        let cases = [
            ("", "http://127.0.0.1:11434/"),
            ("box", "http://box:11434/"),
            ("box:1234", "http://box:1234/"),
            ("[::1]", "http://[::1]:11434/"),
            ("::1", "http://[::1]:11434/"),
            ("[::1]:9", "http://[::1]:9/"),
            ("http://box", "http://box/"),
            ("https://box", "https://box/"),
            ("0.0.0.0:77", "http://127.0.0.1:77/"),
            (":77", "http://127.0.0.1:77/"),
            (" \"box:5/\" ", "http://box:5/"),
            ("http://box:1234/path", "http://box:1234/path"),
            ("box:99999", "http://box:11434/"),
        ];
        for (written, meant) in cases {
            assert_eq!(parse(written, 11434).unwrap().as_str(), meant, "{written}");
        }
    }

    #[test]
    fn credentials_are_refused_without_being_repeated() {
        let error = parse("https://me:hunter2@box", 11434).unwrap_err();
        assert!(!format!("{error:#}").contains("hunter2"));
    }
}
