package main

import (
	"os"

	"letx/core"
	"letx/model"
	"letx/worksheet"
)

// sampler is the sheet in letx-scorm.zip: a mix for lower secondary school, with which a teacher can try a platform.
var sampler = worksheet.Recipe{Topics: []string{"arithmetic", "fractions", "percent", "proportion", "linear"}, Count: 10, Seed: 1}

func writeSCORM(path string, page []byte) error {
	m, err := model.Shipped()
	if err != nil {
		return err
	}
	sheet, err := sampler.Sheet(core.NewSolver(m).Pupil(nil), nil)
	if err != nil {
		return err
	}
	sheet.Title = "Word problems: mixed practice"
	format, err := worksheet.FormatNamed("scorm")
	if err != nil {
		return err
	}
	file, err := sheet.Export(format, worksheet.Options{Page: page})
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}
