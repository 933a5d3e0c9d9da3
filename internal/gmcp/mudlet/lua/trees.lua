-- The trees of what the player carries and of what is in the room.

local items, menus, panes, status = oxidus.items, oxidus.menus, oxidus.panes, oxidus.status
local colors = panes.colors

local trees = {}
oxidus.trees = trees

local MAX_ROWS = 200

---@param row Row
---@return string[]
local function notes(row)
  local item, found = row.item, {}
  found[#found + 1] = row.on_top and "on top" or nil
  found[#found + 1] = items.is(item, "w") and "worn" or nil
  found[#found + 1] = items.is(item, "l") and "wielded" or nil
  found[#found + 1] = item.state ~= "open" and item.state or nil
  found[#found + 1] = items.is(item, "b") and "lit" or nil
  found[#found + 1] = items.is_folded(item) and "contents not listed" or nil
  return found
end

---@param pane string
---@param row Row
---@param targets Item[]
local function draw_row(pane, row, targets)
  local item = row.item
  panes.write(pane, colors.text, ("  "):rep(row.depth + 1))
  local scripts, hints = menus.choices(row, pane == panes.inv, targets)
  echoPopup(pane, item.name, scripts, hints, true)

  local load = status.load(item)
  if load then
    local _, color = status.fullness(item)
    panes.write(pane, color, "  " .. load)
  end
  local noted = table.concat(notes(row), ", ")
  panes.write(pane, colors.faint, noted == "" and "\n" or " (" .. noted .. ")\n")
end

---@param pane string
---@param title string
---@param rows Row[]
---@param targets Item[]
local function draw(pane, title, rows, targets)
  clearWindow(pane)
  panes.write(pane, colors.heading, title .. "\n")
  for i = 1, math.min(#rows, MAX_ROWS) do
    draw_row(pane, rows[i], targets)
  end
  if #rows == 0 then
    panes.write(pane, colors.faint, "  nothing\n")
  elseif #rows > MAX_ROWS then
    panes.write(pane, colors.faint, ("  and %d more\n"):format(#rows - MAX_ROWS))
  end
end

function trees.redraw()
  local carried, around = items.rows("inv"), items.rows("room")
  local targets = menus.targets(carried, around)
  draw(panes.inv, "Carried", carried, targets)
  draw(panes.room, "Here", around, targets)
end
