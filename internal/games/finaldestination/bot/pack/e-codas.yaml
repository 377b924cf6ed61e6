# Codas that fit anyone, so that a full table does not hear the plain one twice.
scenes:
  - id: e-coda-kerb
    at: coda
    only: who.spared
    picture: street day clear
    text: "One day in May {who} {crosses|cross} a road while thinking about something else, and {has|have} to sit down on the far kerb. It is the first time since {disaster}."
  - id: e-coda-numbers
    at: coda
    picture: shop day clear
    text: "{who} {gets|get} a new phone, and the shop offers to leave out the numbers that are never rung. {who.they} {has|have} them all brought across."
  - id: e-coda-screwdriver
    at: coda
    picture: street day clear
    text: "{who} {carries|carry} a small screwdriver now, and {is|are} asked to leave a cinema, two restaurants and a christening. Nothing has ever fallen down in any of them."
  - id: e-coda-milk
    at: coda
    picture: shop day clear
    text: "For a year {who} {buys|buy} milk by the half pint. Then there is a calendar in the post office, reduced, with all twelve months in it, and {who.they} {takes|take} it to the till."
  - id: e-coda-bench
    at: coda
    picture: street day clear
    text: "{who} {pays|pay} for a bench, near where it all began, and cannot think what to put on the plate. It says *Sit here. It has been checked.*"
  - id: e-coda-sea
    at: coda
    only: who.spared
    picture: home day clear
    text: "{who} {moves|move} to a town where nobody has heard of {disaster}, and {is|are} known there as a good listener, who will not sit under the clock."
  - id: e-coda-ticket
    at: coda
    only: who.spared and not cressida_sold
    picture: home day clear
    text: "The ticket stays in {who.s} wallet until the number has worn off. {who.they} still {knows|know} it, and {uses|use} it for nothing, not even the bicycle lock."
  - id: e-coda-birthday
    at: coda
    picture: home day clear
    text: "{who} {has|have} a birthday, with candles, indoors. Everyone remarks on how long {who.they} {looks|look} at them before blowing."
