package server

import (
	"fmt"
	"net"
	"os"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"github.com/oxidusd/oxidusd/internal/server/control"
)

// announceReady tells whoever started the server how to reach it. The line
// "ready" comes last, and has each listener's address for programs to read.
func (s *server) announceReady(past *inheritance) {
	set := s.set.Load()
	if !past.restarted {
		s.explainHowToPlay()
	}
	if limit := s.connections.limit; limit < s.Config.Limits.Connections {
		s.Log.Warn("the limit on open files is too low for limits.connections; raise it with ulimit -n or LimitNOFILE", "connections", limit)
	}
	details := []any{"world", set.Name, "version", s.Version, "pid", os.Getpid()}
	for _, l := range s.tcpListeners() {
		details = append(details, l.Name, l.Addr().String())
	}
	s.Log.Info("ready", details...)
	notify(daemon.SdNotifyReady)
	if every, _ := daemon.SdWatchdogEnabled(false); every > 0 {
		go s.feedWatchdog(every / 3)
	}
	if past.admin != nil {
		control.Reply(past.admin, s.restartReport(past), nil)
	}
}

func (s *server) explainHowToPlay() {
	if l := s.listeners[telnetPort]; l != nil {
		s.Log.Info(fmt.Sprintf("to play by telnet or a MUD client: telnet %v %d", l.localAddr().Addr(), l.localAddr().Port()))
	}
	if l := s.listeners[webPort]; l != nil {
		site := "http://" + l.localAddr().String()
		if public := s.Config.Web.PublicURL; public != nil {
			site = public.String()
		}
		s.Log.Info("to play in a browser: " + site)
	}
	if l := s.listeners[telnetPort]; l != nil && l.boundAddr().Addr().IsLoopback() {
		public := net.JoinHostPort("", fmt.Sprint(l.boundAddr().Port()))
		s.Log.Info("only this machine can connect; to open it to the public, run with --listen " + public +
			", or set telnet.listen and web.listen in config.yaml")
	}
}

func (s *server) announceStopping() {
	s.Log.Info("stopping")
	notify(daemon.SdNotifyStopping)
}

// feedWatchdog lets systemd restart a server whose loop is stuck.
func (s *server) feedWatchdog(every time.Duration) {
	for s.running.Err() == nil {
		if s.metrics.Health() == nil {
			notify(daemon.SdNotifyWatchdog)
		}
		time.Sleep(every)
	}
}

// notify tells systemd, if that is what started the server.
func notify(state string) { _, _ = daemon.SdNotify(false, state) }
