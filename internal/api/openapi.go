package api

import (
	"net/http"
	"path"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/gate"
	"vigil/internal/table"
)

// anyView and anyMove stand, in a route, for bodies whose shape depends on the game.
type (
	anyView struct{}
	anyMove struct{}
	anyFile struct{}
)

// description serves the OpenAPI document, which is made when it is first asked for.
func description(root string) http.HandlerFunc {
	document := sync.OnceValue(func() *huma.OpenAPI { return describe(root) })
	return func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, http.StatusOK, "application/json", document())
	}
}

func describe(root string) *huma.OpenAPI {
	schemas := huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		return path.Base(t.PkgPath()) + "." + huma.DefaultSchemaNamer(t, hint)
	})
	doc := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Vigil", Version: "1", Description: "Play Last Breath and Final Destination. The page docs/api.md is the guide."},
		Servers: []*huma.Server{{URL: root + Prefix}},
		Components: &huma.Components{
			Schemas:         schemas,
			SecuritySchemes: map[string]*huma.SecurityScheme{"seat": {Type: "http", Scheme: "bearer"}},
		},
	}
	for _, r := range routes {
		doc.AddOperation(r.operation(schemas))
	}
	return doc
}

func (r route) operation(schemas huma.Registry) *huma.Operation {
	content := func(contentType string, body any) map[string]*huma.MediaType {
		if body == nil {
			return nil
		}
		return map[string]*huma.MediaType{contentType: {Schema: schemaOf(schemas, body)}}
	}
	op := &huma.Operation{
		Method: r.method, Path: r.path, OperationID: r.id, Summary: r.summary,
		Responses: map[string]*huma.Response{
			strconv.Itoa(r.status): {Description: http.StatusText(r.status), Content: content("application/json", r.response)},
			"default":              {Description: "Refused: nothing changed", Content: content("application/problem+json", Problem{})},
		},
	}
	if r.request != nil {
		op.RequestBody = &huma.RequestBody{Required: true, Content: content("application/json", r.request)}
	}
	parameter := func(name, in, kind, about string) {
		op.Parameters = append(op.Parameters, &huma.Param{Name: name, In: in, Required: in == "path", Description: about, Schema: &huma.Schema{Type: kind}})
	}
	if r.seated {
		op.Security = []map[string][]string{{"seat": {}}}
		parameter("id", "path", huma.TypeString, "The table")
	}
	switch path.Base(r.path) {
	case "moves":
		parameter("Idempotency-Key", "header", huma.TypeString, "A move sent again under the same key is not made again")
	case "tables", "archives":
		parameter(gate.PasswordHeader, "header", huma.TypeString, "The password, on a server that asks for one")
	case "scenes":
		parameter("q", "query", huma.TypeString, "Words that a scene must have")
	case "chronicle":
		parameter("format", "query", huma.TypeString, "html or markdown")
		parameter("detail", "query", huma.TypeString, "story, or all to add the dice and the book-keeping")
	case "log", "live":
		parameter("after", "query", huma.TypeInteger, "The number of the last entry that the caller has")
	}
	return op
}

func schemaOf(schemas huma.Registry, body any) *huma.Schema {
	choice := &huma.Schema{}
	switch body.(type) {
	case anyView:
		for _, g := range games.All {
			// A view is the table's members and the game's in one object, so neither may forbid the other's.
			parts := []*huma.Schema{}
			for _, part := range []any{&table.View{}, g.View} {
				ref := schemas.Schema(reflect.TypeOf(part), true, "")
				schemas.SchemaFromRef(ref.Ref).AdditionalProperties = true
				parts = append(parts, ref)
			}
			choice.AnyOf = append(choice.AnyOf, &huma.Schema{Title: g.Title, AllOf: parts})
		}
	case anyFile:
		choice.Type, choice.Description = huma.TypeObject, "An archive. Its member vigil_archive is the version of its format."
	case anyMove:
		choice.AnyOf = moveSchemas(schemas, table.Moves)
		for _, g := range games.All {
			choice.AnyOf = append(choice.AnyOf, moveSchemas(schemas, g.Moves)...)
		}
	default:
		return schemas.Schema(reflect.TypeOf(body), true, "")
	}
	return choice
}

func moveSchemas(schemas huma.Registry, catalog *game.Catalog[game.Move]) []*huma.Schema {
	var refs []*huma.Schema
	for _, name := range catalog.Names() {
		move, _ := catalog.New(name)
		ref := schemas.Schema(reflect.TypeOf(move), true, "")
		schema := schemas.SchemaFromRef(ref.Ref)
		schema.Title, schema.Required = strings.ReplaceAll(name, "-", " "), []string{"type"}
		schema.Properties["type"].Enum = []any{name}
		refs = append(refs, ref)
	}
	return refs
}
