# People who join the order late: by chance, or because somebody saved them.
scenes:
  - id: newcomer-cordon
    at: newcomer
    only: setting != "wild"
    when: who.rescuer == 0 and attempts > 0
    picture: street day rain
    text: "The road past {place} was shut for an hour, and {who} {was|were} in the queue, swearing, and so {was|were} not at home when the chimney came through the bed. Since then things have been falling over near {who.them}. A sergeant who has seen this before writes down an address, and says that these people may be able to explain."
  - id: newcomer-wrong-number
    at: newcomer
    when: who.rescuer == 0 and attempts > 0
    picture: street dusk fog
    text: "Somebody, ringing for help from {place}, misdialled, and got {who}, who stopped on the pavement to say that it was a wrong number. A yard further on, a balcony came down. {who} {has|have} rung back every day since, and at last {turns|turn} up in person. “It’s just that it doesn’t seem to have finished.”"
  - id: newcomer-ambulance
    at: newcomer
    only: not (place in ["the hospital", "the ward", "the hospital laundry", "the physiotherapy wing", "the mortuary"]) and setting != "wild"
    tags: [illness, vehicles]
    when: who.rescuer == 0 and attempts > 0
    picture: hospital night rain
    text: "The ambulance that was sent to {place} took a wrong turning on its way back to the depot, and so it was passing when {who} went down with a sweet in the windpipe. It should have been eleven minutes away. {who} {comes|come} round with a box of chocolates, to say thank you, and {has|have} to be asked in, and sat down, and told."
    veiled: "Help that was sent to {place} happened to save {who} instead, who must now be sat down and told what that means."
  - id: newcomer-paper
    at: newcomer
    when: who.rescuer == 0
    picture: kitchen day clear
    text: "{who} stopped at a news stand to read about the survivors of {disaster}, and missed a lift that went down nine floors with nobody in it. {who.they} {has|have} kept the page. {who.they} {brings|bring} it to the door, gone soft with folding, and {asks|ask} whether anyone else gets the feeling of being waited for."
  - id: newcomer-flowers
    at: newcomer
    tags: [vehicles]
    when: who.rescuer == 0 and deaths > 0
    cast: {gone: dead and witness}
    picture: graveyard day rain
    text: "{who} stood bareheaded at the kerb while {gone.s} funeral went by, as one does, and {who: was|were} not on the crossing when the lorry came. {who.they} followed the mourners to the cemetery, without knowing why. {who.they} {is|are} still there when it is time to leave, and somebody moves up to make room."
    veiled: "Stopping for {gone.s} funeral kept {who} from a fatal accident, and now {who.they} {is|are} one of {them}."
  - id: newcomer-plain
    at: newcomer
    again: true
    only: who.rescuer == 0
    picture: street day clear
    text: "{who} {was|were} held up for half a minute by one of the survivors, in a doorway, and it was the half a minute that mattered. It takes {who.them} a week to find out whom to ask, and one evening to be told."
  - id: newcomer-told
    at: newcomer
    when: you == who.rescuer
    cast: {you: player}
    picture: kitchen dusk rain
    text: "{who} comes round next day with a plant, and {you} {has|have} to explain. It takes as long as a pot of tea. “So I wasn’t saved,” says {who}. “I was moved.” {who.they} {looks|look} at the plant, and {asks|ask} whether it had better be left here."
  - id: newcomer-introduced
    at: newcomer
    only: stage != "beginning"
    when: who.rescuer > 0
    cast: {other: not player and spared and not is_wilf}
    picture: pub night rain
    text: "{who} is brought round to be introduced, and {other} does not get up. “One more for it to get through,” {other.they} {says|say}. “I’m sorry. I ought to mind for you, and all I can think is that it might make another week.” {who} says that that is quite all right, and sits down by the door."
  - id: newcomer-first-night
    at: newcomer
    only: stage != "beginning"
    when: you == who.rescuer
    cast: {you: player}
    picture: home night storm
    text: "At two that night {who} rings {you}. The wardrobe has just crossed the bedroom. “You said to call if anything seemed odd, and I thought, what a peculiar thing to say.” There is a scraping noise. “I’ll do whatever you say. Where do you all meet?”"
  - id: newcomer-asked
    at: newcomer
    when: you == who.rescuer
    cast: {you: player}
    picture: street dusk clear
    text: "{who} hears the whole of it on a bench, from {disaster} onward, and does not interrupt. “And you knew that, when you did it?” There is no denying it. {who} watches a leaf come down, all the way. “I think that I’d still rather,” {who.they} {says|say}. “Ask me again in a week.”"
  - id: newcomer-party
    at: newcomer
    when: you == who.rescuer
    cast: {you: player}
    picture: restaurant day clear
    text: "{who} insists on buying {you} lunch, and has told the whole café. {you} {waits|wait} until the pudding to explain. “How long?” says {who}; and then, getting no answer, moves a little way out from under the ceiling fan."
  - id: newcomer-form
    at: newcomer
    when: who.rescuer > 0
    picture: street day rain
    text: "For a day or two {who} tells it as a funny story. Then the dog across the road, who has always barked, lies down flat as {who.they} {goes|go} by. That night {who} reads all that there is about {disaster}, and rings up to be told the rest."
  - id: newcomer-diary
    at: newcomer
    when: who.rescuer > 0
    picture: office day clear
    text: "{who} goes home, and finds that the milk has been stopped, and the dentist has let the appointment go. Nobody can say who told them. By evening {who} is on the survivors’ doorstep with a toothbrush, and needs very little explaining to."
  - id: newcomer-name
    at: newcomer
    again: true
    only: who.rescuer > 0
    picture: home dusk clear
    text: "{who} is told that evening what the rescue has let {who.them} in for. {who.they} {spells|spell} out {who.their} name for the list, and {watches|watch} it go down under the others."
  - id: newcomer-taxi
    at: newcomer
    tags: [vehicles]
    when: who.rescuer == 0
    picture: street night rain
    text: "One of the survivors took the last taxi on the rank, and so {who} had to walk, and {who: was|were} not being driven over the canal bridge when it gave way. The driver remembers the address, and brings {who.them} round for nothing."
    veiled: "One of the survivors made {who} late, and so, without meaning to, saved {who.their} life."
  - id: newcomer-umbrella
    at: newcomer
    when: who.rescuer == 0
    picture: station day rain
    text: "{who} went back up the platform with an umbrella that one of the survivors had left, and so {who: was|were} not under the clock when it fell. There is an address on the handle. {who.they} {stands|stand} on the step, holding it out, and {does|do} not seem able to let go of the other end."
  - id: newcomer-appointment
    at: newcomer
    when: who.rescuer == 0
    picture: hospital day clear
    tags: [illness]
    text: "One of the survivors has stopped keeping appointments, and the doctor gave a spare ten minutes to {who}. They were enough to find something that had been set for Thursday. It is out now, and in a jar. But the ceiling over {who.s} bed has begun to sag, and the receptionist thinks that there are some people whom {who.they} ought to meet."
    veiled: "{who} was saved by an appointment that one of the survivors did not keep, and is sent round to meet {them}."
  - id: newcomer-next-door
    at: newcomer
    when: who.rescuer == 0
    picture: home night clear
    text: "{who} {lives|live} through the wall from one of the survivors, and {who: was|were} kept awake by the pacing, and so smelt the gas. {who.they} {comes|come} round to say thank you. While {who.they} {is|are} saying it, the number drops off the door, and it is thought best to ask {who.them} in."
  - id: newcomer-bolt
    at: newcomer
    only: attempts > 1
    when: who.rescuer == 0
    picture: street day clear
    text: "One of the survivors has taken to tightening things in passing, such as the bracket of a shop sign, under which {who} {waits|wait} each morning for the doors to open. On Tuesday it groaned, and held, and {who.they} heard something say *oh* in a disappointed way. The shopkeeper knows who had the spanner."
