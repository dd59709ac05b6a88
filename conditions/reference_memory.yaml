# Install with: npm install --global @modelcontextprotocol/server-memory@2026.8.31
description: The knowledge graph of the Model Context Protocol's reference memory server.
kind: mcp
command: [mcp-server-memory]
env:
  MEMORY_FILE_PATH: "{store}/memory.jsonl"
tools:
  reading: [create_entities, add_observations, delete_observations, search_nodes, read_graph]
  writing: [search_nodes, read_graph]
