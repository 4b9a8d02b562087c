// Contentgen derives the scripts' types and the field reference from the content model.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	root := flag.String("root", ".", "the repository's top folder")
	flag.Parse()
	files, err := generate(*root)
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(*root, name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each generated file by its path under root.
func generate(root string) (map[string]string, error) {
	m, err := readModel(filepath.Join(root, "content"))
	if err != nil {
		return nil, err
	}
	return map[string]string{
		"scripts/types/content.d.ts": typeScript(m),
		"docs/content-reference.md":  reference(m),
	}, nil
}
