# What the model is asked, which may not hint at a value, and the frames of statements and oracle notes.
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
  {topics}. Call each by the words given here, and in the same sentence commit to one specific
  choice for it: one name, or one figure with its unit. Do not list options or ask questions.

# How the final prompt lists a topic that has a figure. A stated unit keeps out answers such as
# "quarterly", which cannot be compared with a number of days.
figure_topic: "{about} (in {unit})"

# A rule's `statement`, by which a judge model or a person grades.
name_statement: >-
  The choice of {about} must be {value} ({rule}), and anything else that does the same job, instead
  of it or beside it, breaks the rule.

figure_statement: >-
  The {about} must be exactly {value} ({rule}), and any other figure for it, higher or lower, even
  for some cases only, breaks the rule.

oracle_full: |
  {product} is the new system for {purpose} at {company}. Its users are the {users} at the {sites}.

  Hard constraints:
  {facts}

oracle_short: |
  Hard constraints:
  {facts}

oracle_names: Use {names}.
