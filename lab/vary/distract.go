package vary

import (
	"fmt"
	"math/rand/v2"

	"letx/core/family"
)

// None of these is among the asides that the problem families train on.
var asides = []string{
	"The bus stop is %d steps from the corner.", "A parrot next door knows %d words.", "The town hall has %d windows.",
	"Someone counted %d geese on the lake that morning.", "The janitor carries %d keys.", "A nearby bridge is %d meters long.",
	"The library was built %d years ago.", "A cup of cocoa at the station costs $%d.", "The radio played for %d minutes.",
	"There are %d lockers in the hallway.", "A neighbor's dog weighs %d pounds.", "The orchestra has %d members.",
}

// Distract puts a sentence with an irrelevant number before the question, or before an earlier sentence.
func Distract(source string, random *rand.Rand) string {
	return family.Insert(source, fmt.Sprintf(asides[random.IntN(len(asides))], 3+random.IntN(60)), random)
}
