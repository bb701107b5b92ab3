#!lua flags=no-writes,allow-oom
-- Reads the ranking from a place that no link need have.
-- Keys:      the ranking
-- Arguments: visitors, code: the place; fewest_first, limit
-- Reply:     codes and their visitors in turn, fewest first

-- Lua's own comparison goes by the server's locale, and a sorted set goes by bytes.
local function compare(one, other)
  for i = 1, math.min(#one, #other) do
    local difference = string.byte(one, i) - string.byte(other, i)
    if difference ~= 0 then
      return difference
    end
  end
  return #one - #other
end

-- Finds how many members come before the place, or with `fewest_first`, up to and with it.
local key = KEYS[1]
local low, high = call('ZCOUNT', key, '-inf', '(' .. request.visitors), call('ZCOUNT', key, '-inf', request.visitors)
while low < high do
  local middle = math.floor((low + high) / 2)
  local order = compare(call('ZRANGE', key, digits(middle), digits(middle))[1], request.code)
  if order < 0 or (order == 0 and request.fewest_first) then
    low = middle + 1
  else
    high = middle
  end
end

if request.fewest_first then
  return call('ZRANGE', key, digits(low), digits(low + request.limit - 1), 'WITHSCORES')
end
return low == 0 and NONE or call('ZRANGE', key, digits(math.max(0, low - request.limit)), digits(low - 1), 'WITHSCORES')
