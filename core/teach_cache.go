package core

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"hash/fnv"
	"math"

	"letx/core/template"
	"letx/core/weights"
)

// An entry is a lesson in its place among the others.
type entry struct {
	Lesson
	wording
	key    uint64 // a checksum of all that its change depends on
	chain  uint64 // a checksum of the model and of the lessons with equations, up to this one
	failed bool   // this model cannot learn it
}

// newEntry makes the entry of the next lesson. One with equations depends on the model alone. One without may
// borrow a template, so it depends on the equations before it too.
func (p *Pupil) newEntry(lesson Lesson) *entry {
	e := &entry{Lesson: lesson, wording: wording{source: lesson.Text}, chain: p.cache.model}
	if len(p.lessons) > 0 {
		e.chain = p.lessons[len(p.lessons)-1].chain
	}
	if len(lesson.Equations) == 0 {
		e.key = lesson.checksum(e.chain)
	} else {
		e.key, e.chain = lesson.checksum(p.cache.model), lesson.checksum(e.chain)
	}
	return e
}

func (l Lesson) checksum(seed uint64) uint64 {
	data := binary.LittleEndian.AppendUint64(make([]byte, 0, len(l.Text)+128), seed)
	for _, list := range [][]string{{l.Text}, l.Equations, l.Asked} {
		data = binary.AppendUvarint(data, uint64(len(list)))
		for _, s := range list {
			data = append(binary.AppendUvarint(data, uint64(len(s))), s...)
		}
	}
	for _, v := range l.Answers {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(v))
	}
	sum := fnv.New64a()
	sum.Write(data)
	return sum.Sum64()
}

// A note is the change that one lesson makes: the text of its template, a line break, and a
// weights.Delta. It ends with a CRC-32 of those, since it may come back from storage.
type note []byte

func newNote(t *template.Template, delta weights.Delta) note {
	n := append(note(t.String()+"\n"), delta...)
	return binary.LittleEndian.AppendUint32(n, crc32.ChecksumIEEE(n))
}

// with returns a solver that has that many hundredths of a note's change, or nil if the note is missing or damaged.
func (s *Solver) with(n note, hundredths int) *Solver {
	end := len(n) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(n[:end]) != binary.LittleEndian.Uint32(n[end:]) {
		return nil
	}
	model := *s.model
	model.Model = s.model.Clone()
	written, delta, _ := bytes.Cut(n[:end], []byte("\n"))
	t, err := template.Parse(string(written))
	if err != nil {
		return nil
	}
	if model.Put(t); !model.Weights.Apply(delta, hundredths) {
		return nil
	}
	// A pool of its own would keep each such model alive through two more collections.
	return &Solver{Beam: s.Beam, model: &model, spaces: s.spaces}
}

// Cache keeps the weights derived from lessons, each lesson's under a checksum of the model and the lessons that
// they depend on. Losing it costs only time.
type Cache struct {
	model uint64
	notes map[uint64]note
	fresh []uint64
}

// NewCache returns an empty cache for the model with that checksum.
func NewCache(model uint32) *Cache { return &Cache{model: uint64(model), notes: map[uint64]note{}} }

func (c *Cache) put(key uint64, n note) {
	if !bytes.Equal(c.notes[key], n) {
		c.notes[key], c.fresh = n, append(c.fresh, key)
	}
}

// Save returns what was derived since the last Save. Each record is a key in eight bytes, a length in four, and a note.
func (c *Cache) Save() (records []byte) {
	for _, key := range c.fresh {
		records = binary.LittleEndian.AppendUint64(records, key)
		records = append(binary.LittleEndian.AppendUint32(records, uint32(len(c.notes[key]))), c.notes[key]...)
	}
	c.fresh = nil
	return records
}

// Restore takes what any number of Saves returned, joined, and keeps the slice.
// Records of other models are never looked up, and damaged ones are derived again.
func (c *Cache) Restore(records []byte) {
	const header = 8 + 4
	for len(records) >= header {
		end := header + uint64(binary.LittleEndian.Uint32(records[8:]))
		if end > uint64(len(records)) {
			return
		}
		c.notes[binary.LittleEndian.Uint64(records)], records = records[header:end], records[end:]
	}
}
