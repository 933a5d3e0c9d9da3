# Settings for oxidusd. Every value here is the default, except world.dir.
# Paths are relative to this file. An environment variable such as
# OXIDUS_TELNET_LISTEN overrides a setting, and a flag overrides both.
# An empty listen turns that listener off.

telnet:
  listen: 127.0.0.1:4000 # ":4000" opens it to the public
  trusted_proxies: [] # addresses or ranges that must send a PROXY header, to the TLS port too

tls:
  listen: "" # telnet over TLS, such as ":4443"
  cert: "" # PEM files, read again when they change
  key: ""

web:
  listen: 127.0.0.1:4080 # the browser client, the Mudlet package and illustrations
  public_url: "" # what players open, such as https://mud.example.org
  tls: false # serve HTTPS with tls.cert and tls.key
  trusted_proxies: [] # addresses or ranges whose X-Forwarded-For is believed

metrics:
  listen: "" # /metrics, /healthz and pprof; keep it private

world:
  dir: data/templates # empty: the built-in starter world
  use_mass: true
  watch: true # reload when a file changes
  idle_after: 30m # zones unused for this long sleep

store:
  dir: var # the database, the control socket and backups

backup:
  every: 6h # 0 turns scheduled backups off
  keep: 28 # 0 keeps all

limits: # 0 turns a limit off
  connections: 10000
  connections_per_address: 16
  logins_per_minute: 20 # for each address, new characters included
  failed_passwords: 10 # in ten minutes, for each address and name
  login_time: 3m
  commands_per_second: 20

passwords: # the cost of new argon2id hashes
  memory_kib: 19456
  passes: 2

log:
  level: info # debug, info, warn or error
  format: text # text or json
