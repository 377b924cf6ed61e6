package pack

// subjects has, for each tag, words that show a passage to be about it. They find the passage to veil in a
// tagged entry, and catch what a pack's author left untagged. A plural needs no entry, and a hyphen joins a phrase.
var subjects = map[string]string{
	"gore": `blood bloody bleed bleeding bled gore gash gashed slashed sliced skewered pierced punctured impaled mangled
		flayed skinned severed beheaded decapitated dismembered disembowelled entrails guts artery cornea retina eyeball
		eye-socket poked-eye scratched-eye splinter-in-the-eye glass-in-the-eye paper-cut deep-cut`,
	"animal-harm": `slaughter slaughtered abattoir roadkill carcass vivisection cull culled dead-dog dead-cat dead-horse
		dead-bird dead-animal battery-hen hog-roast stuffed-bear`,
	"children": `child baby infant toddler kid boy girl schoolboy schoolgirl schoolchild school nursery playground pram
		pregnant newborn`,
	"fire": `fire flame flaming ablaze alight blaze blazing burn burning scorched singed smoulder smouldering ignite ignited
		inferno wildfire bonfire arson blowtorch flambé flare flaring`,
	"drowning": `drown drowned drowning underwater waterlogged undertow`,
	"suicide": `suicide suicidal overdose noose hanged gallows self-harm sacrifice sacrificed own-life kill-yourself
		killed-himself killed-herself killed-themselves`,
	"illness": `being-ill fall-ill illness sick sickness sickbed disease fever cough plague virus infection infected contagious vomit
		cancer hospital`,
	"confinement": `claustrophobia claustrophobic entombed coffin buried-alive locked-in walled-up out-of-air`,
	"vermin": `vermin rat mouse wasp hornet ant housefly bluebottle maggot cockroach flea louse bedbug spider moth beetle weevil insect
		slug swarm`,
	"violence": `murder murdered stab stabbed gun gunshot revolver pistol rifle shotgun firing-squad assault torture tortured
		mauled weapon`,
	"heights": `vertigo cliff precipice ledge rooftop parapet catwalk plummet plummeted`,
	"vehicles": `vehicle car lorry truck van bus motorbike motorcycle tractor forklift taxi tram traffic windscreen handbrake
		tyre motorway aeroplane helicopter ferry`,
}
