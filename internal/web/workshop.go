package web

import (
	"io"
	"net/http"

	"github.com/goccy/go-json"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/workshop"
)

func (p *pages) workshop(w http.ResponseWriter, r *http.Request) error {
	p.keepDevice(w, r) // The page has forms that make tables.
	return render(w, r, http.StatusOK, workshopPage())
}

func workshopGuides(w http.ResponseWriter, _ *http.Request) error {
	answerJSON(w, workshop.Guides(), nil)
	return nil
}

// workshopRequest is the body of each of the workshop's jobs.
type workshopRequest struct {
	Password string `json:"password,omitempty"`
	Draft    string `json:"draft,omitempty"`
	Scene    string `json:"scene,omitempty"`
	Seed     uint64 `json:"seed,omitempty"`
	Game     string `json:"game,omitempty"`
	Words    string `json:"words,omitempty"`
}

var errLargeDraft = &game.Refusal{Class: game.ClassTooLarge, Code: "too_large", Detail: "That draft is too large to be a pack, or did not arrive whole."}

// workshopJob needs the server's password, and takes its turn with other heavy jobs.
func (p *pages) workshopJob(job func(*http.Request, workshopRequest) (any, error)) handler {
	run := func(w http.ResponseWriter, r *http.Request) (answer any, err error) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxPackBody))
		if err != nil {
			return nil, errLargeDraft
		}
		var request workshopRequest
		if err := game.ReadJSON(body, &request); err != nil {
			return nil, err
		}
		if err := p.gate.Unlock(r, request.Password); err != nil {
			return nil, err
		}
		err = p.gate.Work(r, func() (err error) {
			answer, err = job(r, request)
			return err
		})
		return answer, err
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		answer, err := run(w, r)
		answerJSON(w, answer, err)
		return nil
	}
}

func checkDraft(_ *http.Request, request workshopRequest) (any, error) {
	return workshop.Check(request.Draft, request.Scene, request.Seed), nil
}

func tryDraft(r *http.Request, request workshopRequest) (any, error) {
	return workshop.Try(r.Context(), request.Draft, request.Seed)
}

func searchOwnScenes(_ *http.Request, request workshopRequest) (any, error) {
	g, err := games.Find(request.Game)
	if err != nil {
		return nil, err
	}
	return workshop.Search(g, request.Words), nil
}

func answerJSON(w http.ResponseWriter, answer any, err error) {
	if err != nil {
		api.Refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(answer) // A failure means that the client has gone.
}
