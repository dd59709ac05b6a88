# The sections of the documents, with their filler. Filler has names and figures of its own, but
# says nothing on any topic of choices.yaml or limits.yaml; a test grades it to make sure.

users:
  titles: product_title
  heading: "[Who will use it|The people at the {sites}|A day with the {users}|What the {users} told us|Our users]"
  paragraphs: |
    A typical {user} has been with us for {6-13} years and can work {old} without looking at it. That speed is hard won, and they will judge the replacement by how soon they get it back. Several have told us that they do not mind change as long as it happens only once.
    The day starts before the doors open, with whatever came in overnight. By mid-morning a {user} may have {5-12} {records} on the go, each waiting for somebody else. Most of the skill lies in remembering which is waiting for whom, and at present that is done in people's heads.
    Supervisors use the system differently from their staff. They seldom enter anything, but they want to see at a glance what is late and who is overloaded. {person}, who ran a {site} for years, describes the job as "walking about, looking for trouble".
    About one {user} in {4-7} is part-time, and many share a desk with someone they never meet. Work is therefore handed over in writing, in a hurry, at the end of a shift. Anything that makes those notes easier to leave and to find will be welcome.
    During {rush} we take on {30-90} temporary staff. They get half a day's instruction and are then put in front of customers. The permanent staff spend much of that period undoing well-meant mistakes, and have asked for fewer ways to make them.
    It is tempting to design for the {town} {site}, which is large, tidy and close to head office. Most are nothing like it. The smallest has three people, one of whom also does the banking and clears the gutters.
    Several of our best {users} are not confident readers, and have built careers on hiding it. They rely on position and colour far more than on labels. Moving a button matters more to them than renaming it.
    People were frank with us once they knew that we were not from the efficiency review. The commonest fear is that {product} will be used to time them. The sponsor has said in writing that it will not, and we should repeat that whenever we can.
    Head office has about {25-60} occasional users, in Finance and Sales for the most part. They come in once a month, have forgotten everything, and ring a {site} for help. Nobody has ever counted the time that this costs.
    We have formed a panel of {8-14} {users}, chosen by their colleagues and not by their managers. It meets every other month. Its members have been promised that they will see things early enough for their opinion to matter.
    The words differ from place to place. What the north calls a {record} the south sometimes calls a ticket, a job or a docket, and each thinks the others quaint. {person} is keeping a list, and we will have to pick one and be forgiven.
    We shadowed {9-17} people for a full shift each and wrote down every time they left the system to do something else. The commonest destinations were Outlook, a calculator and the colleague at the next desk. On average it happened once every {4-8} minutes. Few of them were aware of doing it, and when shown the tally most were apologetic, as though the fault were theirs. It is the clearest picture we have of what is missing.
    Turnover among {users} is {11-19} per cent a year, and most of those who leave do so within their first six months. Leaving interviews mention the system more often than pay. A newcomer needs about a quarter of a year to become useful, and during that time occupies a good part of an experienced colleague as well. Personnel has put the cost at £{4-9},{1-9}00 a head, which it describes as cautious.
    The regional managers are on the road four days a week and see {old} mainly through printouts that someone else has prepared. They have asked for very little. What they would value is being able to walk into a {site} already knowing how its week has gone, so that the first half hour is not spent being told. {person} has offered to take one of us along for a day.
    Between us we speak at least {9-16} first languages. Everybody works in English, but idioms and abbreviations cause more trouble than long words do. One colleague spent a year believing that "void" was a kind of customer. Wherever there is a plain term and a trade term for the same thing, the panel has asked us to show both until people have settled in.
    Saturday working is different enough to deserve its own visit. There is usually one person on duty, no supervisor, and nobody at head office to ring. Decisions that would be referred upwards on a weekday are simply taken, and written on a pad for Monday. The Saturday staff are proud of this, and would not thank us for a design that makes them wait for an approval.
    We asked everyone we met what they would keep from {old}. The answers were consistent: it is quick once you know it, it shows a lot on one screen, and it has never pretended to be their friend. Several mentioned the function keys with real affection. It would be easy to build something more modern that is worse on all three counts, and they know it.
    Team leaders are promoted from the counter and get no particular training in the system's supervisory side. Most have learned a handful of routines from their predecessor and avoid the rest. As a result the same job is done in {4-7} different ways across the company, each believed locally to be the official one. We have not yet found out which, if any, really is.
  forms: [&visit "{visit}", *visit, *visit, *visit]

rollout:
  titles: product_title
  heading: "[Rollout|Pilot and training|Getting the {sites} ready|The timetable|Moving people over]"
  paragraphs: |
    The pilot will run at {town} and {town}. One was chosen because it volunteered and the other because it did not. If both are content after {6-10} weeks, the rest follow in groups of four or five, region by region.
    No {site} will move during {rush}. That removes a sizeable piece of the calendar, and the plan has been drawn round it. If we slip, we slip to the far side, however close we seem to be.
    Each {site} will name a champion, who gets two extra days of training and a direct line to the team. Experience says that the best champions are mild sceptics. Enthusiasts are forgiven too little by their colleagues when something goes wrong.
    The business case rests on saving each {user} about {20-45} minutes a day, mostly in retyping. Finance has accepted the figure on condition that we measure it before and after. {person} has the stopwatch and the unenviable job.
    Running old and new side by side is popular with managers and hated by everyone who has to enter things twice. We will keep it short. The decision to stop belongs to the supervisor on the spot, and not to the programme.
    Training will use made-up customers with memorable names, because last time a trainee sent a real one a practice letter. The exercises are being written by two serving {users}. They are noticeably harder than the ones we would have set.
    The programme has funding of £{1-3}.{1-9} million over two financial years, released in stages. Each stage ends with a review at which stopping is a real option. The sponsor has stopped a project before and mentions it fairly often.
    Posters go up a month before each move, and a letter goes to every member of staff at home. This may seem old-fashioned. It was the only method that everybody remembered when we asked about the last big change.
    We have been warned against calling anything "phase two", which at {company} is understood to mean never. Features that are left out of the first version should be given either a date or an honest refusal.
    Success will be judged six months after the last {site} has moved. The measures are the time to complete a {record}, the number that need correcting, and whether staff would go back if they could. The third is the one that the board will remember.
    The steering group is chaired by the operations director and meets every {4-6} weeks. It has members from Finance, Sales, Personnel and two of the regions. Papers are expected to say what decision is wanted in their first paragraph. Between meetings {person} can approve anything that does not move a date or add to the cost, and is generally to be found on the second floor before nine.
    The last comparable change was the new telephone system, which is remembered for arriving on a Monday with no instructions. People bring it up in nearly every conversation. What they resented, on closer questioning, was less the equipment than finding out from the engineer who came to install it. We have a standing item on each agenda that asks who has not been told yet.
    A model office is being set up in the old post room, with a counter, two terminals and a printer that jams. Staff from nearby {sites} will be invited to work through a real morning's business there while we watch. Facilities has found most of the furniture in storage. The room should be ready by {month}, and can be booked through {person} in the ordinary way.
    The order in which regions move has been the subject of some lobbying. Nobody wants to be first and nobody wants to be last. We have settled it by travelling distance for the trainers, which has the merit of being dull. A {site} with building work or a change of manager in the offing may ask to swap with another, provided that it finds the other itself.
    Backfill has been agreed for staff who are released to help us. Their {site} can claim for agency cover or overtime, up to {10-25} days in each quarter, on the usual form with the programme's code on it. Take-up has been low so far, apparently because supervisors did not believe it. Finance confirms that the first claims have been paid.
    There will be a dip. Every organisation that we have spoken to saw work slow down for the first few weeks, by something like a fifth, before it recovered. The regional targets will be eased for the month of each move so that nobody is tempted to hide it. We would much sooner hear that a {site} is struggling than read that it is fine.
    We visited a firm of about our size that made a similar move two years ago. Their advice was to spend less on the launch and more on the third month, when the trainers have gone and bad habits set. They also said that the people who complained loudest at the start became their best source of ideas, and that the silent {sites} were the ones to worry about.
  forms:
    - &risks |
      [From the risk register|The risks that we are watching|As rated at the {month} review|{person} keeps the list of worries]:

      | Risk | Rating | Owner |
      | --- | --- | --- |
      | {risk} | {rating} | {person} |
      | {risk} | {rating} | {person} |
      | {risk} | {rating} | {team} |
    - &waves |
      [One group of {sites} has been pencilled in|Provisional dates for another group|These {sites} have confirmed their dates]:

      | {Site} | Staff | Champion | Month |
      | --- | --- | --- | --- |
      | {town} | {4-31} | {person} | {month} |
      | {town} | {4-31} | {person} | {month} |
      | {town} | {4-31} | {person} | {month} |
      | {town} | {4-31} | {person} | {month} |
    - &actions |
      {actions_lead}

      - {action}
      - {action}
      - {action}

