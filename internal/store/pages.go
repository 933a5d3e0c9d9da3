package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
	"os"
)

// Version 2 of bbolt's file layout, which is in the machine's byte order. bbolt's
// own check follows whatever a page says, through a memory map and on a goroutine
// that nobody can guard; this one reads the file, and believes nothing.
const (
	boltMagic = 0xED0CDAED

	pageHeaderBytes   = 16 // id 8, flags 2, count 2, overflow 4
	elementBytes      = 16 // branch: offset 4, key size 4, page 8; leaf: flags 4, offset 4, key size 4, value size 4
	bucketHeaderBytes = 16 // root page 8 (zero if its page follows inline), sequence 8
	fileHeaderBytes   = pageHeaderBytes + 64

	branchPage    = 0x01
	leafPage      = 0x02
	bucketElement = 0x01

	maxTreeDepth = 64
)

func uint32At(b []byte, at int) uint64 { return uint64(binary.NativeEndian.Uint32(b[at:])) }
func uint64At(b []byte, at int) uint64 { return binary.NativeEndian.Uint64(b[at:]) }

// fileHeader is one of the two pages at the start, which commits write in turn.
type fileHeader struct{ pageBytes, root, pages, transaction uint64 }

// readHeader returns ErrForeign if there is no trace of a header at offset.
func readHeader(file io.ReaderAt, offset uint64) (fileHeader, error) {
	var page [fileHeaderBytes]byte
	_, err := file.ReadAt(page[:], int64(offset))
	if err != nil && err != io.EOF {
		return fileHeader{}, err
	}
	meta := page[pageHeaderBytes:]
	if uint32At(meta, 0) != boltMagic {
		return fileHeader{}, ErrForeign
	}
	hash := fnv.New64a()
	hash.Write(meta[:56])
	h := fileHeader{pageBytes: uint32At(meta, 8), root: uint64At(meta, 16), pages: uint64At(meta, 40), transaction: uint64At(meta, 48)}
	if hash.Sum64() != uint64At(meta, 56) || uint64At(page[:], 0) > 1 || h.pageBytes < fileHeaderBytes {
		return h, damage("a header is corrupt")
	}
	return h, nil
}

// soundHeaders returns the headers that are sound, the latest first, and an error
// unless both are.
func soundHeaders(file io.ReaderAt) ([]fileHeader, error) {
	first, firstErr := readHeader(file, 0)
	secondAt := first.pageBytes
	if firstErr != nil {
		secondAt = uint64(os.Getpagesize())
	}
	second, secondErr := readHeader(file, secondAt)
	switch {
	case firstErr != nil && secondErr != nil:
		return nil, firstErr
	case firstErr == ErrForeign:
		return []fileHeader{second}, damage("its first header is missing")
	case firstErr != nil:
		return []fileHeader{second}, firstErr
	case secondErr == ErrForeign:
		return []fileHeader{first}, damage("its second header is missing")
	case secondErr != nil:
		return []fileHeader{first}, secondErr
	case second.transaction > first.transaction:
		return []fileHeader{second, first}, nil
	}
	return []fileHeader{first, second}, nil
}

// pageCheck says how to check a file. The zero value checks all of it.
type pageCheck struct {
	// allowTorn accepts one sound header. bbolt always would, and so might silently
	// lose the last commit.
	allowTorn bool
	// onlyBucket leaves out the pages of all other buckets, which must then not be read.
	onlyBucket string
}

// run returns nil if bbolt can follow the file's pages safely.
func (check pageCheck) run(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return damage("the file is empty")
	}
	sound, headerErr := soundHeaders(file)
	if len(sound) == 0 {
		return headerErr
	}
	err = check.follow(file, info.Size(), sound[0])
	switch {
	case headerErr == nil:
		return err
	case err != nil:
		return headerErr
	case !check.allowTorn:
		return errTorn
	}
	return nil
}

func (check pageCheck) follow(file io.ReaderAt, fileBytes int64, header fileHeader) error {
	if header.pages > uint64(fileBytes)/header.pageBytes {
		return damage("it is cut short: %d bytes of %d", fileBytes, header.pages*header.pageBytes)
	}
	c := pageChecker{pageCheck: check, fileHeader: header, file: file, seen: make([]bool, header.pages)}
	return c.checkTree(header.root, keyRange{}, 0)
}

