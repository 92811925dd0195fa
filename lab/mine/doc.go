// Package mine turns questions with explanations into answer-only training data, as section 5 of the MixedSP paper does.
//
// A [Miner] takes records one at a time. It gives each a [Fate], gives those that it keeps as a [Problem], and counts
// them in its [Report]. [Solve] is the heart: it cuts an explanation into tokens (lex.go), pulls out the equations
// (extract.go), and adds them from the top until the engine solves them (solve.go) with a value that the explanation
// ends on (conclusion.go). A published answer is only ever compared with the result (published.go).
//
// Package records reads the files. The words and signs that the miner knows are in data/.
package mine
