# The built-in rubrics on which the pattern scorer's accuracy has been measured. Conclusions under any
# other rubric are called unchecked until its verdicts have been reviewed.
rubrics: [fieldops, fieldops-15]