screens:
  titles: product_title
  heading: "[The screens|Look and feel|Design notes|What people will see|Forms and pages]"
  paragraphs: |
    The main form in {old} has {48-90} fields, of which a dozen are used. The rest were each added for a good reason that nobody now recalls. We intend to start from the dozen and make every other field argue for its place.
    Experienced staff never touch the mouse. They type ahead of the screen, sometimes by several steps, and look up only at the end. Any design that takes the cursor somewhere unexpected will be found out within the hour.
    Monitors at the {sites} range from new and enormous to small and yellowing. The designer keeps one of the worst on the desk, and every layout is tried on that first. It has ended a number of arguments.
    Messages should say what happened and what to do next, in the words that a colleague would use. The present favourite, "Operation not valid in this state", has been printed on a mug at {town}. We would like to give them no material for another.
    At least {3-9} of our staff are colour-blind, and two use a screen magnifier. They have agreed to try things as we go. Red and green must never be the only difference between a good {record} and a bad one.
    Customers can often see the screen from where they stand. Notes about them, however accurate, should not be the first thing on it. This was raised by several {users}, each with a story that they asked us not to write down.
    People still print, and will go on printing. A {record} gets carried to the {spot}, written on and brought back. The paper version deserves as much care as the screen, including a wide margin.
    Marketing has asked that {product} should "feel like the brand". On enquiry this means the dark blue and the rounded logo. They are relaxed about everything else, and have offered the help of {person} for an afternoon.
    We tried three sketches of the home page on {9-18} people. The one that the team liked came last. The winner was a plain list of what needs doing today, with the oldest at the top.
    Confirmation boxes have stopped working, in the sense that everyone dismisses them unread. Where a step can be undone we would sooner offer that. Where it cannot, the box should at least name the customer concerned.
    Dates are a small, steady source of error. {old} accepts six digits with no separators, and staff are very fast at it, but it also accepts the thirty-first of February. People would like to go on typing and to be shown the day of the week as they do, since customers say "next Thursday" and never "the fourteenth". Pop-up calendars were unanimously disliked in the trials.
    A {user} is seldom allowed to finish one thing before starting another. The telephone rings, someone comes to the counter, and the half-completed {record} has to wait. At present the only way to look at a second one is to abandon the first, so people keep {2-4} copies of the program open and lose track of which is which. Putting work aside and picking it up again should be ordinary.
    The icons in the first sketches were tested without their labels, and the results were humbling. The one for archiving was taken for a bread bin, and nobody under thirty recognised the one for saving. We will use words. Where there is room for a picture as well it can stay, on the understanding that it is there for decoration.
    Addresses come in more shapes than any form allows for. We have customers on farms with no street, in units on estates with no number, and in one case on a boat. Staff have learned to put directions in the second line and the gate colour in the third. The design should leave a proper place for such things, or they will go on being put in improper ones.
    Sorting matters more than it might seem. Supervisors want the oldest first, the counter wants the newest, and Finance wants them by customer. Each has assumed that its own order will be the standard. Remembering what a person chose last time would satisfy all three, and has been on the wish list for {old} since before {person} joined.
    The label printers are Zebra models of several generations, and the A4 printers are whatever was on offer that year. Both kinds are staying for now. Anything that we lay out for paper should be tried on the oldest, in black and white, with the toner running low. The {town} {site} has kindly offered theirs as the worst case.
    An empty screen should explain itself. New staff who see a blank list cannot tell whether there is nothing to do, whether they have searched wrongly or whether something has broken, and they tend to assume the last. A single sentence would do. The designer has a collection of good and bad examples on Confluence and is always glad of more.
  forms: [*visit, *visit]

customers:
  titles: product_title
  heading: "[Customers|Dealing with customers|What customers notice|Letters, bills and promises|The customer's side]"
  paragraphs: |
    Our {12-30} largest customers account for about half of turnover, and each believes that it has a special arrangement. Most of them do. The arrangements are recorded in a ring binder kept by {person}, which is being typed up.
    Customers do not care what system we use, and should ideally not notice the change. What they do notice is being asked for the same details twice. That was the top complaint last year, ahead of price.
    There are {60-140} standard letters, many of them near copies. One still gives the name of a director who retired long ago. Customer Relations thinks that twenty would do and has started on the pruning.
    Reference numbers get read out over bad telephone lines, so they should be short and free of letters that sound alike. Customers also quote old ones for years. Whatever we do, the old numbers have to lead somewhere.
    A fair number of customers still prefer to ring, and some ring the same {user} every time. We have no wish to stop them. The aim is that whoever picks up can see what was last said.
    Invoices go out on the {2-6}th working day of the month, and queries come back for the following fortnight. Most are about a description that meant something to us and nothing to the reader. Clearer wording would pay for itself.
    The account managers would like to be warned before a customer is disappointed, and not afterwards. At present they tend to find out at the yearly review, from a list that the customer has been keeping.
    Our nearest competitor launched a new portal in {month}, with a good deal of publicity. Two customers have since mentioned it, one of them to complain. The board has been advised not to panic.
    Discounts are supposed to follow the published scale. In practice there are {30-80} local variations, some agreed on a handshake. Sales has been asked to decide which it will honour before we try to build any of them.
    When something goes wrong, customers forgive us more readily if we tell them first. The {town} {site} does this as a habit and has the best scores in the company, with no better a record than the others.
    Sales keeps its prospects in Salesforce and will go on doing so. A prospect becomes our concern when the first order is placed, at which point somebody retypes the details, usually with improvements. The two versions then drift apart. Nobody is asking for the systems to be joined in the first release, but Sales would like to be told when a customer of theirs has gone quiet.
    Credit control puts about {15-45} accounts on hold in a typical month. The {site} often finds out when the customer is standing there, which is embarrassing for all concerned. There is a tactful form of words for the occasion, and staff would like it to be in front of them when they need it. They would like even more to have been warned the day before.
    Public bodies make up {8-22} per cent of our business and most of our paperwork. They need their own order number on everything, and will return an invoice unpaid for the lack of it. Some issue a new number every April without telling us. {person} has a calendar of who does what, built up over years, which ought not to remain in one person's drawer.
    We interviewed {10-18} customers of different sizes, with their account managers out of the room. They were kinder than we expected. What they want is to know where things stand without having to ask, and to deal with someone who can make a decision. Not one of them mentioned an app until we did, and then only to say that they had enough of them.
    Cancellations are handled differently in every region. The terms allow a charge when the notice is short, but it is waived more often than not, and there is no record of why. Finance suspects that we are giving away a good deal. The {sites} reply that they know which customers are worth keeping. Both would be content with a box in which to give the reason.
    A customer with several premises may want one bill or many, sent to one place or several, and may change its mind when it gets a new finance manager. {old} copes with this by having the customer entered several times over. Any figure for how many customers we have should therefore be treated with caution; the official one is {3-9},{1-9}00.
    Some of the people we deal with are elderly, unwell or under strain, and staff go to some trouble for them. They ring instead of writing, or ask for a relative by name. This knowledge is passed on by word of mouth and is lost when somebody leaves. Customer Relations is drafting guidance on what may properly be written down, and expects to have it by {month}.
  forms: [*visit, *actions]

