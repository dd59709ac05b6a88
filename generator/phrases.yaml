# Decks of templates, one on each line, that the other files draw on.

general_title: |
  {product} briefing
  Background for the {product} team
  Notes for newcomers to {product}
product_title: |
  {product} product brief
  What we heard from the {sites}
  Notes from the product workshop
  The case for replacing {old}
  Working with {users} and customers
  Discovery findings
platform_title: |
  Platform handbook
  How our systems fit together
  Infrastructure notes for {product}
  Notes from the architecture forum
  Questions that the platform team gets asked
  Technical due diligence
data_title: |
  Looking after our data
  Notes from the data working group
  Information management guide
  What is in {old}
  Data office briefing
  Preparing the move from {old}
security_title: |
  Security and compliance briefing
  Notes from the risk committee
  What the assessors will ask
  Security guide for project teams
  Yearly assurance review
delivery_title: |
  How we work
  Engineering handbook
  Notes from the delivery retrospective
  Getting a change into service
  Guide for contractors
  Lessons from earlier projects
operations_title: |
  Running a live service
  Operations handbook
  Service desk briefing
  Notes from the service review
  Before you hand over to Operations

byline: |
  Owner: {team}
  Written by {person} for the {product} team
  Kept by {person}. Last reviewed in {month}.
  From {team}. Comments to {person}, please.
  Version {2-6}.{0-9}, approved by {person}
  Internal. Compiled by {person} and {person}.

introduction: |
  {company} is replacing {old}, the system that it has used for {purpose} for {11-19} years. The new one is called {product}, and will serve about {65-98}0 {users} at {80-130} {sites}.
  {product} is the working name for what comes after {old}. It will be used for {purpose} by some {65-98}0 {users}, in all {80-130} of the {sites} that {company} runs.
  After {11-19} years, {old} is near the end of its life. {company} has approved a successor, {product}, for {purpose}. Around {65-98}0 {users} will depend on it every day.

update_title: |
  {product} programme update {number}

update_byline: |
  From {person}, to everyone working on {product}
  From the Programme Office. Please read to the end.
  Circulated on {weekday} by {person}

news: |
  The {town} {site} has volunteered for an extra round of trials. It will lend us {2-4} {users} for one afternoon a fortnight, so please bring them something to try.
  {person} joins us on {weekday} from {team}, and will need someone to arrange a visit to a {site}.
  The fortnightly demonstration moves to {weekday} mornings, in the small meeting room. The old slot is cancelled.
  The clean-up of customer addresses is ahead of plan. About {2-8},{1-9}00 have been corrected, and the rest should be done by {month}.
  Sandwiches for workshops now come from Pickering's, in place of the canteen. Orders close at ten on the day before.
  The mileage rate goes from 42 to {44-48} pence with immediate effect. Claims that are already in will be paid at the old rate.
  The car park will be resurfaced over two weekends in {month}. Anything left there will be towed to the far end.
  Congratulations to {person}, who has passed the last of the professional exams and is bringing in cake.
  The steering group met on {weekday} and rated the programme amber, as it always does. Spending is {2-7} per cent under plan.
  We had {31-88} replies to the questionnaire for {users}. The commonest wish, by some distance, concerns {feature}.
  {team} moves to the second floor next week. Telephone numbers stay the same, and the plants are going with them.
  The visit to {town} has been put back by a week because of roadworks. {person} has rebooked the minibus.
  A customer has agreed to be filmed for the launch. {person} is writing the questions and would welcome suggestions.
  The contract for the training rooms has been renewed, and we have the larger one on {weekday}s from now on.
  Whoever borrowed the test tablet with the cracked corner is asked to return it. No questions will be asked.
  The competition to name the new help pages drew {14-60} entries, of which about half were printable.
  {person} is away for {2-4} weeks. Anything urgent should go to {person}, and anything else can wait.
  The wording of the welcome letter has been approved at the fifth attempt. It is now shorter than the list of people who approved it.
  A fire drill is planned for next {weekday}. The assembly point is now the bicycle shed, and no longer the front lawn.
  We have chosen the photographs for the posters. All the people in them really work here, and all have agreed.
  Interviews for the second tester are on {weekday}. There were {18-70} applicants and we are seeing four.
  The staff council has seen the latest screens and had only one request, about {feature}. {person} is following it up.
  Year-end is coming, so please get suppliers' invoices to Finance by the {24-28}th. Late ones come out of next year's money.
  The old training films have been taken down, since they showed a uniform that was withdrawn years ago.
  Two students will be with us over the summer. They will start by sitting with {users} and writing down what they see.
  The suggestion of {extra} came up again and was again deferred. It stays on the list.
  The coffee machine on the third floor has been replaced. The new one takes cards and is said to be no better.
  {person} gave a talk about the programme to the regional managers. The slides are on the shared drive, with the jokes removed.
  Heavy rain closed the road to the {town} {site} for a day. Everyone got home safely, and the workshop will be held again.
  The glossary has reached {60-140} entries. If you hear a word at a {site} that is not in it, tell {person}.
  Desk booking ends this month, as nobody was using it. Sit where you like, except by the window, which is spoken for.
  The union representatives have been briefed on the timetable and asked for a further meeting in {month}.
  Our neighbours are having their roof replaced. Calls are best taken on the far side of the building until it is over.
  The charity walk raised £{4-19}{1-9}0. {team} won, by a route that is still disputed.
  A box of {old} manuals has turned up, still in their wrapping. One is going in the display case in reception.
  The retrospective produced {7-15} actions. We have picked three that we might really do.