type pageChecker struct {
	pageCheck
	fileHeader
	file    io.ReaderAt
	seen    []bool
	buffers [maxTreeDepth][]byte
}

// keyRange is what a parent says of a child: its first key, and a key beyond its
// last. Either is nil if unknown.
type keyRange struct{ first, beyond []byte }

func badPage(id uint64) error { return damage("page %d is corrupt", id) }

func (c *pageChecker) checkTree(id uint64, keys keyRange, depth int) error {
	if id < 2 || id >= c.pages || depth >= maxTreeDepth {
		return damage("a page refers to page %d, which it cannot", id)
	}
	page, err := c.read(id, 1, depth)
	if err != nil {
		return err
	}
	length := 1 + uint32At(page, 12)
	if uint64At(page, 0) != id || length > c.pages-id {
		return badPage(id)
	}
	for part := id; part < id+length; part++ {
		if c.seen[part] {
			return damage("page %d is used twice", part)
		}
		c.seen[part] = true
	}
	if length > 1 {
		page, err = c.read(id, length, depth)
		if err != nil {
			return err
		}
	}
	return c.checkPage(id, page, keys, depth)
}

func (c *pageChecker) read(id, length uint64, depth int) ([]byte, error) {
	size := int(length * c.pageBytes)
	if cap(c.buffers[depth]) < size {
		c.buffers[depth] = make([]byte, size)
	}
	page := c.buffers[depth][:size]
	if _, err := c.file.ReadAt(page, int64(id*c.pageBytes)); err != nil {
		return nil, fmt.Errorf("page %d: %w", id, err)
	}
	return page, nil
}

// checkPage checks a page and all below it. id is for errors only.
func (c *pageChecker) checkPage(id uint64, page []byte, keys keyRange, depth int) error {
	flags := binary.NativeEndian.Uint16(page[8:])
	count := int(binary.NativeEndian.Uint16(page[10:]))
	mayBeEmpty := flags == leafPage && keys.first == nil
	if flags != branchPage && flags != leafPage || count == 0 && !mayBeEmpty || pageHeaderBytes+count*elementBytes > len(page) {
		return badPage(id)
	}
	// Going backwards, each element's key is the bound of the one before it.
	beyond := keys.beyond
	for i := count - 1; i >= 0; i-- {
		e, ok := parseElement(page[pageHeaderBytes+i*elementBytes:], flags)
		if !ok || beyond != nil && bytes.Compare(e.key, beyond) >= 0 || i == 0 && keys.first != nil && !bytes.Equal(e.key, keys.first) {
			return badPage(id)
		}
		var err error
		if flags == branchPage {
			err = c.checkTree(e.child, keyRange{e.key, beyond}, depth+1)
		} else if e.isBucket && (c.onlyBucket == "" || c.onlyBucket == string(e.key)) {
			err = c.checkBucket(id, e.value, depth+1)
		}
		if err != nil {
			return err
		}
		beyond = e.key
	}
	return nil
}

func (c *pageChecker) checkBucket(id uint64, value []byte, depth int) error {
	if len(value) < bucketHeaderBytes {
		return badPage(id)
	}
	if root := uint64At(value, 0); root != 0 {
		return c.checkTree(root, keyRange{}, depth)
	}
	inline := value[bucketHeaderBytes:]
	if len(inline) < pageHeaderBytes || uint64At(inline, 0) != 0 || binary.NativeEndian.Uint16(inline[8:]) != leafPage || depth >= maxTreeDepth {
		return badPage(id)
	}
	return c.checkPage(id, inline, keyRange{}, depth)
}

type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
}

// parseElement reads the element at the start of rest, which runs to the page's end.
func parseElement(rest []byte, pageFlags uint16) (e element, ok bool) {
	var offset, keyBytes, valueBytes uint64
	if pageFlags == branchPage {
		offset = uint32At(rest, 0)
		keyBytes = uint32At(rest, 4)
		e.child = uint64At(rest, 8)
	} else {
		e.isBucket = uint32At(rest, 0)&bucketElement != 0
		offset = uint32At(rest, 4)
		keyBytes = uint32At(rest, 8)
		valueBytes = uint32At(rest, 12)
	}
	if keyBytes == 0 || offset+keyBytes+valueBytes > uint64(len(rest)) {
		return e, false
	}
	e.key = rest[offset:][:keyBytes]
	e.value = rest[offset+keyBytes:][:valueBytes]
	return e, true
}
