// Package mixedsp learns the weights: the structured perceptron with mixed supervision of Upadhyay, Chang, Chang
// and Yih (EMNLP 2016), Algorithm 1.
//
// An [Example] is explicit if it has a gold derivation, and implicit if it has only [Answers].
// [Train] runs the epochs and averages; [Learner.Learn] is the update for one example.
package mixedsp
