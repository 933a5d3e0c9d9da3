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
  oxidus.on("gmcp." .. name, function()
    handler(oxidus.last(name))
  end)
end

---Like on_message, but starts with the last body: the package is installed
---some time after the game has begun to send them.
---@param name string
---@param handler fun(body: any)
function oxidus.follow(name, handler)
  oxidus.on_message(name, handler)
  local body = oxidus.last(name)
  if body then
    handler(body)
  end
end

---Returns a function that runs work soon, once for a whole burst of calls.
---@param work fun()
---@return fun()
function oxidus.batched(work)
  local timer
  oxidus.on_stop(function()
    if timer then
      killTimer(timer)
    end
  end)
  return function()
    timer = timer or tempTimer(0.05, function()
      timer = nil
      work()
    end)
  end
end

---Undoes all that the package did, but for the map that the player has made.
function oxidus.stop()
  while #cleanups > 0 do
    table.remove(cleanups)()
  end
end