hosting:
  titles: platform_title
  heading: "[Where things run|Hosting|Machines and capacity|The estate|Environments]"
  paragraphs: |
    We rent space in two buildings about {25-70} miles apart. The second was chosen for being on a different river. Both are reached through a reception desk that closes at six, which is worth remembering when planning anything physical.
    There are three environments, known as development, staging and production. A fourth, called "temp", has existed for {4-9} years and nobody dares to remove it. {product} should not come to depend on it.
    New hardware takes {8-14} weeks to arrive, and longer near the end of the financial year. Tell us early if you expect to need much. A rough guess now is more use than an exact figure on the day.
    {old} runs on a pair of machines that are past the end of their warranty. Spare parts come from a dealer who also supplies museums. This, more than any argument about features, is what got the programme approved.
    Each team is shown what its share of the platform costs, though no money changes hands. The figures are approximate and go out monthly. They have already led to the quiet disappearance of {11-40} forgotten test machines.
    Everything needs an owner's name on it. Twice a year {person} goes round with a list, and whatever is unclaimed is switched off for a fortnight to see who shouts. Usually nobody does.
    The generators are tested on the first {weekday} of the month. The lights flicker and nothing else should happen. If you notice anything more than that, we would very much like to hear.
    Demand is uneven. Mondays are about {20-60} per cent busier than Fridays, and {rush} is in a class of its own. Sizing for the average is a mistake that we have made before.
    The company has undertaken to cut its electricity use, and the server rooms are a visible part of it. Development machines now go to sleep at eight in the evening. You can ask for yours to be spared, with a reason.
    Staging is refreshed every Sunday with scrambled data. The scrambling is thorough and produces some remarkable names. Anything that you leave there on Friday should be regarded as a gift to the void.
    The platform team is {4-8} people, who also look after the systems for payroll, the telephones and the doors. They take requests through a queue and work through it in order, apart from emergencies. A request that says what you are trying to achieve tends to be dealt with faster than one that specifies a solution, since about half the time the thing already exists.
    The lease on the older server room comes up in {2-4} years, and no decision has been taken on renewing it. A paper on the choices is due to go to the board next {month}. Project teams need not wait for the outcome. They are only asked not to do anything that depends on a particular rack being in a particular building, as the fax gateway unfortunately does.
    Most of the machines are Dell, with a few from HPE that came with an acquisition. They are replaced on a cycle of about six years, a few at a time. The asset register is accurate for anything bought since {person} took it over and is a work of imagination before that. A full count is made each winter, with a torch.
    Cooling is the real limit in the main room. The units were sized for a smaller company, and in the hot spell last summer we had to hire portable ones and prop the door open with a guard beside it. A replacement has been approved and will be fitted over two weekends. Staging may be switched off while the work is done, and we will give notice.
    Maintenance is done on the second Sunday of the month, between six and ten in the morning. The date is in everyone's calendar a year ahead and still comes as a surprise. Most months nothing is noticed. If there is a Sunday on which the business cannot do without you, such as the stocktake, tell us by the start of the quarter and we will work round it.
    Software licences are counted every year, and suppliers have become keener on checking. Some charge by the processor, some by the person and one by a formula that its own salesman could not explain. Before installing anything that has a price, have a word with {person}. We once paid £{11-38},000 for a product that had been put on a large machine merely because there was room.
    Test environments for a particular purpose can be had for the asking, and are usually ready the same day. They come with an end date, which can be extended once without giving a reason. We brought this in after finding one that had been set up for a demonstration to a director who had since retired, and which was still being faithfully kept up to date.
  forms:
    - &equipment |
      [Equipment counted so far|From the survey of the {sites}|{person} has been counting terminals|The latest returns from the {sites}]:

      | {Site} | Terminals | Printers | Surveyed by |
      | --- | --- | --- | --- |
      | {town} | {3-28} | {1-5} | {person} |
      | {town} | {3-28} | {1-5} | {person} |
      | {town} | {3-28} | {1-5} | {person} |
    - *actions

