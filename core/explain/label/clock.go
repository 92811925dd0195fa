package label

import (
	"fmt"
	"math"
	"strings"
)

// TimeOfDay writes hours from midnight as the story writes its times: "9:45 pm", "21:45" or "9:45".
func (s *Story) TimeOfDay(hours float64) string {
	const day = 24 * 60
	minutes := (int(math.Round(math.Mod(hours, 24)*60)) + day) % day
	hour, late, halves := minutes/60, false, false
	for n := range s.Quantities {
		if q := &s.Quantities[n]; q.Unit == Clock {
			last := s.lemma(q.End - 1)
			halves = halves || last == "am" || last == "pm" || last == "noon" || last == "midnight"
			late = late || amount(q) >= 13 || strings.HasPrefix(s.typed(q.First), "0")
		}
	}
	switch {
	case halves:
		return fmt.Sprintf("%d:%02d %s", (hour+11)%12+1, minutes%60, [...]string{"am", "pm"}[hour/12])
	case late:
		return fmt.Sprintf("%02d:%02d", hour, minutes%60)
	}
	return fmt.Sprintf("%d:%02d", (hour+11)%12+1, minutes%60)
}
