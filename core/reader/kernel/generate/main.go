package main

import (
	"log"
	"os"
)

// files returns the text of each generated file, by name.
func files() map[string]string {
	return map[string]string{"vector_amd64.s": assemble(newAVX2()), "vector_wasm.s": assemble(newWasm())}
}

func main() {
	for name, text := range files() {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
