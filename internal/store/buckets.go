package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	bolt "go.etcd.io/bbolt"
)

const (
	metaBucket    = "meta"
	recordsBucket = "records"
	journalBucket = "journal"

	formatKey   = "format"
	identityKey = "identity"
	sumKey      = "sum"
	batchKey    = "batch"

	checksumBytes = 4
)

// buckets is the file's layout, within one transaction. Each value's checksum
// shows that it is as it was written, and their sum that none is missing or stale.
type buckets struct {
	meta, records, journal *bolt.Bucket
	sum                    uint64
}

func createBuckets(tx *bolt.Tx, meta map[string]string) error {
	for _, bucket := range []string{metaBucket, recordsBucket, journalBucket} {
		if _, err := tx.CreateBucket([]byte(bucket)); err != nil {
			return err
		}
	}
	b := buckets{meta: tx.Bucket([]byte(metaBucket)), sum: metaSum(meta)}
	for key, value := range meta {
		if err := b.meta.Put([]byte(key), []byte(value)); err != nil {
			return err
		}
	}
	return b.saveSum()
}

func openBuckets(tx *bolt.Tx) (*buckets, error) {
	b := &buckets{
		meta:    tx.Bucket([]byte(metaBucket)),
		records: tx.Bucket([]byte(recordsBucket)),
		journal: tx.Bucket([]byte(journalBucket)),
	}
	if b.meta == nil || b.records == nil || b.journal == nil {
		return nil, errors.New("a part of it is missing")
	}
	sum := b.meta.Get([]byte(sumKey))
	if len(sum) != 8 {
		return nil, errors.New("its sum is missing")
	}
	b.sum = binary.BigEndian.Uint64(sum)
	b.journal.FillPercent = 1 // it is only ever appended to
	return b, nil
}

func (b *buckets) saveSum() error {
	return b.meta.Put([]byte(sumKey), binary.BigEndian.AppendUint64(nil, b.sum))
}

// readMeta returns all of meta but the sum.
func (b *buckets) readMeta() map[string]string {
	meta := map[string]string{}
	cursor := b.meta.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		meta[string(key)] = string(value)
	}
	delete(meta, sumKey)
	return meta
}

// metaSum is meta's share of the sum, so that a damaged format is not taken for an
// earlier one and migrated again. Format 1 has no such share.
func metaSum(meta map[string]string) (sum uint64) {
	if meta[formatKey] == "1" {
		return 0
	}
	for key, value := range meta {
		sum += uint64(checksum([]byte(key), []byte(value)))
	}
	return sum
}

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

// checksummed returns value as it is stored under key, and adds it to the sum.
func (b *buckets) checksummed(key, value []byte) []byte {
	crc := checksum(key, value)
	b.sum += uint64(crc)
	return append(binary.BigEndian.AppendUint32(make([]byte, 0, checksumBytes+len(value)), crc), value...)
}

// forget takes a stored value, which may be nil, out of the sum.
func (b *buckets) forget(stored []byte) {
	if stored != nil {
		b.sum -= uint64(binary.BigEndian.Uint32(stored))
	}
}

// setRecord deletes the record if value is empty.
func (b *buckets) setRecord(key, value []byte) error {
	b.forget(b.records.Get(key))
	if len(value) == 0 {
		return b.records.Delete(key)
	}
	return b.records.Put(key, b.checksummed(key, value))
}

// appendBatch gives the batch a bucket of its own. bbolt keeps up to four values
// in a leaf however large they are, so as a plain value each batch would be
// written again by the next three commits.
func (b *buckets) appendBatch(batch []byte) error {
	sequence, err := b.journal.NextSequence()
	if err != nil {
		return err
	}
	key := binary.BigEndian.AppendUint64(nil, sequence)
	entry, err := b.journal.CreateBucket(key)
	if err != nil {
		return err
	}
	return entry.Put([]byte(batchKey), b.checksummed(key, batch))
}

// footprint is about how much of the file appendBatch takes: bbolt gives whole
// pages to a bucket that exceeds a quarter of one.
func footprint(batch []byte) int {
	const headerBytes = 80
	size := headerBytes + len(batch)
	page := os.Getpagesize()
	if size <= page/4 {
		return size
	}
	return (size + page - 1) / page * page
}

// dropBatches deletes the n oldest batches.
func (b *buckets) dropBatches(n int) error {
	// All are found first: a cursor is slow over leaves that were just emptied.
	keys := make([][]byte, 0, n)
	cursor := b.journal.Cursor()
	for key, _ := cursor.First(); len(keys) < n; key, _ = cursor.Next() {
		keys = append(keys, key)
	}
	for _, key := range keys {
		b.forget(b.storedBatch(key))
		if err := b.journal.DeleteBucket(key); err != nil {
			return err
		}
	}
	return nil
}

func (b *buckets) storedBatch(key []byte) []byte {
	if entry := b.journal.Bucket(key); entry != nil {
		return entry.Get([]byte(batchKey))
	}
	return nil
}

// verify checks every checksum, and hands replay each batch, oldest first.
func (b *buckets) verify(replay func(batch []byte) error) error {
	sum := metaSum(b.readMeta())
	intact := func(key, stored []byte) bool {
		if len(stored) < checksumBytes {
			return false
		}
		crc := binary.BigEndian.Uint32(stored)
		sum += uint64(crc)
		return crc == checksum(key, stored[checksumBytes:])
	}
	err := b.records.ForEach(func(key, stored []byte) error {
		if !intact(key, stored) {
			return parseName(key).wrap(errors.New("wrong checksum"))
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = b.journal.ForEach(func(key, _ []byte) error {
		stored := b.storedBatch(key)
		if !intact(key, stored) || len(key) != 8 || binary.BigEndian.Uint64(key) > b.journal.Sequence() {
			return fmt.Errorf("batch %x of the journal: wrong checksum or number", key)
		}
		return replay(stored[checksumBytes:])
	})
	if err == nil && sum != b.sum {
		return errors.New("records are missing or out of date")
	}
	return err
}
