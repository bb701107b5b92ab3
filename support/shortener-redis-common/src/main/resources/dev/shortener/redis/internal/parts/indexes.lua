-- Gathers a script's changes to each sorted set and writes them together, because a command costs more than a member.

-- Runs a command on a list, or on a range of it, and returns the sum of the replies. Lua's unpack cannot take a long
-- list, so it goes in pieces of an even size, which keeps each score with its member.
local function call_on(command, key, list, from, to)
  local changed, last = 0, to or #list
  for first = from or 1, last, 4000 do
    changed = changed + call(command, key, unpack(list, first, last - first < 4000 and last or first + 3999))
  end
  return changed
end

local joining, leaving = {}, {}

-- Schedules a member to get this score or, without a score, to be removed. If both are scheduled, it gets the score.
local function index(key, member, score)
  local changes = score and joining or leaving
  local list = changes[key] or {}
  changes[key] = list
  if score then
    list[#list + 1] = score
  end
  list[#list + 1] = member
end

local function write_indexes()
  for key, list in pairs(leaving) do
    call_on('ZREM', key, list)
  end
  for key, list in pairs(joining) do
    call_on('ZADD', key, list)
  end
end
