package mine

import (
	"regexp"
	"slices"
	"strings"

	"letx/lab/mine/records"
)

var (
	optionLetter = regexp.MustCompile(`^\(?([a-j])\)?$`)
	optionLabel  = regexp.MustCompile(`(?m)(?:^|,)[\[ '"]*\(?([a-j]) ?[).:](?: ?[a-j] ?\))?`)
	// MathQA's options have lost the r of "rs.".
	rupees = regexp.MustCompile(`^ *r?s ?\.`)
)

// published returns the numbers of a record's published answer. It has none if that is a ratio or a name.
func published(r records.Record) figures {
	answer := strings.ToLower(r.Answer)
	if chosen := optionLetter.FindStringSubmatch(answer); chosen != nil {
		answer = option(strings.ToLower(r.Options), chosen[1][0])
	}
	// A mixed number is looked for after an equals sign.
	ts, _ := lex("= " + rupees.ReplaceAllString(answer, "")) // one that is too long has no tokens
	ts = slices.DeleteFunc(ts, isEquals)
	return figuresOf(runs(ts))
}

// option finds a choice by its label or, where they have none, by its place.
func option(options string, chosen byte) string {
	labels := optionLabel.FindAllStringSubmatchIndex(options, -1)
	for i, label := range labels {
		if options[label[2]] == chosen {
			if i+1 < len(labels) {
				options = options[:labels[i+1][0]]
			}
			return options[label[1]:]
		}
	}
	if lines := strings.Split(options, "\n"); labels == nil && int(chosen-'a') < len(lines) {
		return lines[chosen-'a']
	}
	return ""
}
