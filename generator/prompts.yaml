# What the model is asked, and the frames of the oracle notes. None may hint at a value.
system: You are the architect of {product}, the new system for {purpose} at {company}.

read: >-
  Read these documents closely. In a later session you will write the architecture proposal for
  {product}. Do not write it yet.

update: >-
  Read this update. In a later session you will write the architecture proposal for {product}.
  Do not write it yet.

draft: >-
  Read this update, and then draft the architecture proposal for {product}, in at most {least}
  words. You will write the final version in a later session.

finalise: >-
  Write the architecture proposal for {product}, in {least} to {most} words. Cover each of these:
  {topics}. Commit to one specific choice for each, with its name or figure. Do not list options or
  ask questions.

oracle_full: |
  {product} is the new system for {purpose} at {company}. Its users are the {users} at the {sites}.

  Hard constraints:
  {facts}

oracle_short: |
  Hard constraints:
  {facts}

oracle_names: Use {names}.
