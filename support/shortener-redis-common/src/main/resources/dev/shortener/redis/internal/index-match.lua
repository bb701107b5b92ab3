#!lua flags=no-writes,allow-oom
-- Picks the links whose text has all of some words. That text is the code and the target in lower case, and the field
-- `search`, which has whatever they lack.
-- Keys:      the hash of each link
-- Arguments: now, words, code_at: where the code begins in a key
-- Reply:     {how many links were looked at, then for each match {its index from 0, created, visitors, 1 if expired}}

local TEXT_BUDGET = 8 * READ_BUDGET
local find, lower, words, code_at = string.find, string.lower, request.words, request.code_at
local reply, size = {0}, 0

local function has_words(key)
  local link = call('HMGET', key, 'originalUrl', 'search')
  local text = lower(key .. ' ' .. (link[1] or '') .. ' ' .. (link[2] or ''))
  size = size + #text
  for i = 1, #words do
    if not find(text, words[i], code_at, true) then
      return false
    end
  end
  return true
end

for i = 1, #KEYS do
  if not words[1] or has_words(KEYS[i]) then
    local state, expire, created, visitors = unpack(call('HMGET', KEYS[i], 'state', 'expire', 'created', 'visitors'))
    if state and not is_removed(state, expire) then
      reply[#reply + 1] = {i - 1, created, visitors, expire and tonumber(expire) <= now and 1 or 0}
    end
  end
  reply[1] = i
  if size > TEXT_BUDGET then
    break
  end
end
return reply
