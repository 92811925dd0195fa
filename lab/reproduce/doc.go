// Package reproduce runs the experiments of the MixedSP paper (sections 6.1 to 6.3) with our learner and search.
//
// [Load] prepares the [Data] once: the splits of each benchmark, and the answer-only problems.
// The paper's protocols differ only in the examples that they hand to mixedsp.Train.
// [NewPlan] lists the models that some experiments need, each of them once, and [Plan.Run] trains and scores them.
// That gives a [Section] of Markdown for each experiment, which [Section.Into] puts into a page of the docs.
package reproduce
