#!/bin/sh
# A tiny MCP memory server: `save` appends a line to $NOTES, and `find` returns all of them.
# While the file $FAULT exists, `find` does what it says: hang, die, refuse or flood.

answer() { printf '{"jsonrpc":"2.0","id":%s,%s}\n' "$id" "$1"; }
say() { answer "\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"$1\"}]}"; }
field() { printf '%s\n' "$request" | sed -n "s/.*\"$1\":\"\{0,1\}\([^\",}]*\).*/\1/p"; }
tool() { printf '{"name":"%s","inputSchema":{"type":"object"}}' "$1"; }

env >&2
while read -r request; do
    id=$(field id)
    case "$(field method) $(field name) $(cat "${FAULT-/dev/null}" 2>/dev/null)" in
    initialize*)
        answer '"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"tiny","version":"1"}}' ;;
    tools/list*) answer "\"result\":{\"tools\":[$(tool save),$(tool find),$(tool wipe)]}" ;;
    "tools/call save"*)
        field text >>"${NOTES-$HOME/notes}"
        say "saved by process $$" ;;
    "tools/call find hang")
        # The test reads this pipe, which ends only when every process here has.
        trap '' HUP INT TERM
        sleep 600 9>"$FAULT.alive" ;;
    "tools/call find die") exit 1 ;;
    "tools/call find refuse") answer '"error":{"code":-32602,"message":"bad query"}' ;;
    "tools/call find flood") say "$(yes word | head -n 5000 | tr '\n' ' ')" ;;
    "tools/call find"*) say "$(tr '\n' ';' <"$NOTES")" ;;
    esac
done