services:
  titles: platform_title
  heading: "[Services|How the parts talk|Application design|Building blocks|Integration]"
  paragraphs: |
    We have no doctrine on how large a service should be. A fair test is whether one team can own it and explain it on one page. The last project ended up with {23-41} of them for six developers, and is not remembered fondly.
    {old} exchanges files with {7-16} other systems, and we are fairly sure that we have found them all. The most recent discovery was a nightly export to the canteen. Each will need a conversation with its owner.
    The accounts package is not being replaced and will not be changed to suit us. It accepts one file a day, in a layout that was fixed before most of the team left school. {person} knows its moods.
    The architecture forum meets on alternate {weekday}s and is friendlier than it sounds. Bring a problem as soon as you have one. It is much harder to help someone who arrives with a finished answer and a deadline.
    Pricing is the most tangled part of the present system. It has been patched for every special case since it was installed, and the only full description is the code. We expect to spend {2-5} months just finding out what it does.
    Name things after what they do. We have had servers named after planets, services named after cheeses, and a long night on which nobody could remember whether Stilton sent the invoices or received them.
    An interface that another team uses is a promise. Adding to it is easy, but taking anything away means finding every caller and waiting for the slowest. It pays to publish less than you could.
    Buying is preferred to building wherever the need is an ordinary one. What is special about {company} is how it handles {records}, and that is where our own effort should go.
    Diagrams go out of date, so we ask for only two: what talks to what, and where the data lives. Put a date and a name on each. A photograph of a clear drawing is perfectly acceptable.
    There are at present three different ideas of what a customer is, held by Sales, Finance and the {sites}. All three are reasonable. {product} will have to live with them, as two attempts at a single definition have already failed.
    A {record} passes through {7-12} states in {old}, though the manual lists five. The others were added to deal with particular situations and have names like HOLD2. We have drawn the whole thing out on a roll of lining paper, which is on the wall by the kitchen. Staff who visit are invited to mark any route that we have missed, and so far every one of them has.
    Payroll takes a feed of hours and allowances from {old} each month. It is a small file, but it is the one that people would notice soonest. The payroll bureau needs {6-10} weeks' notice of any change and charges for testing. We intend to produce exactly the same file, eccentricities included, and to leave improving it for another year.
    Business rules should live where someone from the business can find out what they are. At the moment the answer to "why did it charge that?" takes a developer about a day. We do not need the rules to be editable by everyone, which has been tried elsewhere with lively results. We need the system to be able to show its working.
    Two people can open the same {record} at once, and at present whoever saves last wins without either being told. It happens more than one would think, typically when a customer rings the {site} and head office in quick succession. Staff have adopted the habit of shouting across the room. That does not work between buildings, and something better is expected of us.
    There is a small library of shared code for things such as checking postcodes and working out bank holidays. It has no full-time owner. Anyone may add to it, with a review from another team, and anyone who breaks it is expected to mend it. It is deliberately kept dull; a proposal to turn it into a framework was withdrawn after a short, frank meeting.
    We looked at {3-6} packaged products before deciding to build. Each covered about two thirds of what we do, and a different two thirds. The cost of bending the nearest one to fit came out higher than starting afresh, even after Finance had doubled our estimate. The evaluation is on SharePoint, and is worth reading for its list of things that we had forgotten we did.
    Several departments have built their own tools in Excel and Access that read from {old} directly. We know of {12-30}. Some are trivial, and at least one is how a whole region plans its week. Their authors are understandably nervous. We have promised to go through each with its owner, and to treat them as evidence of what was missing and not as misbehaviour.
  forms:
    - &questions |
      {questions_lead}

      - {question}
      - {question}
      - {question}

network:
  titles: platform_title
  heading: "[The network|Connections|Getting in and out|Links to the outside|Networking]"
  paragraphs: |
    Most {sites} have a decent fibre line. {3-7} are still on copper, and the one at {town} slows noticeably when it rains. Upgrades have been ordered, but depend on permission to dig up other people's land.
    Firewall changes are made on Tuesdays and Thursdays. The form asks what needs to talk to what, and why; the last question is the one that gets requests sent back. "Everything, for testing" has been tried.
    Wireless coverage is good in the offices and patchy in the {spot}, where there is a lot of metal. A survey is planned for {month}. Until then, staff know where to stand.
    We have {9-24} partners who connect to us directly. Their technical staff range from a large department to somebody's nephew. Any change that needs action on their side should be assumed to take a season.
    The address plan was drawn up when the company was a third of its present size, and two acquisitions have been wedged into it since. Ask {person} for a range. Please do not pick one that merely looks free.
    Telephones share the line with everything else, and take priority. If a {site} says that the system is slow at the same time each day, it is worth asking when they hold their conference call.
    Each {site} has a mobile router in a cupboard for emergencies. They are tested quarterly. At the last test two had been borrowed and one had been tidied away so well that it has not been seen since.
    The network is blamed for most things and is guilty of about one in ten. Before raising a ticket, note the time, the place and what exactly was slow. It shortens the argument considerably.
    The company owns {30-85} domain names, mostly bought for campaigns or to stop other people from having them. {product} will live under the main one. There is no need to buy another.
    A digger cut the line to head office in {month}, for the second time at the same spot. The spare route worked as designed. We have since put up a sign, more in hope than expectation.
    The switches at the {sites} are mostly Cisco, and live wherever there was a socket: under stairs, above ceilings and in one case in the ladies' cloakroom. Each has a label asking people not to unplug it. When a whole {site} goes quiet at about six in the evening, the first thing that we ask is whether there is a new cleaner.
    Our contract with the carrier runs until {month} next year. It promises a repair by the end of the next working day, and mostly delivers. Moving a line takes far longer, commonly {9-16} weeks, so we need to hear about a relocation when the lease is being discussed and not when the van is booked. Property has been reminded.
    Cameras, alarms and the heating controls are on a network of their own and cannot see the office one. The firms that install them always ask for this to be relaxed, just for the afternoon. If {product} ever needs something from that side, come and talk to us early, as there is a proper way of doing it and it involves a form.
    About {40-120} people work from home on any given day, most of them from head office. Their connections are their own affair and vary a great deal. The service desk has a short script for telling a problem with our systems from a problem with somebody's teenager, and reports that it is the second about half the time.
    The diagram of the network on the wall in Operations is correct as of {month}. The one on the intranet is not, and we have asked for it to be taken down. If you need to know how two places are joined, {person} can tell you from memory, and will add which farmer's field the cable crosses and what he said about it.
    Two of the {sites} share their buildings with other firms, and take their connection from the landlord. We have no say in how it is run and get no warning of work on it. Both have been offered lines of their own. One is waiting on a wayleave, and the other on a listed-building officer who has views about drilling.
    Large updates for the desktop machines are sent out overnight, a region at a time, so as not to crowd the lines. Staff are asked to leave their computers switched on, and about {60-85} per cent do. The rest receive theirs at nine the next morning, together, and then ring to say that everything is slow.
  forms: [*equipment]

