#!lua flags=no-writes,allow-oom
-- Sums the views of links between two days.
-- Parts:     links
-- Keys:      each link's hash and its views
-- Arguments: now, from, to
-- Reply:     for as many links as READ_BUDGET allows, {its visitors, those between the days}; zeros if it is gone

local sums, size, from, to = {}, 0, request.from, request.to
for i = 1, #KEYS / 2 do
  local link = load_link(KEYS[2 * i - 1])
  local days, sum = link and call('HGETALL', KEYS[2 * i]) or NONE, 0
  for at = 1, #days, 2 do
    local day = tonumber(days[at])
    if day >= from and day <= to then
      sum = sum + days[at + 1]
    end
  end
  sums[i], size = {link and link.visitors or 0, sum}, size + 200 + 10 * #days
  if size > READ_BUDGET then
    break
  end
end
return sums
