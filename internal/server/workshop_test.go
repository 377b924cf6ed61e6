package server_test

import (
	"net/http"
	"strings"
	"testing"

	"vigil/internal/api"
	"vigil/internal/gate"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

var workshopJobs = []string{"/workshop/check", "/workshop/try", "/workshop/search"}

func TestTheWorkshopsJobsNeedThePassword(t *testing.T) {
	s := servertest.StartWith(t, server.Config{Password: "sesame"})
	for _, job := range workshopJobs {
		s.Request("POST", job, servertest.Object{}).Refused(http.StatusForbidden, "password_needed")
		s.Request("POST", job, servertest.Object{"password": "barley"}).Refused(http.StatusForbidden, "wrong_password")
	}
	s.Request("POST", "/workshop/try", servertest.Object{"password": "sesame", "draft": "["}).Refused(http.StatusBadRequest, "bad_pack")
}

func TestTheWorkshopsJobsAreBoundedInSizeAndForEachAddress(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 100})
	s.Request("POST", "/workshop/check", servertest.Object{"draft": strings.Repeat("#", api.MaxPackBody)}).Refused(http.StatusRequestEntityTooLarge, "too_large")
	for _, job := range workshopJobs {
		refused := false
		for n := 0; n < 3*gate.Allowance && !refused; n++ {
			refused = s.Request("POST", job, servertest.Object{}).Status == http.StatusTooManyRequests
		}
		if !refused {
			t.Errorf("%s has no bound", job)
		}
	}
}
