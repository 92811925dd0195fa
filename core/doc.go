// Package core is the solver: pure Go, with no input or output, the same on the command line and in the browser.
//
// A [Solver] holds a [Model], and [Solver.Solve] turns a text into a [Result]. On the way a problem passes through
// the packages below this one, in this order: text, quantity, features, beam (over the templates of package
// template, scored by package weights) and algebra. Package mixedsp learns the weights.
package core
