package lsp

import "encoding/json"

// The parts of version 3.17 of the protocol that this server uses, under the names of its specification.
type (
	documentURI string

	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}

	textRange struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}

	location struct {
		URI   documentURI `json:"uri"`
		Range textRange   `json:"range"`
	}

	textEdit struct {
		Range   textRange `json:"range"`
		NewText string    `json:"newText"`
	}

	workspaceEdit struct {
		Changes map[documentURI][]textEdit `json:"changes"`
	}

	markupContent struct {
		Kind  string `json:"kind"`
		Value string `json:"value"`
	}

	workspaceFolder struct {
		URI documentURI `json:"uri"`
	}

	foldersChangedParams struct {
		Event struct {
			Added   []workspaceFolder `json:"added"`
			Removed []workspaceFolder `json:"removed"`
		} `json:"event"`
	}

	initializeParams struct {
		RootURI          documentURI       `json:"rootUri"`
		WorkspaceFolders []workspaceFolder `json:"workspaceFolders"`
		Capabilities     struct {
			General struct {
				PositionEncodings []string `json:"positionEncodings"`
			} `json:"general"`
			Workspace struct {
				DidChangeWatchedFiles struct {
					DynamicRegistration bool `json:"dynamicRegistration"`
				} `json:"didChangeWatchedFiles"`
			} `json:"workspace"`
		} `json:"capabilities"`
	}

	initializeResult struct {
		Capabilities map[string]json.RawMessage `json:"capabilities"`
		ServerInfo   map[string]string          `json:"serverInfo"`
	}

	// documentParams are those of every method about one document. Each uses some of the fields.
	documentParams struct {
		TextDocument struct {
			URI     documentURI `json:"uri"`
			Version int         `json:"version"`
			Text    string      `json:"text"`
		} `json:"textDocument"`
		ContentChanges []contentChange `json:"contentChanges"`
		Position       position        `json:"position"`
		Range          textRange       `json:"range"`
		NewName        string          `json:"newName"`
		Context        struct {
			IncludeDeclaration bool `json:"includeDeclaration"`
		} `json:"context"`
	}

	contentChange struct {
		Text string `json:"text"`
	}

	diagnostic struct {
		Range    textRange            `json:"range"`
		Severity int                  `json:"severity"`
		Code     string               `json:"code,omitempty"`
		Source   string               `json:"source"`
		Message  string               `json:"message"`
		Tags     []int                `json:"tags,omitempty"`
		Related  []relatedInformation `json:"relatedInformation,omitempty"`
	}

	relatedInformation struct {
		Location location `json:"location"`
		Message  string   `json:"message"`
	}

	publishDiagnosticsParams struct {
		URI         documentURI  `json:"uri"`
		Version     *int         `json:"version,omitempty"`
		Diagnostics []diagnostic `json:"diagnostics"`
	}

	messageParams struct {
		Type    int    `json:"type"`
		Message string `json:"message"`
	}

	codeAction struct {
		Title       string        `json:"title"`
		Kind        string        `json:"kind"`
		Diagnostics []diagnostic  `json:"diagnostics"`
		IsPreferred bool          `json:"isPreferred,omitempty"`
		Edit        workspaceEdit `json:"edit"`
	}

	completionItem struct {
		Label         string `json:"label"`
		Kind          int    `json:"kind"`
		Detail        string `json:"detail,omitempty"`
		Documentation string `json:"documentation,omitempty"`
		SortText      string `json:"sortText"`
	}

	signatureHelp struct {
		Signatures      []signatureInformation `json:"signatures"`
		ActiveParameter int                    `json:"activeParameter"`
	}

	signatureInformation struct {
		Label         string                 `json:"label"`
		Documentation string                 `json:"documentation,omitempty"`
		Parameters    []parameterInformation `json:"parameters"`
	}

	parameterInformation struct {
		Label         [2]int `json:"label"` // offsets in the signature's label
		Documentation string `json:"documentation,omitempty"`
	}

	hover struct {
		Contents markupContent `json:"contents"`
		Range    textRange     `json:"range"`
	}

	documentSymbol struct {
		Name           string           `json:"name"`
		Detail         string           `json:"detail,omitempty"`
		Kind           int              `json:"kind"`
		Range          textRange        `json:"range"`
		SelectionRange textRange        `json:"selectionRange"`
		Children       []documentSymbol `json:"children,omitempty"`
	}

	foldingRange struct {
		StartLine int    `json:"startLine"`
		EndLine   int    `json:"endLine"`
		Kind      string `json:"kind,omitempty"`
	}

	semanticTokens struct {
		Data []int `json:"data"`
	}
)

const (
	severityError       = 1
	severityWarning     = 2
	severityInformation = 3

	tagUnnecessary = 1
	messageError   = 1

	completionKeyword = 14
)
