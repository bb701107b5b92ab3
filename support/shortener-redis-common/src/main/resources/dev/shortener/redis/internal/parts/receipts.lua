-- Makes a batch of visits count once. It takes the arguments `sequence` and `receipt_ttl`.

-- Returns the reply to a batch that is not new: the first reply for a repeat, and an empty one for an older sequence
-- number or for a repeat of a batch that failed half-way. Redis does not roll back such a script, so a new batch gets its
-- receipt now, before anything is counted.
local function begin_batch(receipt)
  local last_sequence, last_reply = match(call('GET', receipt) or '0,', '^(%d+),(.*)')
  if request.sequence <= tonumber(last_sequence) then
    return request.sequence == tonumber(last_sequence) and last_reply or ''
  end
  call('SET', receipt, digits(request.sequence) .. ',', 'PX', digits(request.receipt_ttl))
end

local function end_batch(receipt, reply)
  call('APPEND', receipt, reply)
  return reply
end

-- Returns the verdict on `added` visitors to one version of a link, and whether the link has a visit limit. `link` is
-- its fields state and expire. The verdicts are C counted, V another version, G gone, U used up.
local function judge(link, key, version, added)
  local state = link[1]
  if not state or is_removed(state, link[2]) then
    return 'G'
  end
  local stored, limit = match(state, '^([^,]*),%a*,(%d*)')
  if stored ~= version then
    return 'V'
  elseif limit == '' then
    return 'C'
  end
  return call('HGET', key, 'visitors') + math.max(added, 1) > tonumber(limit) and 'U' or 'C', true
end
