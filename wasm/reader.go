//go:build js && wasm && reader

package main

import "letx/wasm/passage"

func init() {
	extensions = append(extensions, passage.Extend)
}
