package web

//go:generate go tool templ fmt .
//go:generate go tool templ generate -include-version=false
