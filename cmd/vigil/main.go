// Vigil lets people play Last Breath and Final Destination, with every rule kept for them.
package main

import (
	"os"

	"vigil/internal/cli"
)

func main() { os.Exit(cli.Main()) }
