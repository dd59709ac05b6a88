#!/bin/sh
# Installs the two real MCP memory servers into .local/mcp and runs the tests that need them.
# Needs Python 3.10 or later with venv, and Node.js with npm. A second run installs nothing.
set -eu
cd "$(dirname "$0")/.."

yantrikdb_version=0.24.0
reference_version=2026.8.31
yantrikdb="$PWD/.local/mcp/yantrikdb-$yantrikdb_version"
reference="$PWD/.local/mcp/reference-$reference_version"

# A virtual environment holds absolute paths, so one that was moved fails here and is made again.
if ! "$yantrikdb/bin/yantrikdb-mcp" --help >/dev/null 2>&1; then
    python3 -m venv --clear "$yantrikdb"
    "$yantrikdb/bin/pip" install --quiet --disable-pip-version-check "yantrikdb-mcp==$yantrikdb_version"
fi
if [ ! -x "$reference/node_modules/.bin/mcp-server-memory" ]; then
    npm install --silent --ignore-scripts --no-audit --no-fund --prefix "$reference" \
        "@modelcontextprotocol/server-memory@$reference_version"
fi

PATH="$yantrikdb/bin:$reference/node_modules/.bin:$PATH" \
    cargo test --locked --test cli mcp_real -- --ignored
