// Command build writes the site, the one-file page, the packages and the command line into one folder. Run it from
// the repository's root, as build.sh does:
//
//	go run ./cmd/build [-out dist] [-adapters model/reader] [-reader-file FILE] [-npm]
//
// It needs Go alone: the script and the styles go through esbuild's Go API, and the first view is rendered here by
// package ui. Only the files that others link to have fixed names. The rest are named by a hash of their content, so a
// cache can never mix two versions.
//
// Another build of the module is a line in builds, and another view a line in parts.
package main
