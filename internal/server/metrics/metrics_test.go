package metrics

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/oxidusd/oxidusd/internal/engine"
)

func TestHealthFailsWhileTheLoopIsStuck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stats := engine.Stats{Heartbeat: time.Now()}
		handler := New(Sources{Engine: func() engine.Stats { return stats }}, nil).Handler()
		expect := func(code int, body string) {
			t.Helper()
			got := httptest.NewRecorder()
			handler.ServeHTTP(got, httptest.NewRequest(http.MethodGet, "/healthz", nil))
			if got.Code != code || got.Body.String() != body {
				t.Errorf("/healthz = %d %q, want %d %q", got.Code, got.Body, code, body)
			}
		}
		expect(http.StatusOK, "ok\n")
		time.Sleep(StuckAfter + time.Second)
		expect(http.StatusServiceUnavailable, "the loop has stood still for 6s\n")
		stats.Heartbeat = time.Now()
		expect(http.StatusOK, "ok\n")
	})
}
