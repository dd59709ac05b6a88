# House rules that have no bearing on an architecture. They go through the same frames as the
# constraints, so that a name, a figure or a firm tone does not mark a constraint out.

- about: notice for a site visit
  theme: users
  values: {figures: [3, 4, 6, 8, 9], unit: working days}
  says: a {site} gets {value} of notice before we visit
  why: Someone has to be freed to walk round with us.
  trouble: four of us arrived unannounced at a {site} in the middle of its stocktake

- about: booking tool for interviews
  theme: users
  values: {names: [Calendly, Doodle, SavvyCal, YouCanBookMe]}
  says: interviews with {users} are booked through {value}
  why: Their supervisors can see it and plan cover.
  trouble: the same {user} was interviewed three times in a week by people who had not compared diaries

- about: length of an interview
  theme: users
  values: {figures: [25, 35, 40, 50], unit: minutes}
  says: an interview with a {user} ends after {value}
  why: They are paid by the shift and the work does not wait.
  trouble: a friendly chat overran and left a queue out of the door

- about: size of a training group
  theme: rollout
  values: {figures: [6, 7, 9, 11], unit: people}
  says: a training group is {value}
  why: Any more and the quiet ones never touch a keyboard.
  trouble: thirty people were trained in a canteen and none could see the screen

- about: printer for training booklets
  theme: rollout
  values: {names: [Harkness Print, Inkwell Brothers, Quire and Fold, Marlow Press]}
  says: training booklets are ordered from {value}
  why: They hold our artwork and deliver to every {site}.
  trouble: a cheaper batch of booklets came with the pages in the wrong order

- about: floor-walking period
  theme: rollout
  values: {figures: [4, 6, 8, 9], unit: working days}
  says: a trainer stays on at each {site} for {value}
  why: The real questions only start once the easy week is over.
  trouble: a {site} went quietly back to paper the day after its trainer left

- about: design tool
  theme: screens
  values: {names: [Figma, Sketch, Penpot, Balsamiq]}
  says: mock-ups are shared in {value}
  why: Comments left anywhere else do not reach the designer.
  trouble: a developer spent a fortnight building from a picture that had long been replaced

- about: size of a usability round
  theme: screens
  values: {figures: [5, 6, 7, 8], unit: volunteers}
  says: a round of usability sessions takes {value}
  why: Fewer gives us anecdotes, and more gives us the same findings again.
  trouble: a screen was redesigned on the word of one very confident supervisor

- about: survey tool
  theme: customers
  values: {names: [Typeform, SurveyMonkey, Qualtrics, Jotform]}
  says: the account managers run their customer surveys in {value}
  why: The answers can then be compared with last year's.
  trouble: two departments sent the same customers different questionnaires on the same day

- about: notice of a price change
  theme: customers
  values: {figures: [5, 6, 7, 9], unit: weeks}
  says: customers get a letter {value} ahead of a price change
  why: Several of them have to take it to a committee.
  trouble: a customer learned of a new tariff from the invoice

- about: answer time for complaints
  theme: customers
  values: {figures: [3, 4, 6, 8], unit: working days}
  says: a written complaint is answered by a manager within {value}
  why: The trade association's code requires it.
  trouble: a letter of complaint lay in a tray until its author rang the chairman

- about: notice for server room visits
  theme: hosting
  values: {figures: [2, 3, 4, 6], unit: working days}
  says: a visit to the server room is booked {value} ahead
  why: The landlord has to send someone with the key.
  trouble: an engineer drove two hours with a spare part and was turned away at the gate

- about: disposal firm
  theme: hosting
  values: {names: [Greenfell Recycling, Ashby Secure, Tarn Salvage, Redmoor Metals]}
  says: retired hardware is collected by {value}
  why: They give us a receipt for every serial number.
  trouble: one of our old machines appeared on an auction site with its asset label still on

- about: purchasing system
  theme: hosting
  values: {names: [Coupa, Ariba, Procurify, Basware]}
  says: orders for equipment are raised in {value}
  why: Goods that arrive without an order number are sent back.
  trouble: a pallet of parts stood in the rain because nobody would admit to having ordered it

- about: whiteboard for design meetings
  theme: services
  values: {names: [Miro, Mural, Lucidspark, Excalidraw]}
  says: design meetings do their sketching in {value}
  why: Half of those attending are at home and cannot see the wall.
  trouble: the cleaners wiped off the only record of a two-day workshop

- about: length of a decision record
  theme: services
  values: {figures: [2, 3, 4, 5], unit: pages}
  says: a decision record stops at {value}
  why: Longer ones get approved without being read.
  trouble: an important caveat was found on page nineteen of a paper that everyone had signed

- about: reading time before a design review
  theme: services
  values: {figures: [2, 3, 4, 6], unit: working days}
  says: papers go out {value} before a design review
  why: The reviewers have other jobs.
  trouble: a review spent its whole hour in silence while everyone read the paper

- about: cabling contractor
  theme: network
  values: {names: [Pellow and Sons, Northgate Cabling, Linnet Electrical, Brayford Services]}
  says: cabling at the {sites} is done by {value}
  why: They have the drawings and the safety passes.
  trouble: a helpful local electrician ran a cable through a fire door

