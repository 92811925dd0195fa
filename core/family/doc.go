// Package family holds the school curriculum as story frames, and makes problems from them.
//
// [Parse] reads the text format that docs/families.md describes into [Frame] values, and [Shipped] returns those
// in the folder families, which are model-written. [Frame.Generate] draws names and numbers, and returns a
// [Problem] only once the engine has solved it and the solver's own reader has found its numbers.
package family
