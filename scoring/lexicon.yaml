cues:
  denies: ["no", not, never, without, instead of, rather than]
  shared_past: [as we discussed, as we agreed, in our last call]
