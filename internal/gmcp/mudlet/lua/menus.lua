-- What a click on a thing offers. Each choice is an ordinary command.

local items = oxidus.items

local menus = {}
oxidus.menus = menus

local MAX_TARGETS = 8

---Returns the open containers that things can be put in.
---@param ... Row[]
---@return Item[]
function menus.targets(...)
  local targets = {}
  for _, rows in ipairs({ ... }) do
    for _, row in ipairs(rows) do
      local item = row.item
      if #targets < MAX_TARGETS and items.is(item, "c") and (item.state or "open") == "open" then
        targets[#targets + 1] = item
      end
    end
  end
  return targets
end

---Qt reads a hint as HTML, and an ampersand in a menu as a shortcut.
---@param name string
---@return string
local function as_hint(name)
  return (name:gsub("[<>&]", ""))
end

---Returns the Lua and the hint of each choice. A left click takes the first.
---Only ids enter the Lua, and those quoted.
---@param row Row
---@param carried boolean
---@param targets Item[]
---@return string[] scripts, string[] hints
function menus.choices(row, carried, targets)
  local item, scripts, hints = row.item, {}, {}
  local function offer(hint, verb, rest)
    hints[#hints + 1] = hint
    scripts[#scripts + 1] = ("send(%q, false)"):format(verb .. " #" .. item.id .. (rest or ""))
  end

  offer("Look", "look")
  if row.holder then
    offer("Get", "get", " from #" .. row.holder.id)
  elseif not carried and items.is(item, "t") then
    offer("Get", "get")
  end
  if item.state == "open" then
    offer("Close", "close")
  elseif item.state == "closed" then
    offer("Open", "open")
  elseif item.state == "locked" then
    offer("Unlock", "unlock")
  end
  if items.is(item, "L") and items.is(item, "b") then
    offer("Extinguish", "extinguish")
  elseif items.is(item, "L") then
    offer("Light", "light")
  end
  if items.is(item, "e") then
    offer("Enter", "enter")
  end

  if carried and not row.holder then
    if items.is(item, "w") or items.is(item, "l") then
      offer("Remove", "remove")
    elseif items.is(item, "W") then
      offer("Wear", "wear")
    end
    offer("Drop", "drop")
    for _, target in ipairs(targets) do
      if target.id ~= item.id then
        offer("Put in " .. as_hint(target.name), "put", " in #" .. target.id)
      end
    end
  end

  if items.is_folded(item) then
    hints[#hints + 1] = "List its contents"
    scripts[#scripts + 1] = ("oxidus.items.expand(%q)"):format(item.id)
  end
  return scripts, hints
end
