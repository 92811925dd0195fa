package model

import (
	_ "embed"

	"letx/core"
)

// The linker leaves this out of a program that never calls Shipped, such as the page's, which fetches the file.
//
//go:embed letx.model
var shipped []byte

// Shipped returns the model that comes with letx. README.md, beside this file, is its model card.
func Shipped() (*core.Model, error) { return Decode(shipped) }
