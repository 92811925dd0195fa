package corpus

import (
	"regexp"
	"strings"

	"letx/core/algebra"
)

var step = regexp.MustCompile(`<<([^=<>]+)=([^=<>]+)>>`)

// fromSteps reads a worked answer of GSM8K. It nests the steps, marked <<48/2=24>>, into one equation.
func fromSteps(worked string) (equations []string, answers []float64) {
	steps, final, _ := strings.Cut(worked, "####")
	results := map[string]*algebra.Expr{}
	var last *algebra.Expr
	for _, match := range step.FindAllStringSubmatch(steps, -1) {
		e, err := algebra.ParseExpr(match[1])
		result, other := algebra.ParseExpr(match[2])
		if err != nil || other != nil {
			return nil, freeAnswers(final)
		}
		last = e.Replace(func(e *algebra.Expr) *algebra.Expr {
			if earlier := results[e.String()]; earlier != nil {
				return earlier
			}
			return e
		})
		results[result.String()] = last
	}
	if last != nil {
		equations = []string{"x = " + last.String()}
	}
	return equations, freeAnswers(final)
}
