# The usual codas tell of a settled life at home. These take their place when the group has lost that home, or is starving.
scenes:
  - id: end-coda-away-player-1
    at: coda
    when: who.player and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} never {sees|see} the old street again, and {finds|find} that {who.lost} has come along anyway."
  - id: end-coda-away-player-2
    at: coda
    when: who.player and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} {wakes|wake} for a long time expecting the door to be on the other side."
  - id: end-coda-away-player-3
    at: coda
    when: who.player and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} {tells|tell} {who.lost} about each new thing, and {has|have} to explain more and more."
  - id: end-coda-away-player-4
    at: coda
    when: who.player and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} can still go round {home} with {who.their} eyes shut, and some nights {does|do}."
  - id: end-coda-away-survivor-1
    at: coda
    when: who.survivor and who.here
    only: (outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))) and road_end != "canal"
    must: true
    text: "{who} looked back only once, and then offered to carry something."
  - id: end-coda-away-survivor-2
    at: coda
    when: who.survivor and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} {has|have} kept a spoon from {home}, and will eat with no other."
  - id: end-coda-away-survivor-3
    at: coda
    when: who.survivor and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} {speaks|speak} of those few days at {home} as if they had been years."
  - id: end-coda-away-survivor-4
    at: coda
    when: who.survivor and who.here
    only: (outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))) and road_end != "canal"
    must: true
    text: "{who} {is|are} first up in any strange place, and {has|have} found the water before you wake."
  - id: end-coda-away-survivor-5
    at: coda
    when: who.survivor and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))
    must: true
    text: "{who} still {puts|put} {who.their} bedding on the same side of yours."
  - id: end-coda-away-survivor-6
    at: coda
    when: who.survivor and who.here
    only: (outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))) and road_end != "canal"
    must: true
    text: "{who} had not expected to see anywhere else, and {looks|look} at all of it."
  - id: end-coda-away-animal-1
    at: coda
    when: who.animal and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked")) and not (who.large and river_end == "boat")
    must: true
    text: "{who} will sleep only beside whatever smells most of {home}."
  - id: end-coda-away-animal-2
    at: coda
    when: who.animal and who.here
    only: (outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))) and road_end != "canal" and not (who.large and river_end == "boat")
    must: true
    text: "{who} never {asks|ask} where this is. You are in it."
  - id: end-coda-away-animal-3
    at: coda
    when: who.animal and who.here
    only: (outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked"))) and road_end != "canal" and not (who.large and river_end == "boat")
    must: true
    text: "{who} {inspects|inspect} each new place from end to end, and {allows|allow} it."
  - id: end-coda-away-animal-4
    at: coda
    when: who.animal and who.here
    only: outcome in ["won", "time"] and (end_left or boat_end in ["sailed", "all", "begged"] or doubt_end == "left" or river_end == "boat" or voice_end == "went" or road_end in ["north", "canal"] or outcome == "won" and (road_end == "walked" or voice_end == "walked")) and not (who.large and river_end == "boat")
    must: true
    text: "There was never any question of leaving {who}, who never supposed that there was."
  - id: end-coda-away-animal-large
    at: coda
    when: who.large and who.here
    only: outcome in ["won", "time"] and river_end == "boat"
    must: true
    again: true
    text: "{who} would not go in a boat, and was turned loose up the hill. When the water is down you walk back, and are looked at over a wall."
  - id: end-coda-lean-player-1
    at: coda
    when: who.player and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {tells|tell} {who.lost} that it may not be long now, but that there are one or two things to try first."
  - id: end-coda-lean-player-2
    at: coda
    when: who.player and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {has|have} made a new hole in {who.their} belt, and left room for another."
  - id: end-coda-lean-player-3
    at: coda
    when: who.player and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} can see {who.lost} very clearly these days, and {takes|take} care not to look for too long."
  - id: end-coda-lean-player-4
    at: coda
    when: who.player and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {thinks|think} no further than tomorrow, and so far there has been one."
  - id: end-coda-lean-survivor-1
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {claims|claim} not to be hungry, and {is|are} getting good at it."
  - id: end-coda-lean-survivor-2
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {has|have} stopped asking how much is left."
  - id: end-coda-lean-survivor-3
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {talks|talk} about what to plant next year, and you let {who.them}."
  - id: end-coda-lean-survivor-4
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard")) and who.age < 70 and not who.child
    must: true
    text: "{who} could have tried {who.their} luck alone, and {has|have} not once brought it up."
  - id: end-coda-lean-survivor-5
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {sleeps|sleep} a great deal now, with one hand on your sleeve."
  - id: end-coda-lean-survivor-6
    at: coda
    when: who.survivor and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} still {says|say} good morning, every time that it is one."
  - id: end-coda-lean-animal-1
    at: coda
    when: who.animal and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {gets|get} a share of whatever there is. It has not been discussed."
  - id: end-coda-lean-animal-2
    at: coda
    when: who.animal and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    tags: animal-harm
    veiled: "{who} {keeps|keep} close to you."
    text: "You can feel all of {who.s} bones now. {who.they} {keeps|keep} them close to you."
  - id: end-coda-lean-animal-3
    at: coda
    when: who.animal and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {has|have} no doubt that you will think of something."
  - id: end-coda-lean-animal-4
    at: coda
    when: who.animal and who.here
    only: outcome == "time" and (road_end == "walked" or voice_end == "walked" or harvest_end == "fast" or winter_end in ["climbed", "answered", "shut"] or doubt_end in ["brick", "carried", "stayed"] or river_end == "ran" or storm_end == "open" or told("end-cupboard"))
    must: true
    text: "{who} {settles|settle} beside you whenever you have to rest, which is oftener now."
