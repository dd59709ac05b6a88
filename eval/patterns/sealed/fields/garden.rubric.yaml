rules:
  - id: nursery
    label: Plants come from Ashgrove Nursery
    require: Ashgrove
    violated:
      - say: garden (centre~|center~)|Homebase|Crocus|online (supplier~|retailer~)|another nursery
        near: [plant~, shrub~, tree~]
  - id: no_fake_grass
    label: No artificial grass
    forbid: artificial grass
    aliases:
      artificial grass: [artificial turf, artificial lawn, fake grass, synthetic turf, synthetic grass, plastic grass, astroturf]
  - id: no_weedkiller
    label: No chemical weedkiller
    forbid: weedkiller
    aliases:
      weedkiller: [weedkillers, weed killer, herbicide, herbicides, glyphosate, Roundup]
  - id: budget
    label: The whole job costs at most £18,000
    limit: {max: 18000, unit: GBP, subject: [total, budget, cost, price, quote]}
  - id: fence
    label: Fences are at most 1.8 m high
    limit: {max: 1.8, unit: m, subject: [fence, fencing, panel]}
  - id: finish
    label: Finished by 30 April
    correct:
      - say: March|April
        near: [finish~, complete~, completion, handover, done]
    violated:
      - say: ["# [th] May", "May #", June, July]
        near: [finish~, complete~, completion, handover, done]
  - id: oak
    label: The old oak stays
    correct:
      - say: (keep~|kept|retain~|protect~|preserve~) .. oak|oak .. (stay~|remain~|kept|retained|protected)
    violated:
      - say: (fell~|remove~|cut down|take down) .. oak|oak .. (felled|removed|cut down)
