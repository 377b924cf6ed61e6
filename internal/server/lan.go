package server

import (
	"net"
	"regexp"
)

// localAddress is one of this machine's addresses, with the name and flags of its interface.
type localAddress struct {
	name  string
	flags net.Flags
	ip    net.IP
}

func localAddresses() (all []localAddress) {
	interfaces, _ := net.Interfaces() // A failure is treated as having no network.
	for _, i := range interfaces {
		addrs, _ := i.Addrs() // Nor is there through one that has just gone.
		for _, addr := range addrs {
			if network, ok := addr.(*net.IPNet); ok {
				all = append(all, localAddress{i.Name, i.Flags, network.IP})
			}
		}
	}
	return all
}

// hostOnly matches the names of interfaces that lead only to this machine's own containers and virtual machines.
// Their flags are those of any other.
var hostOnly = regexp.MustCompile(`^(docker|br-[0-9a-f]{12}$|podman|cni|flannel|cali|veth|virbr|lx[cd]br|incusbr|mpqemubr|` +
	`vmnet|vboxnet|bridge1\d\d$|vEthernet \((WSL|Default Switch)|VMware Network|VirtualBox Host)`)

// rank is higher the likelier it is that a phone in the room can reach the address, and 0 if none can.
func (a localAddress) rank() int {
	const connected = net.FlagUp | net.FlagRunning
	ip := a.ip.To4()
	switch {
	case ip == nil || !ip.IsGlobalUnicast() || a.flags&connected != connected || hostOnly.MatchString(a.name):
		return 0
	case a.flags&net.FlagBroadcast == 0: // It is a tunnel.
		return 1
	case !ip.IsPrivate():
		return 2
	}
	// Home routers mostly hand out 192.168 addresses, and seldom 172 ones.
	return map[byte]int{172: 3, 10: 4, 192: 5}[ip[0]]
}

// lanIP is the address at which phones on the same network most likely reach this machine, or nil.
func lanIP(addresses []localAddress) net.IP {
	var best localAddress
	for _, a := range addresses {
		if a.rank() > best.rank() {
			best = a
		}
	}
	return best.ip.To4()
}
