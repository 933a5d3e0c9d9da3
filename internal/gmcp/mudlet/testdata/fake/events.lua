-- Events, timers and the table of GMCP messages.

local check = require("testdata.fake.check")

local events = { handlers = {}, timers = {}, now = 1700000000 }

---@type table
gmcp = {}
---@type table
mudlet = {}

local KNOWN = [[
  sysWindowResizeEvent sysWindowMousePressEvent sysMapWindowMousePressEvent sysLoadEvent sysInstall
  sysInstallPackage sysUninstallPackage sysDisconnectionEvent sysDataSendRequest mapOpenEvent sysExitEvent
]]

local last_id = 0

---@param event string
---@param ... any
function events.raise(event, ...)
  for id = 1, last_id do
    local handler = events.handlers[id]
    if handler and handler.event == event then
      handler.run(event, ...)
    end
  end
end

---Stores a message's body, then raises an event for each level of its name.
---@param name string
---@param body any
function events.receive(name, body)
  local parent, key, levels, event = _G, "gmcp", {}, "gmcp"
  for part in name:gmatch("[^.]+") do
    parent[key] = rawget(parent, key) or {}
    parent, key, event = parent[key], part, event .. "." .. part
    levels[#levels + 1] = event
  end
  if name == "Char.Status" and parent[key] then
    for field, value in pairs(body) do
      parent[key][field] = value
    end
  elseif body ~= nil then -- a message without a body stores nothing
    parent[key] = body
  end
  for _, level in ipairs(levels) do
    events.raise(level, event)
  end
end

---Runs each timer once, the oldest first, with those that it starts.
function events.run_timers()
  local id = 1
  while id <= last_id do
    local timer = events.timers[id]
    if timer then
      events.timers[id] = timer.repeats and timer or nil
      timer.run()
    end
    id = id + 1
  end
end

---@return number seconds
function getEpoch()
  return events.now
end

---@param event string
function raiseEvent(event)
  check("s", event)
  events.raise(event)
end

---@param event string
---@param handler function
---@return integer
function registerAnonymousEventHandler(event, handler)
  check("sf", event, handler)
  assert(event:find("^gmcp%.") or event:find("^oxidus%.") or KNOWN:find("%s" .. event .. "%s"), "no such event")
  last_id = last_id + 1
  events.handlers[last_id] = { event = event, run = handler }
  return last_id
end

---@param id integer
function killAnonymousEventHandler(id)
  assert(events.handlers[id], "no such handler")
  events.handlers[id] = nil
end

---@param seconds number
---@param run function
---@param repeats? boolean
---@return integer
function tempTimer(seconds, run, repeats)
  check("nf", seconds, run)
  last_id = last_id + 1
  events.timers[last_id] = { run = run, repeats = repeats }
  return last_id
end

---@param id integer
function killTimer(id)
  assert(events.timers[id], "no such timer")
  events.timers[id] = nil
end

return events
