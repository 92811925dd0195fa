package corpus

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Label gives problems the equations that files of labels have for their ids.
// A label holds no text, so the project can keep labels for sets that it may not copy.
func Label(problems []Problem, paths []string) error {
	type label struct {
		ID               string
		Equations, Asked []string
	}
	labels := map[string]label{}
	for _, path := range paths {
		data, err := ReadText(path)
		if err != nil {
			return err
		}
		for n, line := range bytes.Split(data, []byte("\n")) {
			var l label
			if len(bytes.TrimSpace(line)) == 0 {
				continue
			}
			if err := json.Unmarshal(line, &l); err != nil {
				return fmt.Errorf("%s: line %d: %w", path, n+1, err)
			}
			labels[l.ID] = l
		}
	}
	for i, p := range problems {
		if l, ok := labels[p.ID]; ok && p.Equations == nil {
			problems[i].Equations, problems[i].Asked = l.Equations, l.Asked
		}
	}
	return nil
}
