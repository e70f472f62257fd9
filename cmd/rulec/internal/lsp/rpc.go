package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// maxMessage leaves room for the largest rule file with every character escaped.
const maxMessage = 128 << 20

// An incoming is a request, a notification (no ID) or a response (no Method).
type incoming struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

type outgoing struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *responseError  `json:"error,omitempty"`
}

type errorCode int

const (
	parseError           errorCode = -32700
	invalidRequest       errorCode = -32600
	methodNotFound       errorCode = -32601
	invalidParams        errorCode = -32602
	internalError        errorCode = -32603
	serverNotInitialized errorCode = -32002
	requestFailed        errorCode = -32803
)

type responseError struct {
	Code    errorCode `json:"code"`
	Message string    `json:"message"`
}

func (e *responseError) Error() string { return e.Message }

var errNoLength = errors.New("a message has no valid Content-Length")

// readFrame returns the body of the next message. After errNoLength it can be
// called again, and finds the next header even in the middle of a line.
func readFrame(in *bufio.Reader) ([]byte, error) {
	const header = "content-length:"
	length, sawHeader := -1, false
	for {
		line, err := in.ReadString('\n')
		if err != nil {
			return nil, err
		}
		line = strings.ToLower(strings.TrimSpace(line))
		if line == "" && sawHeader {
			break
		}
		sawHeader = sawHeader || line != ""
		if at := strings.LastIndex(line, header); at >= 0 {
			if length, err = strconv.Atoi(strings.TrimSpace(line[at+len(header):])); err != nil {
				length = -1
			}
		}
	}
	if length < 0 || length > maxMessage {
		return nil, errNoLength
	}
	body := make([]byte, length)
	_, err := io.ReadFull(in, body)
	return body, err
}

func writeFrame(out io.Writer, message outgoing) error {
	message.Version = "2.0"
	body := encode(message)
	_, err := fmt.Fprintf(out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	return err
}

func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the protocol's types all have a JSON form
	}
	return data
}