storage:
  titles: data_title
  heading: "[Where data lives|Storage|Data stores|Keeping and finding things|Volumes and growth]"
  paragraphs: |
    {old} holds about {3-14} million {records}, and the number grows by roughly a tenth each year. Nearly all the traffic concerns the most recent few weeks. The rest is consulted rarely, but then usually by a solicitor.
    Scanned paperwork takes up far more room than everything else together. Much of it is blank reverse sides, since the scanners were set up that way and nobody liked to interfere.
    Every set of data has a steward in the business, who decides what it means and who may have it. For {records} that is {person}. Stewards are not technical, and appreciate questions that are put in plain words.
    The free-text notes are where the real knowledge is. They hold gate codes, warnings about dogs and the names of customers' children. They also hold things that should never have been written down, and will need a careful look.
    The present tables have names of eight letters, and columns called SPARE1 to SPARE9. All nine are in use. SPARE4 means something different in each region.
    Copies of live data must not be taken home or put on laptops, however convenient. There is a made-up set of {2-9}0,000 {records} for development. It includes the awkward cases, and more are gladly accepted.
    The administrators like to see a data model while it is still in pencil. They will not redesign it for you, but they have a good eye for the query that will hurt in three years' time.
    Staff mostly look things up by surname, postcode or part of a reference, and often by a misspelling of one of those. Being able to find a {record} from a vague description is what makes a {user} seem brilliant to a customer.
    There is a basement at {town} with {200-700} boxes of paper from before {old}. Nobody proposes to scan them. There is an index, which is itself in one of the boxes.
    Money is to be handled in whole pence. This ought to go without saying, but there is a recurring difference of a few pounds in the ledger that is older than some of the accountants.
    History is the thing that {old} does worst. When an address or a price is changed, the earlier one is simply gone, so a reprinted invoice may not match the one that the customer holds. Finance keeps paper copies for this reason alone. Whatever model we choose ought to be able to say what was true on a given day, as well as what is true now.
    Lists of codes, such as reasons for cancelling or kinds of customer, are maintained by whoever last needed a new one. There are {140-260} reasons for cancelling. The most used is "Other", followed by the one that comes first in the alphabet. The stewards have agreed to cut each list to what fits on a screen, and to meet twice a year to keep it so.
    Staff take photographs far more than they used to, mostly to settle arguments about the condition of something. The pictures sit on whichever phone took them until it is replaced. When one is needed, the request goes round by email. Being able to attach it to the {record} there and then came {4-7}th in the poll of wanted features, and first among supervisors.
    Names need more room than the thirty characters that they get today, and need to keep their accents. We have customers whose names have been wrong on every letter for a decade, and who have stopped mentioning it. Some have one name only, and some trade under a different name from the one that pays. None of this is unusual, and none of it should need a workaround.
    There is a data dictionary, begun with great energy some years ago, that gets as far as the letter F. We do not intend to revive it in that form. A sentence beside each field, written by whoever adds it and kept with the code, stands a better chance. The analysts have offered to read those sentences and to say when they do not understand one.
    The shared drive holds about {2-7} terabytes, in folders named after people who have left. Some of it belongs with customers' records, such as signed agreements and site plans. We will not try to sort through it all. Each {site} will be asked to bring across what it has opened in the past year, and the remainder will be left where it is, read-only.
    Units have caught us out before. Weights are in kilograms except where they are in tonnes, and durations are in hours except in one region, where they are in quarter days. The field is the same in each case and the difference is known only by custom. Every quantity in the new model is to say what it is a quantity of.
  forms: [&finding "{finding}"]

reporting:
  titles: data_title
  heading: "[Reporting|Figures for managers|Reports and analysis|Who needs which numbers|Management information]"
  paragraphs: |
    {old} offers {120-340} reports. We watched for a quarter, and {19-37} were opened. The plan is to rebuild those and wait to see who asks for the others.
    The figure that everyone looks at is the number of {records} completed on time. There are at least three ways of working it out, and each region has chosen the one that suits it. A single definition is being negotiated.
    The Monday pack is put together by hand, and takes {person} most of Friday. It involves {6-14} spreadsheets and one number that is obtained by ringing someone. Nobody will be sorry to see that go.
    Managers ask for live figures, but on questioning most want yesterday's, reliably, by eight o'clock. The exception is the supervisor on the day, who needs to know what is happening now and has no use for a chart.
    Whatever we provide, people will export it to a spreadsheet. We have decided to regard this as a feature. The export should have sensible headings and no merged cells.
    Our financial year starts in {month}, and its periods are of four or five weeks. They do not line up with calendar months. Every new analyst discovers this in the same painful way.
    The trade association collects figures from us each quarter, on a form that changes slightly every time. It is not a large job, but it is a conspicuous one when it is late.
    Comparisons between {sites} need care. A small one can go from best to worst on the strength of two bad days, and has done, with consequences for somebody's bonus. Show the counts beside the percentages.
    When the new figures differ from the old, people will assume that the new ones are wrong. Sometimes they will be right. We should be ready to explain each difference, line by line, for the first few months.
    The analysts are a team of {2-5} and have a waiting list. They are happiest when told what decision a figure is for. Quite often it then turns out that an existing one will do.
    The board sees {8-14} figures each month, on one page, with last year's beside them. The page has not changed in a long while and the directors can read it in a minute. They have made it plain that they do not want a new one. Our task is to produce the same figures with less labour, and to be able to answer the question that usually follows, which is "why?"
    Forecasting is done in Excel by {person}, using a workbook that has been handed down through three holders of the post. It is accurate to within a few per cent, and nobody wishes to disturb it. It needs a weekly count of {records} by region and kind. If that arrives in the same columns as now, the forecasters will consider the programme a success.
    A few large customers have a monthly report written into their contracts, each in its own layout. Preparing them takes the account managers about {3-6} days between them. The contents are much the same. Sales believes that most would accept a common format if it were better than what they get, and will raise it as each contract comes up for renewal.
    Figures about individuals are a sensitive matter. It has been agreed with the staff council that reports will go down to the level of a team and no further, except where a supervisor is looking at their own people's current workload. Any request for a ranking of staff should be referred to Personnel, who have a well-practised way of saying no.
    Late entries make yesterday's totals move. A {record} that was finished on Friday may not be typed up until Tuesday, and so the same report run twice gives two answers. This has caused more distrust than any real error. We plan to mark recent figures as provisional, and to show when each report was produced in type large enough to survive a photocopier.
    The regions were redrawn {2-5} years ago, and will no doubt be redrawn again. Each time, someone has to decide whether history moves with the {site} or stays with the region. Finance wants one and Operations the other. The analysts' advice is to keep enough to do both, since whichever is chosen, the other will be asked for within a month.
    We have started to receive questions about fuel, waste and mileage from customers who have their own environmental reports to write. At present the answers are estimates, and are labelled as such. Nobody expects {product} to solve this. It would help if the design did not make it harder, and {person} can say which few facts would be worth collecting.
  forms: [*actions]

records:
  titles: data_title
  heading: "[Moving and protecting the data|The old records|Data quality|Migration and recovery|Care of the records]"
  paragraphs: |
    We expect to rehearse the move at least {3-6} times. The first attempt is for finding out what breaks, and nobody should be discouraged by it. The last should be boring.
    About {4-12} per cent of customers appear more than once, under slightly different names. Merging them is easy to do and very hard to undo. A person at the {site} will confirm each pair.
    The supplier of {old} will provide an extract for a fee, in a format of its choosing. Relations are correct but not warm. Requests should go through {person}, who has kept on speaking terms.
    Not everything has to come across. Open {records} must, and recent closed ones should. For the remainder a read-only copy will do, provided that somebody can still work it in ten years.
    Two earlier systems were folded into {old}, and their records can still be recognised by their peculiarities. Those from the Northern business have no first names. Those from the other have everything in the address.
    People sometimes ask to see all that we hold about them, and we get about {10-45} such requests a year. Each takes days at present. The privacy officer would like to be consulted before the new design is settled.
    Finance will want the totals to agree before and after the move, to the penny. They have been through this before. It is wise to ask them now which totals they mean.
    Correcting data is the business's job, though we can make it easier. Each {site} gets a short list every week, with the worst first. Short lists get done; the long one that we sent at first did not.
    Records that are subject to a legal dispute must not be altered or tidied in any way. There are {5-19} such cases at present. The company secretary has the list and will not email it.
    The move itself will happen over a weekend, with a decision at noon on Sunday on whether to go ahead. The way back will have been practised as well. Pizza is in the budget.
    The mapping from old fields to new is kept in one workbook, with a row for each and a column for who agreed it. There are {400-900} rows, and about a third are settled. The quick ones have been done. What remains are the fields whose meaning depends on who filled them in, and for those there is no substitute for sitting down with the person concerned.
    Work that is in progress on the day of a move is the awkward part. A {record} may have been started under the old rules and be finished under the new, with a price agreed in between. We expect {40-160} such cases at a typical {site}. Supervisors will get a list the week before, and experience suggests that they will clear most of it to avoid the bother.
    A specialist firm quoted £{60-140},000 to do the migration for us. We declined, though not because of the price. The hard part is knowing what the data means, and they would have had to ask us. We have instead borrowed {person} from Finance, who has been correcting these records for years and takes their faults personally.
    Addresses will be checked against the postal file as they come across. In a trial, {78-91} per cent matched at once and most of the rest were near misses. A stubborn few are correct although the postal file has never heard of them. Those will be marked as confirmed by a person, so that nobody helpfully corrects them again.
    Some customers have died, or ceased trading, and are still sent a calendar every December. Their relatives and liquidators have been patient. The move is a chance to put this right, and Credit Control has a list to start from. Where there is doubt we will bring the record across and mark it dormant, which is easier to reverse than leaving it behind.
    The schedule that says how long each kind of paper is kept was last revised before the merger, and refers to departments that no longer exist. The company secretary is rewriting it. In the meantime nothing should be thrown out on the programme's authority, however unloved it looks. Several {sites} have asked, hopefully, and have been told the same.
    After each rehearsal we will ask a few {users} to look up customers whom they know well. They notice in seconds what no comparison of totals would find: that a regular is missing, or that two brothers have been made into one. It takes an hour of their time. In the first trial it turned up {5-13} faults, of which our own checks had caught two.
  forms: [*finding, *finding, *finding]