person: |
  Amara Okafor
  Ben Tolliver
  Carys Pugh
  Dev Malhotra
  Elin Sandberg
  Farid Haddad
  Greta Novak
  Hamish Orr
  Imogen Platt
  Jonas Weber
  Keiko Arai
  Luis Ferreira
  Maeve Doyle
  Nikhil Rao
  Olga Marchenko
  Piotr Zielinski
  Rhona Baird
  Samir Aziz
  Tessa Whitlock
  Uche Nwosu
  Vera Lindqvist
  Wen Zhao
  Yusuf Demir
  Zoe Hartnell
  Colm Brennan
  Dina Farouk
  Marta Oliveira
  Tom Askew

team: |
  Platform Engineering
  Operations
  Internal Audit
  Group IT
  Service Management
  Risk and Compliance
  Business Change
  Central Services

town: |
  [Ash|Apple|Arn][by|ford|wick]
  [Bram|Birk|Black][ley|dale|well]
  [Cold|Cran|Carl][ton|mere|brook]
  [Dray|Den|Dun][cott|holm|stead]
  [Elm|East|Eller][hurst|wold|beck]
  [Fen|Fox|Farn][ham|leigh|gate]
  [Gars|Glen|Gold][ton|thorpe|field]
  [Hazel|High|Hart][bury|combe|moor]
  [Kirk|Kings|Kel][by|worth|stow]
  [Lang|Lynd|Long][ridge|ford|holt]
  [Mar|Mill|Mel][den|bourne|wick]
  [North|Nether|New][cote|haven|field]
  [Oak|Over|Orms][ley|ton|kirk]
  [Pen|Pad|Port][rith|bury|low]
  [Red|Raven|Rush][cliffe|ham|mere]
  [Salt|Stan|Sand][marsh|more|gate]
  [Thorn|Tad|Til][bury|wood|ney]
  [West|Whit|Wood][lake|church|bridge]

month: |
  January
  February
  March
  April
  May
  June
  July
  September
  October
  November

weekday: |
  Monday
  Tuesday
  Wednesday
  Thursday
  Friday

when: |
  last {month}
  two winters ago
  in the spring of last year
  a few years back
  during {rush}
  shortly after the merger
  in the year of the office move
  one {weekday} in {month}
  the summer before last
  early in the previous project
  about {14-22} months ago
  just before the last audit

extra: |
  a staff newsletter for the programme
  a redesign of the logo
  a second training room
  voice dictation
  a loyalty scheme
  new desks for the {sites}
  a public roadmap
  a chat assistant for customers
  a tidy-up of the shared drive
  a smartwatch version
  an awards evening
  a customer forum
  a video wall in reception
  a podcast about the programme
  barcode labels for the furniture
  a rewrite of the staff handbook
  a stand at the trade fair
  a mentoring scheme
  a league table of {sites}
  printed pocket guides
  a visitors' kiosk
  a history of the company
  branded mugs
  an ideas portal
  a four-day hackathon
  a new intranet home page
  evening classes in spreadsheets
  a virtual tour of a {site}
  electric pool cars
  a mascot
  a review of job titles
  standing desks
  a customer magazine
  a skills database
  a lending library of gadgets
  a benchmarking trip abroad
  a photograph of every employee
  a rota for the kitchen
  a second screen for every {user}
  a study of handwriting recognition

