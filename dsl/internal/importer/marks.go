package importer

import (
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// readForGood lets read take a cell's figure for good, and remembers the cell that shows the first mark for thousands.
func (im *importer) readForGood(cell spreadsheet.Cell, read func(figures *printed.Reader)) {
	if cell.Stored {
		read(im.scratch())
		return
	}
	read(im.figures)
	if im.figures.SawThousands && im.thousands == nil {
		im.thousands = []spreadsheet.Cell{cell}
	}
	if im.figures.SawSpace && im.spaced == nil {
		im.spaced = []spreadsheet.Cell{cell}
	}
}

// scratch returns a reader for trying a cell, so that only the figures of the table count as read.
func (im *importer) scratch() *printed.Reader {
	scratch := *im.figures
	return &scratch
}

// judgeMarks says how numbers were read, and refuses a point used in both ways, or a space that may part two numbers.
func (im *importer) judgeMarks() {
	figures := im.figures
	if figures.SawDecimalPoint && figures.SawThousands && figures.Thousands == "." {
		im.refuse(im.thousands[0], &printed.Refusal{
			Code:  diag.AmbiguousNumber,
			Cause: "has a point that would mark thousands, but other cells have a decimal point",
			Hint:  "write all decimals with a comma, or import with `--language en`",
		})
	}
	if figures.SawSpace && !figures.SawGroups && figures.Decimal != "," {
		im.refuse(im.spaced[0], &printed.Refusal{
			Code:  diag.AmbiguousNumber,
			Cause: "has a space, so it could be one number or two",
			Hint: "take the space out, or put a `/` between two numbers; `--text` keeps the column as printed, " +
				"and with `--language cs` or `de` a space marks thousands",
		})
	}
	if figures.SawDecimalComma {
		im.assume("a comma in a number marks decimals")
	}
	if figures.SawDecimalPoint && figures.Decimal == "," {
		im.assume("a point in a number marks decimals, though the language writes a comma")
	}
	if figures.SawSpace {
		im.assume("a space in a number marks thousands; `--text` keeps a column as printed")
	}
	if figures.SawThousands {
		mark := map[string]string{".": "a point", ",": "a comma"}[figures.Thousands]
		im.assume("%s in a number marks thousands", mark)
	}
}
