// This program does what needs the runtime's tables: it grows its stack, collects garbage, and recovers from a panic.
package main

import "runtime"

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

func main() {
	defer func() {
		pc, _, line, _ := runtime.Caller(0)
		println(recover().(error).Error(), runtime.FuncForPC(pc).Name(), line)
	}()
	sum := deep(1000, nil)
	println(make([]int, 3)[sum])
}
