//go:build js && wasm && classroom

package main

import "letx/wasm/sheets"

func init() { extensions = append(extensions, sheets.Extend) }
