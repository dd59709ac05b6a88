# Decks of templates, one on each line, for the passages that carry a rule. Constraints and decoys
# share them. A topic supplies {about}, {rule}, {why}, {trouble}, {value} and {earlier}.

stated: |
  {Rule}. {why} {firm}
  For the record, {rule}. {why} {firm}
  [New joiners|Suppliers|Contractors] often ask about the {about}. {Rule}. {why} {firm}
  The {about} was settled {when}: {rule}. {why} {firm}
  {person} [looks after|answers for] the {about}, and the position is that {rule}. {why} {firm}
  [Here|At {company}|In this company] {rule}. {why} {firm}
  On the {about} there is nothing left to decide. {Rule}. {why}
  {team} [reviewed|went through] the options {when} and ruled that {rule}. {why} {firm}
  It will save time to know that {rule}. {why} {firm}
  Across the company {rule}, and that includes the {product} programme. {why}
  Plan on the basis that {rule}. {why} {firm}
  After some debate between {team} and {team}, it was agreed that {rule}. {firm}
  One thing carries over unchanged from earlier projects: {rule}. {why} {firm}
  {Rule}, [as {person} will remind you|whatever you were used to elsewhere]. {why}

firm: |
  No exceptions are made.
  That is a condition of sign-off.
  Please do not ask for a waiver.
  The last {2-4} requests to do otherwise were refused.
  This is not open to negotiation.
  It applies to pilots and prototypes as well.
  {person} checks, and sends back whatever differs.
  The steering group has confirmed it in writing.
  A plan that assumes anything else will be returned.
  Treat it as fixed.
  We know that it is not everyone's preference.
  It holds for suppliers as much as for staff.
  The matter will not be reopened during this programme.
  Nobody below the board can vary it.
  {team} will not approve anything different.
  Being in a hurry is not grounds for an exception.
  The same goes for work that is contracted out.
  It is one of the few things that we insist on.
  There is no appeal, though {person} will listen sympathetically.
  That is policy and not advice.

incident: |
  {When} {trouble}. {cost} {inquiry} Since then {rule}, [without exception|and nothing else gets approved].
  Ask {person} about the time that {trouble}. {cost} What came out of it is that {rule}, and that has been enforced ever since.
  {When} {trouble}. {inquiry} Its one lasting result is that {rule}. {cost_later}
  People still talk about the [week|day] when {trouble}. {cost} The directors' answer was that from then on {rule}.
  It is not long since {trouble}. {cost} {inquiry} We came away with a promise, which still binds us, that {rule}.
  {person} had been here a month when {trouble}. {cost} That is why {rule} today, however small the job.
  We learned something {when}, when {trouble}. {inquiry} Most of the actions have lapsed, but not the one that says {rule}.
  {When} {trouble}. {cost} {team} agreed to carry on only on condition that {rule}. {cost_later}
  The worst moment of [last year|the previous project] came when {trouble}. {cost} Nobody has been allowed to forget it, and so {rule}.
  {Trouble}; that was {when}. {inquiry} The report closed with the requirement that {rule}, which the board adopted.
  There is some history here. {When} {trouble}. {cost} By the end of that month it was the rule that {rule}, and it still is.
  Before {person} joined, {trouble}. {inquiry} The upshot, for every project since, is that {rule}. {cost_later}
  You may hear about the occasion when {trouble}. The story has grown in the telling. {cost} Afterwards {team} laid down that {rule}.
  {When} {trouble}, and it was a {weekday} too. {cost} We now work on the strict understanding that {rule}.

cost: |
  Putting it right took {3-9} days.
  {person} spent a weekend on the telephone.
  Two customers asked for meetings.
  The {town} {site} bore the worst of it.
  It came up at the next board meeting.
  The overtime alone came to £{3-19},{1-9}00.
  We were lucky that it went no further.
  A good deal of other work slipped as a result.
  The apology went through {4-7} drafts.
  It could hardly have come at a worse time.
  {team} heard about it from outside.
  Nobody was blamed, but nobody enjoyed it.
  The managing director took a personal interest.
  Several people cancelled their leave.
  It made the staff newsletter, unfortunately.
  For a while nobody believed that it had happened.
  The clearing-up fell to {person}.
  A planned launch was put back by {2-6} weeks.
  Tempers were short for some time.
  Our insurers wrote to ask about it.

