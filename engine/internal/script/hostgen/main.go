// Command hostgen writes the TypeScript declarations of the script host to the file that it is given.
package main

import (
	"log"
	"os"

	"realmsmith/engine/internal/script"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: hostgen FILE")
	}
	if err := os.WriteFile(os.Args[1], []byte(script.Typings()), 0o600); err != nil {
		log.Fatal(err)
	}
}
