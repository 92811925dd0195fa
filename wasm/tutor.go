//go:build js && wasm && classroom

package main

import "letx/wasm/tutor"

func init() { extensions = append(extensions, tutor.Extend) }
