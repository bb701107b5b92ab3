#!lua flags=allow-oom
-- Counts a batch of visits, each only if its link is unchanged. A repeat of the batch counts nothing.
-- Parts:     indexes rows counting receipts
-- Keys:      partition keys; the writer's receipt; the first four link keys of each tally; scope keys of the tags
-- Arguments: now, sequence, receipt_ttl, and these flat lists, since creating tables is much of what Lua costs:
--            tallies: five values for each tally: its code, its version or false, the index of its entry in `counts`,
--              the index of its last entry in `addresses`, and its tags or false
--            counts: the distinct counts of the tallies
--            addresses: the address hashes of all tallies, in their order
--            total: the sum of all tallies' counts
-- Reply:     a letter per tally: C counted, V another version, G gone, U used up. Empty for an older sequence number,
--            and for a repeat of a batch that failed half-way.

local receipt = KEYS[PARTITION_KEYS + 1]
local earlier = begin_batch(receipt)
if earlier then
  return earlier
end

local FIELDS = 5
local tallies, addresses = request.tallies, request.addresses

local function count(at, code, version, counts, first_address, last_address)
  local link = call('HMGET', KEYS[at], 'state', 'expire', 'visitors', 'log')
  local added = counts[1]
  local verdict = judge(link, KEYS[at], version, added)
  if verdict == 'G' or version and verdict ~= 'C' then
    return version and verdict or 'C'
  end

  local score, grew
  if added > 0 or counts[2] ~= '' or counts[3] then
    score, grew = add_to_link(at, code, link[4], link[3] + added, counts)
  end
  grew = call_on('PFADD', KEYS[at + 2], addresses, first_address, last_address) > 0 or grew
  after_counting(at, 3, code, link[2], score, grew)
  return 'C'
end

-- Returns a tally's code, version and counts, the first and last index of its addresses, and its tags.
local function tally(i)
  local at = FIELDS * (i - 1)
  local first_address = i == 1 and 1 or tallies[at - 1] + 1
  return tallies[at + 1], tallies[at + 2], request.counts[tallies[at + 3]], first_address, tallies[at + 4], tallies[at + 5]
end

local verdicts = {}
for i = 1, #tallies / FIELDS do
  local code, version, counts, first_address, last_address, tags = tally(i)
  verdicts[i] = count(PARTITION_KEYS + 4 * i - 2, code, version, counts, first_address, last_address)
  if tags and verdicts[i] == 'C' then
    add_to_tags(tags, counts)
  end
end
local reply = table.concat(verdicts)

if match(reply, '^C*$') then
  add_to_sum(service, request.total)
  call_on('PFADD', UNIQUES, addresses)
else
  for i, verdict in ipairs(verdicts) do
    if verdict == 'C' then
      local _, _, counts, first_address, last_address = tally(i)
      add_to_sum(service, counts)
      call_on('PFADD', UNIQUES, addresses, first_address, last_address)
    end
  end
end
write_shared()

return end_batch(receipt, reply)
