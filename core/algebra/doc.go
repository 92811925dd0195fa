// Package algebra parses, prints and solves equations, exactly.
//
// [Parse] turns typed text into a [System] of [Expr] trees that keep the written shape.
// [Expand] multiplies a system out into [Poly] values, and [Solve] finds its real solutions as
// [Number] values: rationals, or surds such as 5√3. Every failure is an [*Error] with a [Kind].
package algebra
