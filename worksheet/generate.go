package worksheet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"letx/core"
	"letx/core/family"
	"letx/core/key"
	"letx/core/practice"
)

// Recipe asks for new problems. The same recipe and model give the same sheet.
type Recipe struct {
	Topics   []string `json:"topics"` // from Topics; none means all
	Count    int      `json:"count"`
	Versions bool     `json:"versions"` // A and B: the same problems with other numbers
	Currency string   `json:"currency"` // one of Currencies; "" is the first
	Seed     uint64   `json:"seed"`
}

// Currencies are the signs in which a recipe can ask for money.
var Currencies = []string{"$", "£", "€", "₹"}

// shelves has the stories of each topic, family by family.
var shelves = sync.OnceValue(func() map[string][][]*family.Frame {
	frames, _ := family.Shipped() // its tests see to the errors
	topics := map[string][][]*family.Frame{}
	for i, f := range frames {
		families := topics[f.Topic]
		if i == 0 || f.Topic != frames[i-1].Topic || f.Family != frames[i-1].Family {
			families = append(families, nil)
		}
		families[len(families)-1] = append(families[len(families)-1], f)
		topics[f.Topic] = families
	}
	return topics
})

// Topics returns the topics that a recipe may name.
func Topics() []string {
	var names []string
	for name := range shelves() {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Check says what is wrong with a recipe.
func (r Recipe) Check() error {
	for _, topic := range r.Topics {
		if shelves()[topic] == nil {
			return fmt.Errorf("there is no topic %q. The topics are %s", topic, strings.Join(Topics(), ", "))
		}
	}
	switch {
	case r.Count < 1 || r.Count > MaxProblems:
		return errors.New("the number of problems must be from 1 to 10,000")
	case r.Versions && r.Count > MaxProblems/2:
		return errors.New("with two versions, the number of problems must be from 1 to 5,000")
	case r.Currency != "" && !slices.Contains(Currencies, r.Currency):
		return errors.New("the currency must be one of " + strings.Join(Currencies, " "))
	}
	return nil
}

// Sheet makes all of a recipe's problems. Progress, if not nil, is called after each.
func (r Recipe) Sheet(pupil *core.Pupil, progress func()) (Sheet, error) {
	if err := r.Check(); err != nil {
		return Sheet{}, err
	}
	var s Sheet
	for n := range r.Count {
		made, err := r.Make(n, pupil)
		if err != nil {
			return Sheet{}, err
		}
		if s.Problems = append(s.Problems, made...); progress != nil {
			progress()
		}
	}
	return s, nil
}

// Make returns the nth problem of a checked recipe, or its two versions. The topics take turns, and so do their families.
//
// A story's equations give its key. The solver reads it too, as a second pair of eyes, and for the units and rounding
// that the equations lack; a story on which the two differ makes way for another.
func (r Recipe) Make(n int, pupil *core.Pupil) ([]Problem, error) {
	topics := r.Topics
	if len(topics) == 0 {
		topics = Topics()
		rand.New(rand.NewPCG(r.Seed, 0)).Shuffle(len(topics), func(i, j int) { topics[i], topics[j] = topics[j], topics[i] })
	}
	topic := topics[n%len(topics)]
	families := shelves()[topic]
	order := rand.New(rand.NewPCG(r.Seed, uint64(key.Of(topic)))).Perm(len(families))
	random := rand.New(rand.NewPCG(r.Seed, uint64(n)+1))
	const tries, triesOfFamily = 200, 4
	for try := range tries {
		stories := families[order[n/len(topics)%len(order)]]
		if try >= triesOfFamily {
			stories = families[random.IntN(len(families))]
		}
		if made := r.versions(stories[random.IntN(len(stories))], random, pupil); made != nil {
			return made, nil
		}
	}
	return nil, fmt.Errorf("this model solves no story of the topic %q, so it cannot check one", topic)
}

func (r Recipe) versions(story *family.Frame, random *rand.Rand, pupil *core.Pupil) []Problem {
	ask, wording := story.Asks[random.IntN(len(story.Asks))], family.Wording{Seed: random.Uint64(), Currency: r.Currency}
	a, ok := draw(story, ask, wording, random, pupil)
	if !ok {
		return nil
	} else if !r.Versions {
		return []Problem{a}
	}
	for range 4 {
		if b, ok := draw(story, ask, wording, random, pupil); ok && !sameValues(values(a.Answer), values(b.Answer)) {
			a.Version, b.Version = "A", "B"
			return []Problem{a, b}
		}
	}
	return nil
}

func draw(story *family.Frame, ask family.Ask, wording family.Wording, random *rand.Rand, pupil *core.Pupil) (Problem, bool) {
	made, ok := practice.Present(story, ask, wording, random)
	if !ok {
		return Problem{}, false
	}
	result, _ := pupil.Solve(made.Text)
	same := func(a core.Answer, v float64) bool {
		return near(a.Number, v) || a.Rounding.Mode == core.RoundNearest && agrees(a.Number, v)
	}
	p := Problem{Text: made.Text, Status: Generated, Equations: made.Equations.String()}
	if result.Status == core.Refused || !slices.EqualFunc(result.Answers, made.Answers, same) {
		return p, false
	}
	p.Answer = writeAnswer(p.Text, result)
	return p, values(p.Answer) != nil
}
