package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	fastjson "github.com/segmentio/encoding/json"
	bolt "go.etcd.io/bbolt"

	"github.com/oxidusd/oxidusd/internal/world"
)

// name says which record.
type name struct{ table, key string }

func compareNames(a, b name) int {
	if a.table != b.table {
		return cmp.Compare(a.table, b.table)
	}
	return cmp.Compare(a.key, b.key)
}

// bytes returns the key in the records bucket, which sorts as compareNames does.
func (n name) bytes() []byte { return []byte(n.table + "\x00" + n.key) }

func parseName(stored []byte) name {
	table, key, _ := strings.Cut(string(stored), "\x00")
	return name{table, key}
}

// encoder turns records into a batch: for each its table, its key and its JSON,
// each after its length. Empty JSON is a deletion.
type encoder struct {
	batch []byte
	value bytes.Buffer
}

// maxScratchBytes keeps the memory of one huge batch from staying in use.
const maxScratchBytes = 1 << 20

// encode returns a batch that is the caller's to keep.
func (e *encoder) encode(records []world.Record) ([]byte, error) {
	values := json.NewEncoder(&e.value)
	values.SetEscapeHTML(false)
	batch := e.batch[:0]
	for _, r := range records {
		// Refused now, or it would enter the journal and fail every later fold.
		if len(r.Table)+len(r.Key) >= bolt.MaxKeySize || strings.Contains(r.Table, "\x00") {
			return nil, fmt.Errorf("record %.40q of table %.40q cannot be stored under that name", r.Key, r.Table)
		}
		e.value.Reset()
		if r.Value != nil {
			if err := values.Encode(r.Value); err != nil {
				return nil, name{r.Table, r.Key}.wrap(err)
			}
		}
		batch = appendField(batch, r.Table)
		batch = appendField(batch, r.Key)
		batch = appendField(batch, bytes.TrimSuffix(e.value.Bytes(), []byte("\n")))
	}
	if cap(batch) > maxScratchBytes {
		return batch, nil
	}
	e.batch = batch
	return bytes.Clone(batch), nil
}

func appendField[T string | []byte](batch []byte, field T) []byte {
	return append(binary.AppendUvarint(batch, uint64(len(field))), field...)
}

func (n name) wrap(err error) error {
	return fmt.Errorf("record %q of table %q: %w", n.key, n.table, err)
}

// latestValues is the latest JSON of some records; an empty one is a deletion.
type latestValues map[name][]byte

// apply adds a batch, and keeps pointing into it.
func (o latestValues) apply(batch []byte) error {
	var table string
	for len(batch) > 0 {
		var fields [3][]byte
		for i := range fields {
			size, n := binary.Uvarint(batch)
			if n <= 0 || size > uint64(len(batch)-n) {
				return errors.New("a batch in the journal is malformed")
			}
			fields[i] = batch[n : n+int(size)]
			batch = batch[n+int(size):]
		}
		if table != string(fields[0]) {
			table = string(fields[0])
		}
		o[name{table, string(fields[1])}] = fields[2]
	}
	return nil
}

// visitor is the callback of world.Source.
type visitor = func(key string, decode func(into any) error) error

// decoding adapts a visitor to raw JSON. With encoding/json, decoding would be
// most of a large world's start.
func decoding(table string, visit visitor) func(key string, value []byte) error {
	var current name
	var currentValue []byte
	decode := func(into any) error {
		if err := fastjson.Unmarshal(currentValue, into); err != nil {
			return current.wrap(err)
		}
		return nil
	}
	return func(key string, value []byte) error {
		current = name{table, key}
		currentValue = value
		return visit(key, decode)
	}
}
