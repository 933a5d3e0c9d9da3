-- The package's one table, and what it must undo when it is removed.

-- Mudlet runs the scripts again when it reloads a profile's items.
if oxidus then
  oxidus.stop()
end

---@class Oxidus
oxidus = {}

---@type fun()[]
local cleanups = {}

---Has stop call a function. The last one given is called first.
---@param cleanup fun()
function oxidus.on_stop(cleanup)
  cleanups[#cleanups + 1] = cleanup
end

---Handles one of Mudlet's events until the package stops.
---@param event string
---@param handler fun(event: string, ...: any)
function oxidus.on(event, handler)
  local id = registerAnonymousEventHandler(event, handler)
  oxidus.on_stop(function()
    killAnonymousEventHandler(id)
  end)
end

---Returns the last body of a GMCP message, if one has come.
---@param name string
---@return any
function oxidus.last(name)
  local value = gmcp ---@type any
  for part in name:gmatch("[^.]+") do
    value = type(value) == "table" and value[part] or nil
  end
  return value
end

---Handles the body of each GMCP message of a name.
---@param name string
---@param handler fun(body: any)
function oxidus.on_message(name, handler)
  -- Mudlet raises Char.Map's event for Char.Map.Changed too.
  oxidus.on("gmcp." .. name, function(event, message)
    if event == message then
      handler(oxidus.last(name))
    end
  end)
end

---Handles each body of a message that only some worlds send, and an empty table
---when the last no longer holds. A login says nothing of what has gone since the one before.
---@param name string
---@param handler fun(body: any)
function oxidus.on_state(name, handler)
  local function clear()
    handler({})
  end
  oxidus.on_message(name, handler)
  oxidus.on_message("Char.StatusVars", clear)
  oxidus.on("sysDisconnectionEvent", clear)
end

---Sends a GMCP request. Before a login it has no effect.
---@param name string
---@param body table<string, string|integer>
function oxidus.request(name, body)
  sendGMCP(name .. " " .. yajl.to_string(body))
end

---Returns a function that runs work soon, once for a whole burst of calls.
---@param seconds number
---@param work fun()
---@return fun()
function oxidus.batched(seconds, work)
  local timer
  oxidus.on_stop(function()
    if timer then
      killTimer(timer)
    end
  end)
  return function()
    timer = timer or tempTimer(seconds, function()
      timer = nil
      work()
    end)
  end
end

---Returns a table's keys in order.
---@param entries table<string, any>
---@return string[]
function oxidus.sorted_keys(entries)
  local keys = {}
  for key in pairs(entries) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

---Undoes all that the package did, but for the map.
function oxidus.stop()
  while #cleanups > 0 do
    table.remove(cleanups)()
  end
end
