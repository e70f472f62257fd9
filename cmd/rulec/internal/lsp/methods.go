package lsp

import "encoding/json"

type handler func(*server, json.RawMessage) (json.RawMessage, error)

var requests = map[string]handler{
	"initialize":                       request((*server).initialize),
	"shutdown":                         request((*server).shutdown),
	"textDocument/codeAction":          request((*server).codeActions),
	"textDocument/completion":          request((*server).complete),
	"textDocument/signatureHelp":       request((*server).signatureHelp),
	"textDocument/hover":               request((*server).hover),
	"textDocument/definition":          request((*server).definition),
	"textDocument/references":          request((*server).references),
	"textDocument/prepareRename":       request((*server).prepareRename),
	"textDocument/rename":              request((*server).rename),
	"textDocument/documentSymbol":      request((*server).outline),
	"textDocument/foldingRange":        request((*server).folds),
	"textDocument/formatting":          request((*server).format),
	"textDocument/semanticTokens/full": request((*server).semanticTokens),
}

var notifications = map[string]func(*server, json.RawMessage) error{
	"initialized":                         notification((*server).initialized),
	"textDocument/didOpen":                notification((*server).didOpen),
	"textDocument/didChange":              notification((*server).didChange),
	"textDocument/didClose":               notification((*server).didClose),
	"textDocument/didSave":                notification((*server).diskChanged),
	"workspace/didChangeWatchedFiles":     notification((*server).diskChanged),
	"workspace/didChangeWorkspaceFolders": notification((*server).foldersChanged),
}

func capabilities(positionEncoding string) map[string]json.RawMessage {
	legend := encode(map[string][]string{"tokenTypes": tokenTypes, "tokenModifiers": tokenModifiers})
	const workspace = `{"workspaceFolders": {"supported": true, "changeNotifications": true}}`
	return map[string]json.RawMessage{
		"positionEncoding":           encode(positionEncoding),
		"textDocumentSync":           []byte(`{"openClose": true, "change": 1, "save": true}`), // whole texts
		"codeActionProvider":         []byte(`{"codeActionKinds": ["quickfix"]}`),
		"completionProvider":         []byte(`{"triggerCharacters": ["."]}`),
		"signatureHelpProvider":      []byte(`{"triggerCharacters": ["(", "{", ","]}`),
		"workspace":                  []byte(workspace),
		"hoverProvider":              encode(true),
		"definitionProvider":         encode(true),
		"referencesProvider":         encode(true),
		"renameProvider":             []byte(`{"prepareProvider": true}`),
		"documentSymbolProvider":     encode(true),
		"foldingRangeProvider":       encode(true),
		"documentFormattingProvider": encode(true),
		"semanticTokensProvider":     encode(map[string]json.RawMessage{"full": encode(true), "legend": legend}),
	}
}

func request[Params, Result any](method func(*server, Params) (Result, error)) handler {
	return func(s *server, raw json.RawMessage) (json.RawMessage, error) {
		params, err := decode[Params](raw)
		if err != nil {
			return nil, err
		}
		result, err := method(s, params)
		if err != nil {
			return nil, err
		}
		return encode(result), nil
	}
}

func notification[Params any](method func(*server, Params) error) func(*server, json.RawMessage) error {
	return func(s *server, raw json.RawMessage) error {
		params, err := decode[Params](raw)
		if err != nil {
			return err
		}
		return method(s, params)
	}
}

func decode[Params any](raw json.RawMessage) (params Params, err error) {
	if raw == nil {
		return params, nil
	}
	if err := json.Unmarshal(raw, &params); err != nil {
		return params, &responseError{invalidParams, err.Error()}
	}
	return params, nil
}
