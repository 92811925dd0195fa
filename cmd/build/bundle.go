package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldest are the browsers whose syntax the output keeps to.
var oldest = []api.Engine{
	{Name: api.EngineChrome, Version: "91"},
	{Name: api.EngineFirefox, Version: "91"},
	{Name: api.EngineSafari, Version: "15.1"},
}

// bundle joins a script or a style sheet with its imports and minifies it. A script comes out as a classic one by
// default, and in ASCII, so it works whatever charset the host declares. A warning is an error.
func bundle(entry string, options api.BuildOptions) ([]byte, error) {
	options.EntryPoints = []string{entry}
	options.Bundle = true
	options.Format = cmp.Or(options.Format, api.FormatIIFE)
	options.Engines = oldest
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	result := api.Build(options)
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func bundleStyles(entry string) ([]byte, error) { return bundle(entry, api.BuildOptions{}) }

// bundleWith bundles a script in which name stands for a value.
func bundleWith(entry, name string, value any) ([]byte, error) {
	options, err := defining(map[string]any{name: value})
	if err != nil {
		return nil, err
	}
	return bundle(entry, options)
}