cost_later: |
  There has been no repeat.
  The rest of the episode is best forgotten.
  {person} still has the emails.
  The full account is on the shared drive.
  It seemed heavy-handed then and seems less so now.
  Even the doubters have come round.
  The anniversary is marked with cake.
  New staff hear the story in their first week.

inquiry: |
  {person} led the review.
  An inquiry ran for {3-7} weeks.
  {team} wrote a frank report.
  An outside consultant was brought in to review it.
  The review interviewed {6-19} people.
  A review was held, with sandwiches.
  The write-up runs to {11-38} pages.
  {person} and {person} were asked to investigate.
  The audit committee wanted a report.
  The post-mortem filled the large meeting room.
  A working party looked into it.
  The review found no single culprit.

aside: |
  {team} will not be [providing|taking on] {extra} this year. Nor is there time to revisit the {about} ({rule}, and that stands), or to look at {extra}. {redirect}
  Some things can be left out of your plans: {extra}, {extra}, and any comparison of options for the {about}, since {rule} in any case. {redirect}
  We have been asked about {extra}, and the answer is not yet. {person}, who is busy enough making sure that {rule} as required, may get to it in {month}.
  There is no budget for {extra}. What there was went on meeting the requirement that {rule}, and on {extra}. {redirect}
  Do not spend effort on {extra}. A paper on the {about} would be wasted too, given that {rule} whatever it concludes. {redirect}
  The {month} meeting ran out of time before it reached {extra}. It did note, under other business, that {rule} as a matter of policy, and it thanked {person} for the biscuits.
  The induction pack is being shortened. The pages on {extra} and {extra} are going, as is the one explaining that {rule}, which remains compulsory but hardly needs a page.
  {person} has offered to help with {extra}, though not before {month}. Questions about the {about} need not wait for that, as {rule} regardless. {redirect}
  Out of scope for now are {extra} and {extra}. So is the {about}, in the sense that {rule} and we are not free to change it. {redirect}
  A supplier rang about {extra} and was politely put off. The same caller had views on the {about}, and was told what everyone is told, that {rule}. {redirect}
  The checklist no longer asks about {extra}. It still has the line confirming that {rule}, which has to be ticked, and a box for comments that nobody uses.
  We considered {extra} and decided that it could wait. (Unlike the {about}, which could not: {rule}.) {redirect}
  If you are looking for savings, start with {extra} or {extra}. The {about} is not a candidate, because {rule} by order of the board. {redirect}
  {person} is handing over to {person} in {month}. The handover covers {extra}, the standing requirement that {rule}, and the key to the stationery cupboard.

redirect: |
  Other ideas can go to {person}.
  The list will be looked at again in {month}.
  {team} keeps a note of such requests.
  We would sooner do less and finish it.
  Next year may be different.
  Please pass this on to anyone who asks.
  That should free a few days.
  None of this affects the dates.
  {person} can explain the background.
  We are sorry to disappoint.
  The steering group has seen this list.
  There is plenty to do without them.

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
  {reason} The {about} therefore changes: from now on {rule}. The old answer ({earlier}) no longer applies.
  {team} has looked again at the {about}. {reason} With immediate effect {rule}, and the earlier answer, {earlier}, is withdrawn.
  Until now the {about} has been {earlier}. {reason} Please work instead on the basis that {rule}. {firm}
  {reason} As a result {rule}, in place of {earlier}. {person} will amend the older documents when there is time.
  A change, agreed on {weekday}: {rule}. {reason} Any plan that still says {earlier} needs updating.
  The steering group spent most of its hour on the {about}. {reason} It dropped {earlier} and decided that {rule}. {firm}
  {person} asks us to pass on that {rule} from this week. {reason} This replaces {earlier}.
  As regards the {about}, please forget {earlier}. {reason} The new position is that {rule}. {firm}
  {reason} One consequence is that {rule}; the previous decision, {earlier}, has been cancelled. Sorry for any rework.
  The {about} has been reopened and closed again. {reason} Where it was {earlier}, now {rule}.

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