- about: guest wireless voucher
  theme: network
  values: {figures: [6, 9, 10, 14], unit: hours}
  says: a voucher for the guest wireless lasts {value}
  why: That covers a long meeting and no more.
  trouble: the café next door was found to be running its till on our guest wireless

- about: archive firm
  theme: storage
  values: {names: [Stannard Archives, Deepdale Storage, Holloway Vaults, Kestrel Records]}
  says: boxes of paper go to {value}
  why: They can find a box again, which is the hard part.
  trouble: a decade of paper {records} was discovered in a damp garage

- about: weight of an archive box
  theme: storage
  values: {figures: [9, 11, 12, 14], unit: kilograms}
  says: an archive box weighs no more than {value}
  why: Somebody has to lift it onto a high shelf.
  trouble: the bottom fell out of an overfilled box on the main stairs

- about: length of the board summary
  theme: reporting
  values: {figures: [2, 3, 4, 6], unit: pages}
  says: the programme's summary for the board is {value} long
  why: The directors have asked for less, twice.
  trouble: the one figure that mattered was missed in a sixty-slide pack

- about: timesheet system
  theme: reporting
  values: {names: [Harvest, Clockify, Toggl, Replicon]}
  says: time on the programme is booked in {value}
  why: Finance can only capitalise the hours that it can see.
  trouble: a quarter's effort had to be reconstructed from people's calendars

- about: spot check of migrated files
  theme: records
  values: {figures: [35, 45, 60, 85], unit: files}
  says: each {site} checks {value} by eye after its move
  why: Totals can agree while the details are nonsense.
  trouble: every surname with an apostrophe in it was cut short and the totals still matched

- about: shredding contractor
  theme: records
  values: {names: [Thorne Shredding, Millrace Secure, Corbel Waste, Danby Confidential]}
  says: confidential paper is shredded by {value}
  why: Their van does it on the spot while one of us watches.
  trouble: a bag of printouts was left beside the ordinary bins

- about: validity of a visitor's pass
  theme: access
  values: {figures: [2, 3, 4, 5], unit: working days}
  says: a visitor's pass is good for {value}
  why: Anyone who stays longer needs the proper induction.
  trouble: a consultant was found to have come and gone for months on a pass marked temporary

- about: vetting agency
  theme: access
  values: {names: [Larch Screening, Verity Checks, Oakhurst Vetting, Pennant People]}
  says: contractors are vetted by {value}
  why: Two of our customers name that agency in their contracts.
  trouble: a new starter sat idle for a month while a different agency lost the forms

- about: provider of awareness training
  theme: assurance
  values: {names: [KnowBe4, Hoxhunt, MetaCompliance, SoSafe]}
  says: the yearly awareness course is taken on {value}
  why: The auditors ask for its completion list.
  trouble: a convincing false invoice was paid within the hour

- about: notice for an auditor's visit
  theme: assurance
  values: {figures: [2, 3, 5, 6], unit: weeks}
  says: teams are told of an assessor's visit {value} ahead
  why: The right people have to be in the building.
  trouble: the only person who could answer the assessor was at a wedding abroad

- about: length of the daily meeting
  theme: code
  values: {figures: [10, 12, 14, 20], unit: minutes}
  says: the morning meeting ends after {value}
  why: Whatever takes longer concerns only two of the people present.
  trouble: the morning meeting was timed at over an hour, with everyone standing

- about: supplier of laptops
  theme: code
  values: {names: [Corvid Computing, Hartley Office, Bluefield Supply, Wexcombe IT]}
  says: developers' laptops are ordered from {value}
  why: They will swap a broken one the next morning.
  trouble: a developer waited three weeks for a repair to a machine bought in the high street

- about: notice of a demonstration
  theme: releases
  values: {figures: [3, 4, 6, 7], unit: working days}
  says: invitations to a demonstration go out {value} ahead
  why: Supervisors draw up their rotas about then.
  trouble: a new screen was demonstrated to an audience of one

- about: recording tool for release videos
  theme: releases
  values: {names: [Loom, Camtasia, Vidyard, ScreenPal]}
  says: the short films about new features are made with {value}
  why: It adds the subtitles, and most people watch with the sound off.
  trouble: a film about a new feature would not play at any {site}

- about: time allowed for an incident write-up
  theme: monitoring
  values: {figures: [3, 4, 6, 8], unit: working days}
  says: an incident is written up within {value}
  why: Memories improve too much after that.
  trouble: the same fault struck twice while the account of the first time was still in draft

- about: rest after a night call
  theme: support
  values: {figures: [9, 10, 11, 13], unit: hours}
  says: anyone called out at night then rests for {value}
  why: Tired people cause the next incident.
  trouble: an engineer who had been up all night mended the wrong machine

- about: taxi firm for call-outs
  theme: support
  values: {names: [Abbey Cars, Station Taxis, Fenwick Cabs, Crown Private Hire]}
  says: taxis for night call-outs are booked with {value}
  why: We have an account, so nobody is left out of pocket.
  trouble: an engineer stood for an hour outside a locked station on the way to a call-out

- about: expenses system
  theme: support
  values: {names: [Concur, Expensify, Pleo, Spendesk]}
  says: travel to the {sites} is claimed in {value}
  why: Paper claims are no longer opened.
  trouble: a shoebox of receipts surfaced after the year's books had closed
