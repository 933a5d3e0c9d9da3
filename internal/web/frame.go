package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// decodeInput reads one frame from the client.
func decodeInput(frame []byte) (wire.Input, error) {
	var in struct {
		Line *string         `json:"line"`
		GMCP string          `json:"gmcp"`
		Data json.RawMessage `json:"data"`
	}
	switch err := json.Unmarshal(frame, &in); {
	case err != nil:
		return wire.Input{}, fmt.Errorf("read WebSocket frame: %w", err)
	case in.Line != nil && len(*in.Line) > wire.MaxLineBytes:
		return wire.Input{Kind: wire.LongLine}, nil
	case in.Line != nil:
		return wire.CleanedLine(markup.Clean(*in.Line), firstControl(*in.Line)), nil
	case in.GMCP != "":
		return wire.Input{Kind: wire.Request, Text: strings.ToLower(markup.Clean(in.GMCP)), Data: in.Data}, nil
	}
	return wire.Input{}, errors.New(`read WebSocket frame: it has neither "line" nor "gmcp"`)
}

// firstControl is empty for a line that has none.
func firstControl(line string) string {
	for _, r := range line {
		if markup.IsControl(r) {
			return string(r)
		}
	}
	return ""
}

// outputJSON and spanJSON are Output and Span in client/protocol.js.
type outputJSON struct {
	Kind  string     `json:"kind"`
	Spans []spanJSON `json:"spans,omitempty"`
	Name  string     `json:"name,omitempty"`
	Data  any        `json:"data,omitempty"`
}

type spanJSON struct {
	Text string `json:"text"`
	Link string `json:"link,omitempty"`
	// Color is 1 to 16 for the terminal colours, else 0x1RRGGBB.
	Color markup.Color `json:"color,omitempty"`
	Style markup.Style `json:"style,omitempty"`
}

func kindName(kind wire.OutputKind) string {
	return [...]string{
		wire.Prose:        "prose",
		wire.Speech:       "speech",
		wire.Prompt:       "prompt",
		wire.SecretPrompt: "secret",
		wire.Message:      "gmcp",
		wire.Configure:    "display",
	}[kind]
}

// encoder holds the memory that encoding a frame needs, for reuse.
type encoder struct {
	frame   bytes.Buffer
	outputs []outputJSON
	spans   []spanJSON
}

// encode returns a frame that is valid until the next call.
func (e *encoder) encode(outputs []wire.Output) ([]byte, error) {
	e.frame.Reset()
	e.outputs, e.spans = e.outputs[:0], e.spans[:0]
	if len(outputs) == 0 {
		return []byte("[]"), nil
	}
	for i := range outputs {
		out := &outputs[i]
		first := len(e.spans)
		for _, span := range out.Text {
			e.spans = append(e.spans, spanJSON{span.Text, span.Link, span.Color, span.Style})
		}
		e.outputs = append(e.outputs, outputJSON{kindName(out.Kind), e.spans[first:], out.Name, out.Data})
	}
	err := json.NewEncoder(&e.frame).Encode(&e.outputs)
	clear(e.outputs) // a pooled encoder must not keep what was sent alive
	clear(e.spans)
	if err != nil {
		return nil, fmt.Errorf("encode WebSocket frame: %w", err)
	}
	return e.frame.Bytes(), nil
}