access:
  titles: security_title
  heading: "[Access|Accounts and permissions|Who may do what|Signing in|Joiners and leavers]"
  paragraphs: |
    {old} has {40-95} roles, many of them made for one person. We think that six would cover it. The difficulty is not technical: a role has come to be seen as a mark of rank.
    Shared accounts are common at the {sites}, because getting a new one used to take a fortnight. We cannot simply forbid them without mending that. A new starter should be able to work on the first morning.
    People who change jobs tend to keep their old permissions and gain new ones. One long-serving colleague was found to be able to raise, approve and pay the same invoice. Fortunately it had never crossed their mind.
    Managers confirm their staff's access twice a year. The list that they are sent is so cryptic that most approve it whole. Plain descriptions would do more for security than another reminder.
    Staff often cover at a neighbouring {site} at a day's notice. They need to see its {records} while they are there and not afterwards. At present this is arranged by ringing {person}.
    Developers do not have standing access to live customer data. It can be granted for a particular fault, with a second person's agreement. This happened {6-21} times last year.
    Not everybody has a company telephone, and we cannot require people to use their own. Any scheme that assumes a phone in every pocket will fail in the {spot}, where they are not allowed.
    Personnel tells us about leavers on the day, in theory. Agency staff are the gap, since they are not on the payroll and simply stop coming. {team} is working on it with the agencies.
    Now and then a member of staff is also a customer, or related to one. They are not supposed to handle those {records}. It is a matter of trust and the occasional spot check, and we do not plan to automate it.
    The doors are on a separate system, run by Facilities, and will stay that way. Requests to join the two come up regularly. Nobody has yet explained what should happen to the doors when the computers are down.
    Approvals are tied to named people, so work stops when one of them is on holiday. The usual remedy is to leave a signed blank form in a drawer. We need a proper way to hand authority to a deputy for a stated period, and for it to come back by itself. Internal Audit has asked for this in each of its last {2-4} reports.
    There are limits on what each grade may approve: a {user} can give a credit of up to £{5-9}0, a supervisor ten times that, and anything more goes to the regional manager. The amounts have not changed in years and are widely regarded as too low. Finance is reviewing them. Whatever it decides, they will change again and should not be buried in the code.
    Forgotten sign-in details are the largest single cause of calls to the desk, with a peak on the first day after any holiday. The caller's identity is confirmed by ringing back on the number of their {site}. It is slow but has never been fooled, so far as we know. Suggestions for something quicker should go to {person}, who has heard most of them.
    Suppliers' engineers sometimes need to look at a live system. They are given access for the occasion, with one of our people watching, and it is taken away afterwards. They find this tiresome and say that their other customers do not insist on it. We have found that remark to be a useful guide to how carefully they should be watched.
    At a busy counter three people may use one terminal in the space of five minutes. If changing from one to another is slow, they will not do it, and everything will be recorded against whoever arrived first. That person is at present the most productive employee in the company by a wide margin. Any design should be tried at a real counter before it is called finished.
    A few customers are well known, and their records attract more visits than their business would explain. Staff are told at induction that looking without a reason is a disciplinary matter. It has come to that {2-4} times. Personnel would prefer a gentle reminder on the screen to a trap, on the ground that the aim is for it not to happen.
    Apprentices and people on work experience need to see enough to learn from, without being able to commit the company to anything. At present they sit beside someone and watch. Several supervisors have asked for a way of letting them prepare a {record} for another person to check, which would also suit staff who are returning after a long absence.
  forms: [*questions]

assurance:
  titles: security_title
  heading: "[Assurance|Audits and testing|Compliance|What we have to prove|Risk]"
  paragraphs: |
    We are assessed every {month}, over {3-5} days. The assessor is less interested in what our policies say than in whether we do it. A modest procedure that is followed scores better than a splendid one that is not.
    Large customers send security questionnaires, about {15-50} a year, no two alike. {person} keeps a bank of answers. Tell us when you change something that would make one of them untrue.
    An outside firm will test {product} before the pilot. They need booking {6-10} weeks ahead, and time should be left afterwards to mend what they find. They always find something.
    The likeliest attack on us is a plausible email to a busy person. The second likeliest is a lost laptop. Ingenious threats are more fun to discuss, but please deal with the dull ones first.
    If you think that you have caused a security problem, say so at once. Nobody has ever been disciplined here for reporting their own mistake. The same cannot be said of hiding one.
    A privacy assessment is needed before real data is used, even in a trial. The form is {7-15} pages long, and the privacy officer will fill in half of it with you over coffee if asked nicely.
    Suppliers who handle our data are checked before the contract is signed and yearly afterwards. Free services count as suppliers. So does anything that was signed up for just to have a look.
    Last year's assessment produced {3-8} minor findings and no major ones. Most concerned documents that had passed their review date. One concerned a door that was propped open with a fire extinguisher.
    Open-source components are welcome, provided that someone has read the licence. Legal keeps a short list of those that need a conversation. It answers within the week, as a rule.
    Once a year the directors spend a morning on a pretend crisis. Last time it emerged that the emergency contact list was kept only on the system that was supposed to be down. There is now a printed one.
    The risk committee meets quarterly and is chaired by a non-executive director who used to run a hospital. It looks at the top {8-12} risks, and asks of each what has changed since last time. The age of {old} has been on that list for three years. The committee is pleased that something is being done, and has added the programme itself to the list.
    There are {18-34} policies, which all staff confirm each year that they have read. We are under no illusions about this. A two-page summary for project teams is on the intranet and covers nearly everything that is likely to matter. If the summary and a policy disagree, please tell {person}, who will be mortified and will correct whichever is wrong.
    We send a mock phishing message a few times a year. The share of people who click has fallen from {22-35} per cent to {5-9}, and the share who report it has risen, which we care about more. The most successful one so far offered a free parking space. Results are given by department, and no individual's name goes to a manager.
    Desks are meant to be clear at night, and somebody walks round once a month to see. The usual finds are customer letters on the printer and keys in drawers. At the {sites} the greater concern is what can be read from the public side of the counter. A few have moved their monitors, and one has grown a large fern.
    Fraud against us is rare and mostly unimaginative. The usual attempt is a letter announcing that a supplier has changed its bank. Accounts rings the supplier on a number that it already holds, and that is the end of it. Any new way of altering bank details, for suppliers or for refunds, will get close attention from {team} before it goes live.
    Before design goes far, we hold a session in which the team imagines how it would attack its own system. It takes an afternoon and needs no preparation. Having a {user} in the room improves it greatly, as they already know every way round the present controls. What comes out is a short list, which goes into the plan like any other work.
    The insurers send a longer form each year, and the premium depends on the answers. Last time it had {70-130} questions. It is signed by a director, who likes to be sure that it is true. Around {month} you may be asked for a sentence or two about {product}; a plain "not yet" is much more welcome than a hopeful "yes".
  forms: [*risks, *actions]