feature: |
  the search box
  the daily summary
  the customer history
  the printed {record}
  the notes field
  the week view
  the address finder
  the list of open {records}
  the approval step
  the handover screen
  the price look-up
  the cancellation form
  the reminder letter
  the supervisor's overview
  the reference look-up
  the end-of-day routine
  the duplicate warning
  the contact details page
  the holiday calendar
  the credit note form
  the colour coding
  the help text
  the main menu

gripe: |
  takes too many clicks
  uses words that nobody at a {site} would say
  is hard to read in sunlight
  forgets what was typed if the phone rings
  works differently on {weekday}s, for reasons unknown
  puts the most useful thing at the bottom
  cannot be understood without a colleague's help
  was better before the last upgrade
  asks for the same thing twice
  gives no sign that it has worked
  only makes sense once you know the trick
  makes a simple correction into a long job
  has been replaced in practice by a notebook
  looks alarming when nothing is wrong
  is the first thing that new staff get wrong
  suits head office better than it suits them
  cannot be used with one hand
  hides the customer's name
  causes most of their calls to the service desk

observation: |
  The {spot} is noisy enough that nobody hears a beep.
  A laminated sheet of codes is taped to every monitor.
  The busiest hour was over before we had found the kettle.
  One person does all the difficult {records}, and retires next year.
  The printer is in a different room from the people who print.
  Staff cover for each other so smoothly that the rota is mostly fiction.
  Customers often arrive with a reference number from some other company.
  There is a whiteboard that everyone trusts more than the computer.
  We counted {9-26} interruptions in an hour.
  The newest member of staff had the best ideas and was the last to be asked.
  Half the desks face a window, and the blinds are broken.
  The manager keeps a private spreadsheet, and was good enough to share it.
  Lunch is eaten at the counter, between customers.
  The afternoon shift inherits a pile of sticky notes.
  They have never met anyone from the project that built {old}.
  Regular customers are known by nickname, which defeats any search.
  A fax machine is still in use, for one customer.
  Gloves come off and go on again dozens of times a day.
  Nobody had seen the user guide, though one was found under a plant.
  The telephone cord does not reach the keyboard.
  The building is shared with a tyre fitter, who has the better parking.
  They close for half an hour to catch up on typing.
  A retired colleague still comes in to help at month end.
  The wall clock is kept five minutes fast on purpose.

visit: |
  {person} spent a {weekday} at the {town} {site}. {observation} The {users} there say that {feature} {gripe}. {observation}
  At {town} we sat with {3-7} {users}. {observation} {observation} Asked what they would change first, they chose {feature}, which {gripe}.
  The {town} {site} handles about {6-38}0 {records} a week. {observation} Its supervisor told {person} that {feature} {gripe}.
  Our visit to {town} was in {month}. {observation} We heard more than once that {feature} {gripe}, and that {feature} {gripe}.
  {town} is one of the [smaller|older|busier|newer] {sites}, with {5-24} staff. {observation} {observation} Their main complaint is that {feature} {gripe}.
  "{Feature} {gripe}," a {user} at {town} told us, before we had sat down. {observation} {person} has the full notes.

task: |
  draft the questions for the next round of visits
  find out who still receives the weekly printout
  get a quotation for {extra}
  collect examples of awkward {records}
  agree a date with the {town} {site}
  ask Finance how the old cost codes map to the new
  write up the discussion of {feature}
  chase the supplier for the missing manual
  check the holiday calendar against the plan
  book a room for the walkthrough
  bring the staff council up to date
  count the forms that are still in use
  confirm who deputises for the sponsor
  sort the open questions by who can answer them
  photograph the {spot} at {town}
  circulate the corrected organisation chart
  invite two {users} to the next meeting
  close the actions that nobody remembers
  compare our glossary with the one that Sales uses
  return the borrowed equipment
  ask {team} for a named contact
  shorten the slides for the regional managers
  list the letters that mention {old} by name
  arrange cover for the half-term week
  find the signed copy of the supplier's contract
  time how long {feature} takes today

action: |
  {person} to {task} by the end of {month}.
  {person} will {task}.
  {person} and {person} to {task} (carried over).
  {team} to {task}, and report back.
  {person} offered to {task} before {weekday}.

