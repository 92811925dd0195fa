package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync"
)

// An answerer gives the result for a line, which is cut if it was too long. It is for one goroutine.
type answerer func(line []byte, cut bool) any

type job struct {
	line   []byte
	cut    bool
	answer chan encoded
}

type encoded struct {
	json []byte
	err  error
}

// answerLines writes a line of JSON for each line, in order and as soon as it can, so that another program can hold a
// conversation with it. Each core gets an answerer of its own when it first has work.
func answerLines(in io.Reader, out io.Writer, longest int, newAnswerer func() answerer) error {
	const mostWorkers, backlog = 8, 64
	todo, order := make(chan job, backlog), make(chan job, backlog)
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		go work(todo, sync.OnceValue(newAnswerer))
	}
	var readErr error
	go func() {
		readErr = readLines(in, longest, func(j job) {
			order <- j
			todo <- j
		})
		close(todo)
		close(order)
	}()
	for j := range order {
		answer := <-j.answer
		if answer.err != nil {
			return answer.err
		}
		if _, err := out.Write(append(answer.json, '\n')); err != nil {
			return err
		}
	}
	return readErr
}

func work(todo <-chan job, get func() answerer) {
	for j := range todo {
		line, err := json.Marshal(get()(j.line, j.cut))
		j.answer <- encoded{line, err}
	}
}

// readLines cuts a line of more than longest bytes there.
func readLines(in io.Reader, longest int, take func(job)) error {
	lines := bufio.NewReaderSize(in, longest)
	for {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			take(job{slices.Clone(line), errors.Is(err, bufio.ErrBufferFull), make(chan encoded, 1)})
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
