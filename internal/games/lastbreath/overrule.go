package lastbreath

// Attempt is a character's roll at one of the turn's approaches, which are numbered from 1.
type Attempt struct {
	Who                 ID
	Approach, Successes int
}

// Decider is the attempt that settles the turn for everyone: that of the trouble's owner, or else the best roll at an approach
// which excludes the others. Its Who is 0 if the approaches can all be carried out (LB-46).
func Decider(approaches []Approach, attempts []Attempt) (best Attempt) {
	for _, attempt := range attempts {
		a := &approaches[attempt.Approach-1]
		if a.Owner == attempt.Who {
			return attempt
		}
		if (a.Excludes || a.Owner != 0) && (best.Who == 0 || attempt.Successes > best.Successes) {
			best = attempt
		}
	}
	return best
}

// Overrules reports whether a decider's approach rules out the one with a number.
func (a Attempt) Overrules(approach int) bool {
	return a.Who != 0 && approach != 0 && approach != a.Approach
}

// carriesOut reports whether a character has rolled and was not overruled. What is not done gains, costs and risks nothing.
func (s *State) carriesOut(c *Character) bool {
	var attempts []Attempt
	for other := range s.group() {
		if hand := &other.Hand; hand.Rolled != nil && hand.Approach > 0 {
			attempts = append(attempts, Attempt{other.ID, hand.Approach, hand.Rolled.Roll.Faces.Odd()})
		}
	}
	return c.Hand.Rolled != nil && !Decider(s.Scene.Approaches, attempts).Overrules(c.Hand.Approach)
}
