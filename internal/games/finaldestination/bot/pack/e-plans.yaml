# More guarding, which is the plan that is made most often.
scenes:
  - id: e-guard-taster
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {tries|try} everything before {ward} {does|do}: the stair, the tap, the chair, the soup. It all holds. It has the politeness of something that is waiting for the right person."
  - id: e-guard-monitor
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {borrows|borrow} a pair of walkie-talkies, and {lies|lie} all night with one on the pillow, listening to {ward} breathe. Towards four there are two people breathing. {you} {flings|fling} open the door, and {ward} {is|are} alone."
  - id: e-guard-umbrella
    at: plan
    only: stage != "climax"
    when: plan == "guard"
    picture: street day clear
    text: "For three days {you} {walks|walk} on the outside of {ward}, with an umbrella up in all weathers. On the third evening there is a roofing nail standing in it, which neither of {them} heard arrive."
