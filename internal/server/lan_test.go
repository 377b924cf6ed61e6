package server

import (
	"net"
	"testing"
)

func TestTheRoomsAddressIsOneThatPhonesCanReach(t *testing.T) {
	const unplugged, tunnel = net.FlagUp | net.FlagBroadcast, net.FlagUp | net.FlagRunning | net.FlagPointToPoint
	const up = unplugged | net.FlagRunning
	at := func(name string, flags net.Flags, ip string) localAddress {
		return localAddress{name, flags, net.ParseIP(ip)}
	}
	for want, addresses := range map[string][]localAddress{
		"10.0.0.20":   {at("virbr0", unplugged, "192.168.122.1"), at("wlan0", up, "10.0.0.20")},
		"10.0.0.21":   {at("virbr0", up, "192.168.122.1"), at("eth0", unplugged, "192.168.1.4"), at("wlan0", up, "10.0.0.21")},
		"203.0.113.7": {at("docker0", up, "172.17.0.1"), at("br-0123456789ab", up, "172.18.0.1"), at("eth0", up, "203.0.113.7")},
		"172.20.10.2": {at("wg0", tunnel, "10.8.0.2"), at("vEthernet (WSL)", up, "192.168.80.1"), at("Wi-Fi", up, "172.20.10.2")},
		"192.168.1.9": {at("eth0", up, "203.0.113.7"), at("br-lan", up, "fd00::9"), at("br-lan", up, "192.168.1.9")},
		"100.64.0.3":  {at("tailscale0", tunnel, "100.64.0.3")},
		"<nil>":       {at("lo", up|net.FlagLoopback, "127.0.0.1"), at("docker0", up, "172.17.0.1"), at("eth0", up, "169.254.3.4")},
	} {
		if got := lanIP(addresses).String(); got != want {
			t.Errorf("%v: got %s, want %s", addresses, got, want)
		}
	}
}