code:
  titles: delivery_title
  heading: "[Writing and testing code|Day-to-day development|Working practices|Quality|The team's habits]"
  paragraphs: |
    Every change is read by a second person before it goes in. Small ones get a better reading than large ones, and sooner. If a review has been waiting for more than a day, it is fine to go and stand near somebody.
    The team will be {5-9} developers, two testers and a designer, about half of them contractors. We want the knowledge to stay when the contractors go. No part of the system should be understood by only one person.
    We work in fortnights, and plan in detail only for the next one. Estimates are asked for and are not treated as promises. The sponsor has been told this and has very nearly accepted it.
    A test that fails now and then is worse than none, because it teaches people to try again. Mend it or remove it that day. {person} keeps a list of repeat offenders.
    Layout is left to the formatter, so that reviews can be about something else. Nobody likes all of its choices. That is regarded as a sign of fairness.
    A new developer should be able to run the whole thing on the first day, from the written instructions. Each newcomer corrects whatever was wrong with them. The record so far is {2-5} hours.
    Testers join a piece of work at the start, when their questions are cheapest. They have a gift for asking what happens if the customer has two addresses, or none.
    Every developer spends a day at a {site} within their first month. It is not a formality. More than one feature has been dropped, and several simplified, on the train home.
    About a fifth of each fortnight is kept for tidying up. It does not have to be justified item by item. When we have borrowed from it to meet a date, we have always paid more later.
    {weekday} afternoons are free of meetings. Messages sent then may go unanswered until the next morning, and nobody should take offence.
    A piece of work is finished when a {user} could use it, the desk knows about it and nothing has been left for later without being written down. We arrived at this wording after a period in which things were described as done, really done and done done. It is on the wall. Anyone may point at it, regardless of seniority.
    Pairing is encouraged and not required. Some people do their best work that way and some find it exhausting. It is expected for anything that touches prices, and for a newcomer's first fortnight. There are two desks with double keyboards by the window, and for those at home the team has settled on a call that is simply left open.
    Most day-to-day talk happens in Slack. Anything decided there is liable to be lost by the following week, so whoever asked the question writes the answer down somewhere more lasting. Direct messages about the work are gently discouraged, since the next person with the same question cannot find them. Nobody is expected to read it outside working hours.
    Each library that we take on is something to keep up to date for the next ten years. Before adding one, look at who maintains it and how much of it we would use. Updates are applied a few at a time, every week, by whoever is on the rota. The previous project saved them all up, and then needed {5-11} weeks to catch up.
    The product owner sits with the team three days a week and can settle most questions on the spot. For the other two, write the question down with what you propose to do if there is no answer, and carry on. It has turned out that the proposal is accepted about four times in five, and that the fifth is worth the conversation.
    When a fault is found, we first write a test that shows it and only then mend it. We also ask whether it has relatives. Faults seldom come singly: if one screen mishandles a leap year, it is worth ten minutes to look at the others. The testers keep a list of the kinds that we are prone to, and it makes uncomfortable reading.
    There is a talk over lunch every other {weekday}, given by whoever has learned something. Recent subjects have included the history of the postcode, how to read a query plan, and bees. Each person also has {3-6} days a year for courses or conferences. The only condition is that they come back and give one of the talks.
  forms: [*questions, *actions]

releases:
  titles: delivery_title
  heading: "[Releases|Going live|Change control|Shipping changes|From merge to production]"
  paragraphs: |
    {old} is upgraded twice a year, over a weekend, with everyone on standby. We would like releases of {product} to be so frequent and so small that nobody thinks of bringing a sleeping bag.
    Nothing is released in the last two working days of the month, when Finance is closing the books. There is a longer freeze during {rush}. Urgent repairs are allowed, with a director's agreement.
    The change board meets on {weekday}s and gets through about {12-35} items. Routine changes can be approved as a class, once they have a clean record. That is worth working towards.
    Release notes are read by {users}, so write them for {users}. "You can now find a customer by postcode" is a release note. A list of ticket numbers is not.
    Before any release, somebody should be able to say how it would be undone. "We would fix it quickly" is not an answer, though it is the one most often given.
    Whoever wrote a change sees it into production and stays around afterwards. This has done more for quality than any checklist. It has also made late Friday releases rare without our having to ban them.
    The service desk needs to hear about a visible change before the callers do. A two-line message and a picture are enough. They have asked us to stop describing things as minor.
    Screens that change without warning unsettle people, even when the change is an improvement. We will gather up the noticeable ones and introduce them together, with a word from the supervisor.
    Last year {88-97} per cent of changes across the company went in without trouble. Most of the rest were changes to settings, which had been thought too small to test.
    Version numbers mean nothing to the {sites}. When asking which one somebody has, it is quicker to ask what colour the top bar is, and the designer has agreed to bear this in mind.
    There is a calendar of everything that is due to change across the company, kept by {person}. Its purpose is to stop two teams from choosing the same evening and then each blaming the other. It also shows the dates that matter to the business, such as price rises and the stocktake. Look at it before promising anything to anyone.
    Acceptance testing by the business used to mean a fortnight in a basement with a script. People ticked the boxes and found the real problems afterwards. We would now sooner have two {users} try each feature as it is finished, with their own awkward cases, and say whether they would be happy to use it on a busy day.
    An urgent repair follows the same route as any other change, only with people standing by to do their part at once. We do not keep a separate quick way in. A route that is used only in emergencies is one that nobody has practised, and the middle of an emergency is a poor time to discover that it has stopped working.
    The training system has to change when the live one does, or people are taught things that are no longer true. With {old} it lagged by as much as a year. The trainers have asked to be a few days ahead, if anything, so that they can update their exercises. That seems reasonable and costs us very little.
    After each release somebody makes a real {record} from start to finish and then cancels it. It takes {3-8} minutes. There is a customer set up for the purpose, whom Finance knows to ignore, and who has nonetheless been sent a Christmas card and, on one occasion, a final demand.
    Removing a feature needs as much care as adding one. However obscure it is, somebody has built their week round it. We find out who has used it lately, talk to them, and leave a note in its place that says where to go instead. Done in this way it has seldom caused trouble, and the system is the better for being smaller.
    We keep an eye on how long a finished change waits before anyone can use it. For {old} the answer is about {70-130} days. We have not set a target, since targets of that kind are easily met by redefining "finished". The figure is simply shown at each review, and the team is asked what the longest wait was for.
  forms: [*waves, *actions]

