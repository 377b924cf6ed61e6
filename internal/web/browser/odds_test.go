package browser

import "testing"

func TestTheOddsPageAnswersAndRefuses(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	for _, size := range []screen{smallPhone, phone, laptop} {
		p := s.device(size)
		p.visit(s.url + "/odds")
		p.sees("193/512")
		p.audit("odds")
		p.visit(s.url + "/odds?search=14&search=3,2,2&check=-1")
		p.sees("127185/262144")
		p.until(`document.querySelector("#check [role=alert]")`)
		p.audit("odds refused")
	}
}
