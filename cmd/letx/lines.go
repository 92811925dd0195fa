package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
)

// answerLines writes a line of JSON for each line as it comes, so that another program can hold a conversation with
// it. A line of more than longest bytes is cut there.
func answerLines[R any](in io.Reader, out io.Writer, longest int, answer func(line []byte, cut bool) R) error {
	lines, results := bufio.NewReaderSize(in, longest), json.NewEncoder(out)
	for {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			if err := results.Encode(answer(line, errors.Is(err, bufio.ErrBufferFull))); err != nil {
				return err
			}
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
