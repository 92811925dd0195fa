package slim

import (
	"bytes"
	"slices"
)

// WebAssembly has no goto, and a goroutine must be able to resume after any call. So Go cuts a function into pieces,
// at each basic block and after each call, and jumps by setting a counter and going round a loop:
//
//	block                        leaving this unwinds the stack; absent if nothing is called
//	  loop                       absent if nothing jumps
//	    block block … block
//	    local.get counter  br_table  end
//	    piece 0  end  piece 1  end  …  last piece
//	  end
//	  unreachable
//	end  i32.const 1
//
// The counter is the function's parameter: 0 for a call, or else where to resume.
type function struct {
	head   []byte // all before the outermost block
	pieces []piece
}

const counter, stackPointer = 0, 1 // locals

type piece struct {
	steps   []step
	first   int  // the least value of the counter that leads here
	resumed bool // the runtime may enter the function here
}

// A step is an instruction. Where that is a branch out of the piece, to says where it goes.
type step struct {
	instruction
	to int // a piece, or one of the two below
}

const within, unwind = -1, -2

var (
	loadStackPointer = []byte{globalGet, 0, localSet, stackPointer}
	beginCall        = []byte{localGet, stackPointer, i32Const, 8, i32Sub}
)

// readFunction returns nil for a function that is not in pieces.
func readFunction(body []byte) *function {
	rest := body
	for range take(&rest) { // the locals: a count and a type
		take(&rest)
		rest = rest[1:]
	}
	rest, ok := bytes.CutPrefix(rest, loadStackPointer)
	if !ok {
		return nil
	}
	start := len(body) - len(rest)
	var opened []byte
	for rest[0] == block || rest[0] == loop {
		opened = append(opened, takeInstruction(&rest)[0])
	}
	if rest, ok = bytes.CutPrefix(rest, []byte{localGet, counter, brTable}); !ok {
		return nil
	}
	table := make([]int, take(&rest)+1)
	for i := range table {
		table[i] = take(&rest)
	}
	f := &function{head: body[:start], pieces: make([]piece, table[len(table)-1]+1)}
	around := opened[:len(opened)-len(f.pieces)]
	loops := slices.Contains(around, loop)
	for i := range f.pieces {
		rest = rest[1:] // an end
		code, blocks := rest, len(f.pieces)-1-i
		p := &f.pieces[i]
		p.first, _ = slices.BinarySearch(table, i)
		p.steps = readSteps(&rest, func(label int) bool {
			if label < blocks || label >= blocks+len(around) {
				panic("a branch straight to a piece, or out of the function")
			}
			return loops && label == blocks
		}, table)
		// A function that has recovered is entered at its call of deferreturn, which starts a piece.
		p.resumed = i == 0 || f.pieces[i-1].unwinds() || bytes.HasPrefix(code, beginCall)
	}
	return f
}

// readSteps reads up to the end of a piece. A label outside the piece is either the loop's or the unwinding block's.
func readSteps(rest *[]byte, isLoop func(label int) bool, table []int) (steps []step) {
	for depth := 0; depth > 0 || (*rest)[0] != end; {
		s := step{takeInstruction(rest), within}
		switch op := s.opcode(); {
		case s.opens():
			depth++
		case op == end:
			depth--
		case op == brTable:
			panic("a second table of branches")
		case op != br && op != brIf || s.number() < depth:
		case op == brIf && !isLoop(s.number()-depth):
			s.to = unwind
		default:
			value, set := steps[len(steps)-2], steps[len(steps)-1]
			if op != br || !isLoop(s.number()-depth) || value.opcode() != i32Const || !bytes.Equal(set.instruction, []byte{localSet, counter}) {
				panic("a branch that neither jumps nor unwinds")
			}
			s.to, steps = table[min(value.number(), len(table)-1)], steps[:len(steps)-2]
			if last := len(steps) - 1; last >= 0 && bytes.Equal(steps[last].instruction, []byte{ifThen, void}) && (*rest)[0] == end {
				s.instruction, steps, *rest, depth = instruction{brIf}, steps[:last], (*rest)[1:], depth-1
			}
		}
		steps = append(steps, s)
	}
	return steps
}

// unwinds reports whether the piece ends in a call.
func (p *piece) unwinds() bool { return len(p.steps) > 0 && p.steps[len(p.steps)-1].to == unwind }
