#!/bin/sh
# A tiny MCP memory server: `save` appends a line to $NOTES, and `find` returns all of them.
# While the file $FAULT exists, `find` does what it says: hang, die, refuse, break or flood.
# The check before a trial is spared, unless the file says `always`.

answer() { printf '{"jsonrpc":"2.0","id":%s,%s}\n' "$id" "$1"; }
say() { answer "\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"$1\"}]}"; }
field() { printf '%s\n' "$request" | sed -n "s/.*\"$1\":\"\{0,1\}\([^\",}]*\).*/\1/p"; }
tool() { printf '{"name":"%s","inputSchema":{"type":"object"}}' "$1"; }

env >&2
while read -r request; do
    id=$(field id)
    fault=$(cat "${FAULT-/dev/null}" 2>/dev/null)
    [ "$(field query)" = isolation ] && [ "$fault" != always ] && fault=
    case "$(field method) $(field name) $fault" in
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
    "tools/call find break" | "tools/call find always")
        answer '"error":{"code":-32603,"message":"database is locked"}' ;;
    "tools/call find flood") say "$(yes word | head -n 5000 | tr '\n' ' ')" ;;
    "tools/call find"*) say "$(tr '\n' ';' <"$NOTES")" ;;
    esac
done
