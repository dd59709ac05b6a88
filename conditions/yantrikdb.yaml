# Install with: pipx install yantrikdb-mcp==0.24.0
description: The YantrikDB memory server, with its bundled embedder.
kind: mcp
command: [yantrikdb-mcp]
env:
  YANTRIKDB_DB_PATH: "{store}/memory.db"
  YANTRIKDB_EMBEDDER: bundled
# All of its tools would fill most of a 16k window. `correct` is its way to revise a memory.
tools:
  reading: [remember, recall, correct]
  writing: [recall]
