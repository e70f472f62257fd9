package compiler

import (
	"github.com/rulec-lang/rulec/compiler/internal/locale"
	"github.com/rulec-lang/rulec/internal/workbench"
)

func init() {
	workbench.OpenCatalogs, workbench.FollowRename = locale.OpenCatalogs, locale.FollowRename
}
