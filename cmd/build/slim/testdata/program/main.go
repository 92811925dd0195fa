// This program does what needs the runtime's tables: it grows its stack, collects garbage, and recovers from a panic.
// It also leaves functions in the middle of their loops, and resumes them there.
package main

import (
	"fmt"
	"iter"
	"runtime"
)

type link struct {
	next  *link
	value int
}

func deep(n int, list *link) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	own := &link{list, n}
	return deep(n-1, own) + own.value
}

func squares(yield func(int) bool) {
	for i := 0; yield(i * i); i++ {
		runtime.Gosched()
	}
}

func pulled() (some []int) {
	next, stop := iter.Pull(squares)
	defer stop()
	for n, _ := next(); n < 30; n, _ = next() {
		if n != 9 {
			some = append(some, n)
		}
	}
	return some
}

// collatz has two loops that overlap, and jumps into the middle of one.
func collatz(n int) (steps int) {
	goto test
halve:
	n, steps = n/2, steps+1
test:
	runtime.Gosched()
	if n%2 == 0 {
		goto halve
	}
	if n > 1 {
		n, steps = 3*n+1, steps+1
		goto test
	}
	return steps
}

func deferred() (order []int) {
	for i := range 5 {
		defer func() { order = append(order, i) }()
	}
	return nil
}

func received() (sum int) {
	numbers := make(chan int)
	go func() {
		for n := range squares {
			numbers <- n
		}
	}()
rows:
	for range 3 {
		for range 3 {
			n := <-numbers
			if n > 50 {
				break rows
			}
			sum += n
		}
	}
	return sum
}

func failing() (at int, outcome any) {
	defer func() { outcome = recover() }()
	for ; ; at++ {
		if deep(at%2, nil) > 0 && at > 40 {
			panic("recovered")
		}
	}
}

func main() {
	at, outcome := failing()
	fmt.Println(pulled(), collatz(27), deferred(), received(), at, outcome)
	defer func() {
		pc, _, line, _ := runtime.Caller(0)
		println(recover().(error).Error(), runtime.FuncForPC(pc).Name(), line)
	}()
	sum := deep(1000, nil)
	println(make([]int, 3)[sum])
}
