// Package label says in the words of a story what its unknowns and answers are.
//
// [Story.Read] gives each a [Name], and [Names.Sentence] states the answer. A name rests on evidence: the number that
// multiplies the unknown and what the story says of that number, a comparison that holds of the solved values in just
// one way, or the question itself. Swapped names would tell a wrong answer, so where the evidence is weak the name is
// a plain one that is true in any case, such as "the larger number", or there is none.
package label
