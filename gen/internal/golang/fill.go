package golang

import (
	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// A filling writes the results of rows into the room of a list, without a branch: every row
// writes, and the one place that those which do not match have spoilt is restored.
type filling struct {
	*function
	room        value // points to an array
	count, size value
	hasLast     bool // the room has a last place to spare; else rows are counted before they write
}

// A listEntry is a row that may add an item.
type listEntry struct {
	row         *model.Row
	holds, item value
}

// fill uses the spare room of the list, or else room of its own. It returns the longer list.
func (f *function) fill(list value, places int, hasLast bool, write func(*filling)) value {
	l := &filling{function: f, size: whole(int64(places), nil), hasLast: hasLast}
	length := call(jen.Id("len"), nil, list)
	spare := call(jen.Id("cap"), nil, list).op("-", length)
	array := jen.Index(l.size.code).Add(f.goType(list.form.(*model.List).Elem))
	l.room = variable(f.local("room"), nil)
	behind := jen.Add(list.code).Index(length.code, length.op("+", l.size).code)
	inList := jen.Add(l.room.code).Op("=").Parens(jen.Op("*").Add(array)).Call(behind)
	f.add(jen.Var().Add(l.room.code).Op("*").Add(array))
	f.add(jen.If(spare.compare(">=", l.size).code).Block(inList).Else().Block(jen.Add(l.room.code).Op("=").New(array)))
	l.count = f.define("count", whole(0, plainInt))
	if hasLast {
		last := l.room.at(whole(l.size.scaled-1, nil), nil)
		f.add(comment("The last place takes the results of rows that do not match."))
		kept := f.define("kept", last)
		write(l)
		f.set(last, kept)
	} else {
		write(l)
	}
	return call(f.helper("filled"), list.form, list, l.slice(), l.count)
}

func (l *filling) slice() value { return l.room.at(value{code: jen.Op(":")}, nil) }

// put adds an item for certain.
func (l *filling) put(item value) {
	l.set(l.room.at(l.count, nil), item)
	l.add(jen.Add(l.count.code).Op("++"))
}

// putEach adds the items of the rows that match. What those need has been worked out.
func (l *filling) putEach(entries []listEntry) {
	if l.hasLast {
		for _, e := range entries {
			l.add(comment(reasons.RowText(e.row)))
			l.set(l.count, call(l.helper("putIf"), nil, l.slice(), l.count, e.holds, e.item))
		}
		return
	}
	counts := []value{l.count}
	for i, e := range entries {
		l.add(comment(reasons.RowText(e.row)))
		counts = append(counts, l.define("count", counts[i].op("+", call(l.helper("oneIf"), plainInt, e.holds))))
	}
	end := counts[len(entries)]
	l.add(comment("The result of a row that does not match is overwritten by the next, or lies behind the list."))
	kept := l.define("kept", l.room.at(call(jen.Id("min"), nil, end, whole(l.size.scaled-1, nil)), nil))
	for i, e := range entries {
		l.add(commented(jen.Add(l.room.at(counts[i], nil).code).Op("=").Add(e.item.code), reasons.RowText(e.row)))
	}
	l.addIf(end.compare("<", l.size), func() { l.set(l.room.at(end, nil), kept) })
	l.set(l.count, end)
}
