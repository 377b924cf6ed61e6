package browser

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
)

// object is JSON on its way to a browser's driver or to the server.
type object = map[string]any

// pointing is one press, as actions of WebDriver, whose two protocols share them.
func pointing(with pointer, x, y int) []object {
	return []object{{"type": "pointer", "id": with, "parameters": object{"pointerType": with}, "actions": []object{
		{"type": "pointerMove", "x": x, "y": y, "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

// overtyping is Control+A and then some text, as actions of WebDriver.
func overtyping(text string) []object {
	const control = "\uE009"
	key := func(action, value string) object { return object{"type": action, "value": value} }
	keys := []object{key("keyDown", control), key("keyDown", "a"), key("keyUp", "a"), key("keyUp", control)}
	for _, letter := range text {
		keys = append(keys, key("keyDown", string(letter)), key("keyUp", string(letter)))
	}
	return []object{{"type": "key", "id": "keys", "actions": keys}}
}

// deadEnd is a proxy that refuses everything. A browser that is given it can reach only loopback.
func deadEnd(t *testing.T) netip.AddrPort {
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	return netip.MustParseAddrPort(proxy.Listener.Addr().String())
}