monitoring:
  titles: operations_title
  heading: "[Monitoring|Knowing when it is broken|Watching the service|Alarms and incidents|Keeping an eye on things]"
  paragraphs: |
    At present we usually learn of a fault when a {site} rings up. The {town} one is nearly always first, and is known in Operations as the early warning system. We would like to beat them at least half of the time.
    An alarm should mean that a person needs to do something now. Last {month} the night desk received {300-900} of them and acted on eleven. Each new one has to come with a line on what to do about it.
    The most telling sign of health is whether {records} are being created at the usual rate for the time of day. Machines can all look well while nobody is able to work.
    During an incident one person mends and another talks. The talker updates the {sites} every half hour, even if there is nothing new. Silence is what makes people ring.
    Reviews after an incident look for causes and not for culprits. They are open to anyone, and are among the better attended meetings in the building.
    There is a large screen by the kitchen that shows the state of the main systems. It is there for passers-by. A director once saw it turn red and fetched someone, which is the only recorded case of its being useful.
    Slowness does more harm than outright failure, because people put up with it and do not report it. By the time that we heard about the last case, staff had taken to making tea between screens.
    The monthly service review looks at the {3-6} worst days and asks what they had in common. Averages are in the appendix. They have never told us anything.
    Planned work should be announced to the night desk beforehand. Otherwise they will notice, and act, and you will be rung at home by somebody who is being very polite.
    Certain faults come round with the calendar: the first working day of the year, the clocks changing, the day after a bank holiday. {person} keeps an almanac of them.
    Incidents are graded from one to four. A one means that customers are being turned away, and brings in a director; a four can wait for the morning. Anyone may declare an incident, and nobody is criticised for grading it too high. There were {2-5} of the top grade last year, all but one of them involving {old} and the other a squirrel.
    There is a status page for staff, which is kept somewhere separate so that it stays up when we do not. It is written in ordinary language and says what people should do in the meantime. The {sites} have come to trust it, chiefly because it once admitted that we had no idea what was wrong. Please do not spoil that with anything reassuring.
    The overnight work has to be finished before the first {site} opens. It used to be done by three and now ends at about half past five, a little later each year. Nobody noticed the trend until it was drawn on a graph. We would like anything new that runs at night to say how long it took, so that the next such graph draws itself.
    Some failures make no noise at all. A file that should have arrived does not, and everything carries on peacefully without it. The longest that this has gone unnoticed is {9-23} days. For each thing that is supposed to happen regularly, think about who would find out if it stopped, and whether that person is a customer.
    A dashboard should answer a question that somebody really asks. We have {50-140} of them, most made during an incident and never opened again. Operations suggests one for each service, which shows whether people can do their work, and which a person who has just been woken can understand. The others may be kept, but not on the wall.
    Things that expire have caused more of our outages than things that break: a licence, a domain, a company card that a subscription was charged to. There is now a register, and {person} reads it on the first of the month. When you introduce anything with an end date, add it, even if the date seems comfortably far away. They all did.
    Twice a year we break something on purpose, in staging, and see how long it takes the people on duty to find it. They know the day but not the fault. It is taken in good part and there is a small trophy. The exercise nearly always shows that some instruction refers to a screen or a person that is no longer there.
  forms:
    - &tickets |
      {tickets_lead}

      - {ticket}
      - {ticket}
      - {ticket}
    - *risks

support:
  titles: operations_title
  heading: "[Support|When people need help|The service desk|On call|After the launch]"
  paragraphs: |
    The service desk has {5-11} people and is open from seven to seven. It takes about {4-9}00 calls a month on {old}. A third of those are really questions about company procedure, which the desk answers anyway.
    The team that builds {product} will also support it, at least for the first year. The rota is one week in {5-8}. Nobody goes on it until they have shadowed someone who has.
    Each service needs a page that tells a tired stranger what it does, how to tell whether it is working and whom to wake. Operations will try the page out before accepting it, without the author in the room.
    Most {users} ask the person next to them before they ask us. Every {site} has an unofficial expert, and we know who most of them are. Keeping those people informed is the cheapest support there is.
    Priority depends on how many people cannot work, and not on who is asking. This is printed on a card by each telephone, for use when a director rings about a mouse.
    Calls will rise for some weeks after each {site} moves. The desk is taking on {2-4} extra people for the duration. Two of them are former {users}, who have the advantage of being believed.
    If the system is down, the {sites} fall back on printed forms, which are kept in a red folder. Typing them in afterwards is the part that everyone dreads. A quick way of catching up would be valued.
    The help pages for {old} run to {150-420} articles, and the desk uses about fifteen. The new ones will be written as questions come in, and not in advance.
    A caller should have to tell the story only once. When a problem is passed to the developers, what has been tried goes with it. When it is solved, somebody rings back.
    Operations has a long memory for projects that declared victory and left. The handover is complete when they say that it is. Bringing biscuits to the first meeting is customary.
    Callers describe what they see, which is seldom what is wrong. "It has lost my {record}" may mean a filter, a misspelling or the wrong {site}. The desk can share a caller's screen, with permission, and says that this halves the length of a call. A short code on every error message, which could be read out, would help nearly as much.
    The desk has a handful of jobs that it must at present pass to a developer, such as reopening a closed {record} or moving one to a different customer. They come up {20-70} times a month and wait a couple of days each. All are simple. Giving the desk a safe way to do them is likely to be the most popular thing that we build.
    Developers take turns to sit with the desk for a morning, wearing the spare headset. They are asked to listen and not to defend anything. Most come back with a small change that they make the same afternoon. The desk, for its part, has learned which developer to approach about what, and that is worth as much.
    Once a month the desk and the team go through the ten commonest reasons for calling. The aim is to remove one of them for good. It may take a change to a screen, a line in the training or a word with a regional manager. The list for {old} has had the same item at the top for {3-7} years, which we should take as a warning.
    People are asked to rate each call afterwards, and about one in {5-9} does. The scores are high and do not tell us much. The comments are more useful, particularly those that begin "not your fault, but". {person} reads them all and sends a selection round on Fridays, with the names taken out.
    Swapping a week on the rota is arranged between the two people concerned, and needs nobody's approval as long as the calendar is changed. Christmas is drawn by lot in {month}. Anyone who has a new baby, or some comparable emergency, is taken off for as long as they need, and the rest of us close the gap without remark.
    Known faults are listed where the {sites} can see them, each with a way round it and an honest word on when it will be mended. There was some worry that this would look bad. In practice calls fell, and people began writing in with better ways round than ours. Those are now added to the list, with credit to the finder.
  forms: [*tickets, *questions]
