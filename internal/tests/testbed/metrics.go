package testbed

import (
	"io"
	"net/http"
	"strconv"
	"strings"
)

// Get returns the body of a page of the HTTP server at an address. It leaves no
// connection open there.
func Get(t T, address, path string) []byte {
	t.Helper()
	client := http.Client{Timeout: Patience, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + address + path)
	Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	Must(t, err)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: %s\n%s", path, response.Status, body)
	}
	return body
}

// Scrape returns the Prometheus samples at an address, by name and labels.
func Scrape(t T, address string) map[string]float64 {
	t.Helper()
	samples := map[string]float64{}
	for line := range strings.Lines(string(Get(t, address, "/metrics"))) {
		if i := strings.LastIndexByte(line, ' '); i > 0 && line[0] != '#' {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[i:]), 64)
			Must(t, err)
			samples[line[:i]] = value
		}
	}
	return samples
}

// ScrapeCollected is Scrape after a garbage collection in the server.
func ScrapeCollected(t T, address string) map[string]float64 {
	t.Helper()
	Get(t, address, "/debug/pprof/heap?gc=1")
	return Scrape(t, address)
}
