package config

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"

	"github.com/oxidusd/oxidusd/internal/netrange"
)

// convert reads each value from its text, so that the file and the environment
// accept the same spellings, and 0.5 is refused rather than cut down to 0.
func convert(_, to reflect.Type, value any) (any, error) {
	if to.Kind() == reflect.Struct || reflect.TypeOf(value) == to && to.Kind() != reflect.Int {
		return value, nil // a section, or a value that is already what it should be
	}
	list, isList := value.([]any)
	if to == reflect.TypeFor[[]netip.Prefix]() {
		if isList {
			return parseRanges(fmt.Sprintln(list...))
		}
		return parseRanges(fmt.Sprint(value))
	}
	if isList {
		return nil, fmt.Errorf("takes one value, not the list %v", list)
	}
	text := strings.TrimSpace(fmt.Sprint(value))
	switch reflect.Zero(to).Interface().(type) {
	case bool:
		return parseBool(text)
	case int:
		return parseCount(text)
	case time.Duration:
		return parseDuration(text)
	case Address:
		return parseAddress(text)
	case *url.URL:
		return parseURL(text)
	case slog.Level:
		return parseLevel(text)
	}
	return text, nil
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither true nor false", text)
}

func parseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%q is not a whole number, 0 or more", text)
	}
	return n, nil
}

func parseDuration(text string) (time.Duration, error) {
	d, err := str2duration.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%q is not a length of time, such as 90s, 30m, 6h or 1d", text)
	}
	return d, nil
}

func parseAddress(text string) (Address, error) {
	if text == "" || strings.EqualFold(text, "off") {
		return "", nil
	}
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", fmt.Errorf(`%q is not a host and port, such as "127.0.0.1:4000" (this machine) or ":4000" (the public)`, text)
	}
	return Address(text), nil
}

func parseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, fmt.Errorf("%q is not a web address such as https://mud.example.org", text)
	}
	return u, nil
}

func parseLevel(text string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(text)) != nil {
		return 0, fmt.Errorf("%q is not debug, info, warn or error", text)
	}
	return level, nil
}

func parseRanges(text string) ([]netip.Prefix, error) {
	ranges := []netip.Prefix{}
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		prefix, err := netrange.Parse(field)
		if err != nil {
			return nil, err
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}
