-- The gauge of fill against capacity, and the player's name and wealth.

---@class Status
---@field name string
---@field fill? number
---@field capacity? number
---@field unit? string
---@field wealth? table<string, number>

local panes = oxidus.panes
local colors = panes.colors

local status = { unit = "" }
oxidus.status = status

---Returns "2.5 / 8 kg", or as much of that as is known, or nothing.
---@param holder {fill: number?, capacity: number?}
---@return string?
function status.load(holder)
  if not holder.fill and not holder.capacity then
    return nil
  end
  local limit = holder.capacity and " / " .. holder.capacity or ""
  return (holder.fill or "?") .. limit .. " " .. status.unit
end

---Returns how full a holder is, from 0 to 1, and the colour for that.
---@param holder {fill: number?, capacity: number?}
---@return number, Color
function status.fullness(holder)
  local share = 0
  if holder.fill and holder.capacity and holder.fill > 0 then
    share = math.min(holder.fill / holder.capacity, 1)
  end
  return share, share >= 0.9 and colors.danger or share >= 0.7 and colors.warning or colors.good
end

---@param wealth table<string, number>
---@return string
local function coins(wealth)
  local currencies = {}
  for currency, count in pairs(wealth) do
    if count > 0 then
      currencies[#currencies + 1] = currency
    end
  end
  table.sort(currencies)
  for i, currency in ipairs(currencies) do
    currencies[i] = ("%.0f %s"):format(wealth[currency], currency)
  end
  return #currencies > 0 and table.concat(currencies, ", ") or "none"
end

---@param now Status
local function show(now)
  status.unit = now.unit or ""
  local share, color = status.fullness(now)
  panes.set_gauge(share, color)

  clearWindow(panes.status)
  panes.write(panes.status, colors.heading, now.name)
  local load = status.load(now)
  if load then
    panes.write(panes.status, color, "  " .. load)
  end
  panes.write(panes.status, colors.text, "\nWealth: " .. coins(now.wealth or {}) .. "\n")
end

function status.start()
  oxidus.follow("Char.Status", show)
end
