#!lua flags=allow-oom
-- Counts a batch of visits, each only if its link is unchanged. A repeat of the batch counts nothing.
-- Parts:     indexes rows counting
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
local last_sequence, last_reply = match(call('GET', receipt) or '0,', '^(%d+),(.*)')
if request.sequence <= tonumber(last_sequence) then
  return request.sequence == tonumber(last_sequence) and last_reply or ''
end

-- Redis does not roll back a script that fails half-way. So the receipt is written before anything is counted, and a
-- repeat of such a batch counts nothing twice.
local sequence, receipt_ttl = digits(request.sequence) .. ',', digits(request.receipt_ttl)
call('SET', receipt, sequence, 'PX', receipt_ttl)

local FIELDS = 5
local tallies, addresses = request.tallies, request.addresses

-- Gives the link's TTL to its statistics keys, which a visit may just have created, so that they expire with the link.
local function pass_on_ttl(at)
  local time = digits(call('PEXPIRETIME', KEYS[at]))
  if time ~= '-1' then
    for key = at + 1, at + 3 do
      call('PEXPIREAT', KEYS[key], time, 'NX')
    end
  end
end

local function count(at, code, version, counts, first_address, last_address)
  local link = call('HMGET', KEYS[at], 'state', 'expire', 'visitors', 'log')
  local state, expire, added = link[1], link[2], counts[1]
  if not state or is_removed(state, expire) then
    return version and 'G' or 'C'
  elseif version then
    local stored, limit = match(state, '^([^,]*),%a*,(%d*)')
    if stored ~= version then
      return 'V'
    elseif limit ~= '' and link[3] + math.max(added, 1) > tonumber(limit) then
      return 'U'
    end
  end

  local score, grew
  if added > 0 or counts[2] ~= '' or counts[3] then
    score, grew = add_to_link(at, code, link[4], link[3] + added, counts)
  end
  grew = call_on('PFADD', KEYS[at + 2], addresses, first_address, last_address) > 0 or grew
  if grew and expire then
    pass_on_ttl(at)
  end
  if added > 0 and not (expire and tonumber(expire) <= now) then
    index(RANKING, code, score)
  end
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

call('SET', receipt, sequence .. reply, 'PX', receipt_ttl)
return reply
