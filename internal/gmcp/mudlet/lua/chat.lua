-- A pane that keeps talk apart from the rest of the game.

local panes = oxidus.panes
local colors = panes.colors

local chat = {}
oxidus.chat = chat

---@type table<string, Color>
local CHANNEL_COLORS = {
  say = colors.text,
  emote = colors.text,
  shout = colors.warning,
  tell = colors.private,
  whisper = colors.private,
}

---The time has a colour that speech never gets, so no wrapped words can pass for
---another speaker's line.
---@param message {channel: string, text: string}
local function show(message)
  panes.write(panes.chat, colors.faint, os.date("%H:%M") .. " ")
  panes.write(panes.chat, CHANNEL_COLORS[message.channel] or colors.good, message.text .. "\n")
end

function chat.start()
  oxidus.on_message("Comm.Channel.Text", show)
end