actions_lead: |
  Actions from the last meeting on this subject:
  The following were agreed in {month}:
  Still open on our list:
  Who is doing what:
  Next steps, as noted by {person}:
  Loose ends from the {weekday} session:
  We left the room with these jobs:

risk: |
  Key staff are drawn away during {rush}
  The supplier of {old} loses interest before we have left
  Supervisors cannot release people for training
  The scope grows by small, reasonable requests
  Two departments each think that the other is paying
  The pilot {site} is not typical of the rest
  A reorganisation changes who the sponsor is
  Customers hear of the change from rumour
  The one expert on pricing is unavailable
  Old habits move across with the old data
  Recruitment takes longer than planned
  Early enthusiasm fades before the launch
  Decisions wait for a meeting that is then cancelled
  Local workarounds come to light late
  Bad weather delays the visits
  The benefits are counted twice
  A contractor leaves without a handover
  Printed material is out of date on arrival

rating: |
  low
  medium
  high
  falling
  unchanged

ticket: |
  {town}: a new {user} reports that {feature} {gripe}. [Talked through it|Added to the list|Passed to {person}].
  {Feature} {gripe}, according to {3-14} callers in {month}.
  A supervisor at {town} wrote in to say that {feature} {gripe}.
  From {town}, for the [second|third|fourth] time: {feature} {gripe}.

tickets_lead: |
  A sample of what the service desk hears about {old}:
  Recent calls give the flavour:
  {person} picked these out of last month's tickets:
  From the suggestion box, lightly edited:
  These came in during {rush}:

oddity: |
  have no postcode
  are dated before the company existed
  belong to a customer called Test
  have the telephone number in the name field
  are marked both open and closed
  were entered twice, a minute apart
  refer to a {site} that has since closed
  consist of a single full stop
  are written entirely in capitals
  have a note that says only "see Brenda"
  carry a code that nobody can explain
  show a negative quantity
  were last touched by someone who left years ago
  have the day and the month the wrong way round
  give head office as the customer's address
  are waiting for an approval from a post that was abolished

finding: |
  In the {town} extract, {12-480} {records} {oddity} and {12-90} {oddity}. {remedy}
  {person} went through a month of {records} from {town} and found that {11-70} {oddity}. {remedy} Another {5-40} {oddity}.
  About {2-9} in every thousand {records} at {town} {oddity}. A smaller number {oddity}. {remedy}
  The sample from {town} was [better|worse] than we feared: {14-200} {records} {oddity}. {remedy}

remedy: |
  The {site} has agreed to correct them by hand.
  We propose to leave those as they are.
  {person} thinks that most can be mended in one pass.
  Nobody there was surprised.
  They will be listed for a supervisor to look at.
  It seems to date from a change of staff.
  None of them affects an invoice.
  We have asked, and are waiting to hear.
  The cause was a well-meant local instruction.

question: |
  Who signs off when the sponsor is away? {person}, who would like to be told beforehand.
  Can we talk to customers directly? Yes, once their account manager knows.
  Is there a template for the weekly report? There are three, and any will do.
  May we take photographs at a {site}? Of equipment, yes; of people, only if they agree.
  Who owns the old manuals? {team}, in the sense that they are in its cupboard.
  Will {old} be switched off on a fixed day? Not until the last {site} has moved.
  Can contractors come to the summer party? They can, and usually win the quiz.
  Where are the earlier studies? On the shared drive, in a folder called New.
  Do we need safety boots for a visit? In the {spot}, sometimes; ring ahead.
  Is the name {product} final? It was meant to be temporary, so probably.
  Who pays for travel to workshops? The programme does, at the standard rate.
  Can a {user} be seconded to the team? For up to {2-5} months, if the {site} gets cover.
  What if two supervisors want opposite things? Write both down and bring them to {person}.
  Is there a quiet room? On the first floor, behind the post trays.
  Are the meetings recorded? No, so somebody has to take notes.
  May we show unfinished screens? Please do, and say that they are unfinished.
  Who speaks to the press? Nobody on the programme.
  Can we work from a {site} for a week? They would be delighted, and will find you jobs.
  Is there money for books? About £{2-6}00 a year, rarely spent.
  Does the programme have a dress code? Only when customers visit.

questions_lead: |
  Some questions that keep coming up:
  Asked at the last briefing:
  From the newcomers' session in {month}:
  {person} has collected a few common questions:
  In answer to recent emails:
