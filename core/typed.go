package core

import (
	"slices"
	"strings"
	"unicode"

	"letx/core/algebra"
	"letx/core/text"
)

// directions are the words that may stand around typed equations: "Solve for x:", "… what is y?".
var directions = strings.Fields(`solve find calculate compute evaluate simplify work out what what's whats is are for if when
	where given that the this these following value values of system equation equations simultaneous linear quadratic
	and then please by substitution elimination factoring`)

// solveTyped solves a text that is only equations, or only arithmetic. It reports false for any other text.
func solveTyped(source string) (Result, bool) {
	mathematics, named := stripDirections(text.Fold(source))
	if !strings.ContainsAny(mathematics, "=<>≤≥") {
		return solveArithmetic(mathematics)
	}
	if left, right, _ := strings.Cut(mathematics, "="); strings.Trim(right, " ?_") == "" {
		if result, ok := solveArithmetic(left); ok {
			return result, true
		}
	}
	system, err := algebra.Parse(mathematics)
	if err != nil {
		return refuse(engineReason(err)), !isProse(mathematics)
	}
	if len(system.Variables()) == 0 {
		return refuse(because(BadEquation, "it has no unknown to find")), true
	}
	result := solveSystem(system)
	asked := func(a Answer) bool { return slices.Contains(named, strings.ToLower(a.Label)) }
	if slices.ContainsFunc(result.Answers, asked) {
		result.Answers = slices.DeleteFunc(result.Answers, func(a Answer) bool { return !asked(a) })
	}
	result.explain(nil)
	return result, true
}

func solveArithmetic(mathematics string) (Result, bool) {
	mathematics = strings.NewReplacer("x", "*", "X", "*").Replace(mathematics)
	if strings.ContainsFunc(mathematics, unicode.IsLetter) || !strings.ContainsFunc(mathematics, unicode.IsDigit) {
		return Result{}, false
	}
	e, err := algebra.ParseExpr(mathematics)
	if err != nil {
		reason := engineReason(err)
		return refuse(reason), reason.Code == TooComplex
	}
	if e.Right == nil && e.Op != algebra.Sqrt {
		return Result{}, false // a lone number asks nothing
	}
	x := algebra.Variable("x")
	result := solveSystem(algebra.System{{Left: x, Right: e}})
	result.explain(nil)
	return result, true
}

func solveSystem(system algebra.System) Result {
	result, names := newResult(), system.Variables()
	result.Reading = newReading(system)
	solutions, err := algebra.Solve(system, names)
	if err != nil {
		result.Status, result.Reason = Refused, engineReason(err)
		return result
	}
	result.Status, result.Confidence = Solved, 1
	for i, solution := range solutions {
		for u, name := range names {
			result.addAnswer(algebra.Variable(name), solution[u])
			if i == 0 {
				result.addUnknown(name, solution[u])
			}
		}
	}
	return result
}

func bare(word string) string { return strings.ToLower(strings.Trim(word, ".,:;?!")) }

func isDirection(word string) bool { return slices.Contains(directions, bare(word)) }

func isLetter(word string) bool { return len(bare(word)) == 1 && unicode.IsLetter(rune(word[0])) }

// stripDirections removes the directions before and after the mathematics, and returns the letters that they name.
func stripDirections(s string) (mathematics string, named []string) {
	words := strings.Split(strings.ReplaceAll(strings.TrimSpace(s), "\n", " \n "), " ")
	words = slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "\r\t") == "" })
	spare := func(word string) bool { return isDirection(word) || isLetter(word) || bare(word) == "" || word == "\n" }

	// A letter belongs to the direction in "for x: 2x = 4", and to the equation in "solve x + 1 = 4".
	first := 0
	for first < len(words) && spare(words[first]) && (first > 0 || isDirection(words[0])) {
		if isLetter(words[first]) && len(words[first]) == 1 && first+1 < len(words) && strings.ContainsAny(firstRune(words[first+1]), "+-−–*×/÷=^(<>") {
			break
		}
		first++
	}
	end := len(words)
	for at := end - 1; at > first && spare(words[at]); at-- {
		if isDirection(words[at]) {
			end = at
		}
	}
	for _, word := range slices.Concat(words[:first], words[end:]) {
		if isLetter(word) {
			named = append(named, bare(word))
		}
	}
	return strings.TrimRight(strings.Join(words[first:end], " "), " \n.,;?!"), named
}

func firstRune(s string) string {
	for _, r := range s {
		return string(r)
	}
	return ""
}

// isProse reports whether s has words side by side, as no equation does.
func isProse(s string) bool {
	run := 0
	for word := range strings.FieldsSeq(s) {
		if word = bare(word); len(word) < 2 || word == "and" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			run = 0
		} else if run++; run == 2 {
			return true
		}
	}
	return false
}
