# Decks of templates, one on each line, for the sentences that carry a rule. Constraints and decoys
# share them. A topic supplies {about}, {rule}, {why}, {trouble}, {value} and {earlier}.

# Which system a rule binds. For a constraint {here} is the product and {there} is another system,
# and for a decoy they change places. Every card names both, so the two have the same words.
reach: |
  for {here} but not for {there}
  for {here}, though not for {there}
  for {here}, unlike {there}
  not for {there} but for {here}
  with {there} exempt and {here} included
  for {here} as opposed to {there}
  for {here} rather than {there}
  in the case of {here} and not of {there}
  leaving {there} aside and speaking of {here}
  excluding {there} but including {here}

other_system: |
  the payroll system
  the intranet
  the public website
  the staff rota system
  the training portal
  the supplier portal
  the recruitment site

stated: |
  {Reach}, {rule}. {why}
  {Reach}, {rule}, and that [is settled|will not change|is not up for discussion]. {why}
  [People|Suppliers|Newcomers] ask about the {about}. {Reach}, {rule}. {why}
  The {about} was [settled|agreed|fixed] {when}: {reach}, {rule}. {why}
  {person} [looks after|answers for|signs off] the {about}. {Reach}, {rule}. {why}
  [Remember|Note|Bear in mind] that, {reach}, {rule}. {why}
  {team} [has decided|has ruled|insists] that, {reach}, {rule}. {why}
  [Plan|Work|Design] on the basis that, {reach}, {rule}. {why}
  We have [agreed|promised|undertaken] that, {reach}, {rule}. {why}
  {Reach}, {rule}, as {person} [has confirmed|will tell you|keeps saying]. {why}
  It is [a requirement|company policy|a condition] that, {reach}, {rule}. {why}
  As for the {about}: {reach}, {rule}. {why}

incident: |
  {When} {trouble}. [Since then|Ever since|As a result], {reach}, {rule}.
  [Ask|Talk to] {person} about the time that {trouble}. It is why, {reach}, {rule}.
  {When} {trouble}. The review [concluded|insisted|laid down] that, {reach}, {rule}.
  People still [talk about|remember] the [week|day] when {trouble}. So now, {reach}, {rule}.
  It is not long since {trouble}. We promised afterwards that, {reach}, {rule}.
  {person} was [new here|on duty|in charge] when {trouble}, and has made sure that, {reach}, {rule}.
  Once, {trouble}. One action from that still stands: {reach}, {rule}.
  {When} {trouble}, and {team} has required ever since that, {reach}, {rule}.
  {Reach}, {rule}. That goes back to the time when {trouble}.
  {Trouble}; that was {when}. The board's answer was that, {reach}, {rule}.
  Before {person} joined, {trouble}. The upshot is that, {reach}, {rule}.
  {Reach}, {rule}, because {when} {trouble}.

aside: |
  There is no time this year for {extra}, or to revisit the {about} ({reach}, {rule}).
  A comparison of options for the {about} can be left out, since, {reach}, {rule} in any case.
  {person}, who is busy making sure that, {reach}, {rule}, may have more time in {month}.
  Part of the budget has gone on meeting the requirement that, {reach}, {rule}.
  A paper on the {about} would be wasted, given that, {reach}, {rule} whatever it concludes.
  The {month} meeting overran, and only noted under other business that, {reach}, {rule}.
  The induction pack is being shortened, but will still say that, {reach}, {rule}.
  {person} is away until {month}. Questions about the {about} need not wait, as, {reach}, {rule} regardless.
  A supplier who rang about the {about} was told what everyone is told: {reach}, {rule}.
  The checklist is shorter now, though it keeps the line confirming that, {reach}, {rule}.
  Much is still open, but not the {about} ({reach}, {rule}).
  {person} is handing over to {person}, who will also have to see that, {reach}, {rule}.

# Here {rule} holds a value that was never in force.
herring: |
  The onboarding slides say that {rule}. They were made from an early draft and are wrong on this point; {person} has promised to correct them.
  {person} has argued that life would be easier in a company where {rule}. The idea had a fair hearing {when} and was turned down.
  At our sister company {rule}, and people who move across tend to assume the same here. It does not apply to us.
  "{Rule}," says the consultants' report from {month}. That recommendation was never accepted, and the report is kept only for its diagrams.
  You may come across a page on the intranet stating that {rule}. It describes a trial that was abandoned, and should be ignored.
  {Rule}. That, at least, is what one supplier's bid assumed, and it is among the reasons why the bid was rejected.
  The minutes of the {month} meeting record that {rule}. This was a slip by the minute-taker, and was corrected at the following meeting.
  There is a persistent belief at the {town} {site} that {rule}. Nobody knows where it started. It has never been true.
  A show of hands at the away day favoured a future in which {rule}. It was only a show of hands, and {team} has since said no.
  In the prototype, {rule}. The prototype was built in a week without asking anyone, and is no guide to what is allowed.
  A recent job advertisement claimed that {rule}. The agency had copied the text from another client, and has apologised.
  The first version of the business case supposed that {rule}. That line was struck out before it was approved.

revision: |
  {reason} The {about} therefore changes: {reach}, {rule}. The old answer ({earlier}) no longer applies.
  {team} has looked again at the {about}. {reason} {Reach}, {rule}, and the earlier answer, {earlier}, is withdrawn.
  Until now the {about} has been {earlier}. {reason} Please work instead on the basis that, {reach}, {rule}.
  {reason} As a result, {reach}, {rule}, in place of {earlier}.
  A change was agreed on {weekday}: {reach}, {rule}. {reason} The previous answer was {earlier}.
  The steering group discussed the {about}. {reason} It dropped {earlier} and decided that, {reach}, {rule}.
  {person} asks us to pass on that, {reach}, {rule} from this week. {reason} This replaces {earlier}.
  As regards the {about}, please forget {earlier}. {reason} {Reach}, {rule}.
  {reason} One consequence is that, {reach}, {rule}; the previous decision, {earlier}, has been cancelled.
  The {about} has been reopened and closed again. {reason} It was {earlier}, and now, {reach}, {rule}.

reason: |
  The contract talks ended differently than we expected.
  Our insurers have revised their terms.
  The early trials have taught us a few things.
  A large customer has attached conditions to its renewal.
  The group's new owners have their own standards.
  The costs were worked out again in {month}.
  The auditors made some recommendations on their last visit.
  {team} has finished its yearly review.
  An assumption in the business case proved wrong.
  Legal advice arrived at last.
  The trial at {town} was conclusive.
  The budget round has had its effect.
