-- Quietens generic_mapper, which Mudlet puts in every new profile. When a map
-- opens it types "look" and prints a page of help, and it then guesses at rooms
-- from the text. It stays installed, and works again in a profile opened without us.

local generic_mapper = {}
oxidus.generic_mapper = generic_mapper

---@return boolean was_awake
local function quieten()
  local theirs = rawget(_G, "map")
  if type(theirs) ~= "table" or not theirs.eventHandler or #(theirs.registeredEvents or {}) == 0 then
    return false
  end
  for _, id in ipairs(theirs.registeredEvents) do
    killAnonymousEventHandler(id)
  end
  theirs.registeredEvents = {}
  -- Its aliases need its settings, which it reads on an event that it will now miss.
  if not theirs.configs then
    theirs.eventHandler("sysLoadEvent")
  end
  return true
end

---Must come before the map is opened.
function generic_mapper.start()
  quieten()
  -- Once it has updated itself, its script runs after ours and takes over walking.
  for _, event in ipairs({ "sysLoadEvent", "sysInstall" }) do
    oxidus.on(event, function()
      if quieten() then
        doSpeedWalk = oxidus.map.walk
      end
    end)
  end
end
